"""Every puzzle is proven by a plain search, and the answers to a solver's moves are true."""

from collections import Counter
from random import Random

import pytest

import lostgames
from lostgames._catalogue import finder
from lostgames._engine.budget import finish
from lostgames._engine.puzzles import answer, hint, puzzles
from lostgames._play import referee
from lostgames.kit import Outcome

SLUGS = [game.slug for game in finder.built_in() if lostgames.new(game.slug)._history.rules.places]
EVERY_PUZZLE = [
    pytest.param(puzzle, id=f"{game.slug}-{number}")
    for game in finder.games()
    for number, puzzle in enumerate(puzzles(game), 1)
]


def opened(link, *moves):
    history = lostgames.load(link)._history
    for move in moves:
        history.play(move)
    return history


def plainly_wins(history, seat, turns):
    """Tries everything, counting repetitions along the way as the referee does."""
    rules, occurrences, last_good = history.rules, history.occurrences.copy(), {}

    def wins(state, turns, played):
        moves = referee.judge(rules, state)
        if isinstance(moves, Outcome):
            return seat in moves.winners
        own = state[0] == seat
        turns -= own and not rules.mid_turn(state)
        if turns < 0 or referee.cut_short(rules, state, occurrences[state], played):
            return False
        if last_good.get(played) in moves:
            moves = sorted(moves, key=lambda move: move != last_good[played])
        for move in moves:
            after = referee.advance(rules, state, move)
            occurrences[after] += 1
            won = wins(after, turns, played + 1)
            occurrences[after] -= 1
            if won == own:
                last_good[played] = move
                return won
        return not own

    return wins(history.now.state, turns, history.now.played)


@pytest.mark.parametrize("slug", SLUGS)
def test_each_game_has_a_dozen_graded_puzzles_and_few_wins_in_one(slug):
    found = [puzzle for puzzle in puzzles(finder.find(slug)) if not puzzle.earlier]
    assert len({puzzle.link for puzzle in found}) == len(found) >= 12
    assert {lostgames.load(puzzle.link).game for puzzle in found} == {slug}
    grades = [puzzle.grade for puzzle in found]
    assert grades == sorted(grades)
    assert set(grades) == {1, 2, 3}
    assert Counter(puzzle.turns for puzzle in found)[1] <= 3


def test_a_game_without_the_file_has_no_puzzles():
    assert puzzles(finder.find("siege")._replace(package="lostgames.kit")) == []


@pytest.mark.parametrize("puzzle", EVERY_PUZZLE)
@pytest.mark.slow
def test_a_puzzle_is_won_in_its_turns_and_no_fewer_and_not_by_the_tempting_move(puzzle):
    history = opened(puzzle.link)
    seat = history.now.state[0]
    first = finish(hint(history, seat, puzzle.turns))
    assert plainly_wins(opened(puzzle.link, first), seat, puzzle.turns - 1)
    assert not plainly_wins(history, seat, puzzle.turns - 1)
    if puzzle.tempting:
        assert not plainly_wins(opened(puzzle.link, puzzle.tempting), seat, puzzle.turns - 1)


@pytest.mark.parametrize("puzzle", EVERY_PUZZLE)
@pytest.mark.slow
def test_following_the_hints_wins_in_time(puzzle):
    history, turns = opened(puzzle.link), puzzle.turns
    seat = history.now.state[0]
    while not history.now.outcome:
        move = finish(hint(history, seat, turns))
        turns -= not history.rules.mid_turn(history.now.state)
        history.play(move)
        reply = finish(answer(history, seat, turns))
        assert (reply.wins, reply.loses) == (True, False)
        for move in reply.line:
            assert history.now.state[0] != seat
            history.play(move)
    assert history.now.outcome.winners == (seat,)
    assert turns == 0, "the defence was not the most stubborn"


@pytest.mark.parametrize("slug", SLUGS)
@pytest.mark.slow
def test_answers_to_any_move_agree_with_plain_search(slug):
    random = Random(slug)
    for puzzle in [puzzle for puzzle in puzzles(finder.find(slug)) if puzzle.turns == 2][:3]:
        start = opened(puzzle.link)
        seat = start.now.state[0]
        for move in random.sample(sorted(start.legal), 4):
            history = opened(puzzle.link, move)
            reply = finish(answer(history, seat, 1))
            assert reply.wins == plainly_wins(history, seat, 1)
            end = opened(puzzle.link, move, *reply.line)
            assert reply.wins == plainly_wins(end, seat, 1)
            if reply.loses:
                assert end.now.outcome.winners == (3 - seat,)
                starts = [at for at in end.turn_starts()[:-1] if at >= len(history.moves)]
                turns = sum(end.steps[at].state[0] != seat for at in starts)
                # A plain search for a longer punishment takes minutes.
                assert turns > 3 or plainly_wins(history, 3 - seat, turns)


def test_a_slower_win_is_accepted_while_there_is_time_for_it():
    history = opened("#game=escape&landing=enemy&setup=a1-1.c1-2.d2-2.d3-2.d4-2", "a1-c1")
    assert finish(answer(history, 1, 5)).wins
    assert not finish(answer(history, 1, 0)).wins


def test_a_refutation_is_played_out_to_the_opponents_win():
    history = opened("#game=escape&landing=enemy&setup=a1-1.a2-1.d4-2", "a1-off")
    assert finish(answer(history, 1, 1)) == (False, ["d4-off"], True)
    assert finish(hint(history, 1, 1)) is None


def test_a_move_that_repeats_a_position_a_third_time_is_no_longer_a_win():
    link = "#game=siege&setup=a2-1.b1-2.b2-1.b3-1.c2-1.f6-2"
    there_and_back = ["c2-c1", "f6-f5", "c1-c2", "f5-f6"]
    detour = ["c2-c1", "f6-f5", "c1-c3", "f5-f6"]
    assert finish(hint(opened(link, *detour), 1, 2)) == "c3-c1"
    history = opened(link, *there_and_back, *detour)
    assert not plainly_wins(history, 1, 2)
    assert finish(hint(history, 1, 2)) is None


def test_a_win_that_would_come_after_the_move_limit_is_no_win():
    history = opened("#game=siege&setup=a2-1.b1-2.b2-1.b3-1.c2-1.f6-2", "c2-c1")
    for played, wins in [(998, True), (999, False)]:
        history.steps[-1] = history.now._replace(played=played)
        assert finish(answer(history, 1, 1)).wins == wins
