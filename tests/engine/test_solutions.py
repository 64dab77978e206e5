"""The solved games' verdicts, against plain search and in play."""

import re
from functools import cache
from importlib import import_module
from pathlib import Path
from random import Random

import pytest
from checkout import ROOT
from minimax import minimax

import lostgames
from lostgames._catalogue import finder
from lostgames._catalogue.parts import Parts
from lostgames._engine.budget import finish
from lostgames._engine.reviewer import review
from lostgames._engine.solved import look_up
from lostgames._engine.verdict import verdicts
from lostgames._games.escape import solution as escape
from lostgames._links.replay import open_link
from lostgames._play import referee
from lostgames._play.terms import Terms
from lostgames._worker.study.advice import hint
from lostgames.kit import Outcome
from lostgames.kit.books import PAGE, Book, open_book, pack

STEP = "game=chain-reaction&reach=step"
SLIDE = "game=chain-reaction&reach=slide"
CHAIN = "game=chain-reaction&reach=chain"
ESCAPE = "game=escape&landing=enemy"


def opened(link):
    """The rules, the position, and a function that gives verdicts."""
    history = lostgames.load(f"#{link}")._history
    solution = Parts(history.terms.game).solution(history.rules)
    return history.rules, history.now.state, lambda state: finish(look_up(solution, state))


def children(rules, state):
    moves = referee.judge(rules, state)
    if isinstance(moves, Outcome):
        return []
    return [referee.advance(rules, state, move) for move in moves]


def random_game(rules, state, random):
    states = [state]
    while len(states) < 100 and (afters := children(rules, states[-1])):
        states.append(random.choice(afters))
    return states


def whole_turns(rules, state):
    """Where each way to play out the turn leads, by its moves."""
    ends = {}
    for move in [] if rules.outcome(state) else rules.moves(state):
        name, after = rules.name(move), rules.play(state, move)
        if after[0] != state[0]:
            ends[name] = after
        else:
            ends |= {f"{name}.{rest}": end for rest, end in whole_turns(rules, after).items()}
    return ends


def best_of(replies):
    """The quickest win or else the slowest loss, given the opponent's verdict after each turn."""
    wins = [moves for result, moves in replies if result == "loss"]
    if wins:
        return "win", min(wins) + 1
    return "loss", max((moves + 1 for _, moves in replies), default=0)


def test_a_book_gives_back_what_was_packed_and_nothing_else():
    random = Random(1)
    keys = [random.getrandbits(random.randint(8, 63)) * 2 + 2 for _ in range(3 * PAGE)]
    entries = {key: random.randrange(256) for key in keys}
    book = Book(pack(entries))
    assert {key: book.get(key) for key in entries} == entries
    assert {book.get(key + 1) for key in [0, *entries]} == {None}
    assert Book(pack({})).get(0) is None


def test_every_data_file_is_under_a_megabyte():
    files = list(Path(lostgames.__file__).parent.glob("_games/*/data/*"))
    assert 0 < max(file.stat().st_size for file in files) < 1_000_000


@pytest.mark.parametrize(
    ("link", "result", "moves", "winning"),
    [(STEP, "loss", 12, 0), (SLIDE, "win", 11, 10)],
)
def test_the_result_of_the_opening_position(link, result, moves, winning):
    rules, start, verdict = opened(link)
    assert verdict(start) == (result, moves)
    assert sum(verdict(after).result == "loss" for after in children(rules, start)) == winning


def test_with_chains_two_of_the_64_first_turns_win():
    rules, start, verdict = opened(CHAIN)
    turns = whole_turns(rules, start)
    winning = [turn for turn, end in turns.items() if verdict(end).result == "loss"]
    assert (len(turns), sorted(winning)) == (64, ["a3-a2.stop", "d2-d3.stop"])
    assert verdict(start) == ("win", 9)


def test_the_openings_that_chain_reactions_rules_page_names():
    def left_to_black(link):
        rules, start, verdict = opened(link)
        return {turn: verdict(end) for turn, end in whole_turns(rules, start).items()}

    step, slide = left_to_black(STEP), left_to_black(SLIDE)
    assert {turn for turn in step if step[turn].turns == 11} == {"a3-a2", "d2-d3"}
    results = [slide[turn].result for turn in ("a3-a2", "d2-d3", "a1-a2", "b1-b2")]
    assert results == ["win", "win", "loss", "loss"]


def test_each_move_of_a_chain_is_told_its_result_its_turns_and_the_rest_of_its_turn():
    mid_turn = 0
    for seed in range(8):
        history, random = lostgames.load(f"#{CHAIN}")._history, Random(seed)
        rules, forces = history.rules, minimax(history.rules, 1)
        while history.legal:
            state = history.now.state
            for verdict in finish(verdicts(history, seconds=60)) if piles(state) <= 11 else []:
                mid_turn += rules.mid_turn(state)
                won = verdict.proven == "win"
                whites = won == (state[0] == 1)
                after = rules.play(state, history.legal[verdict.move])
                end = next(
                    end
                    for turn, end in whole_turns(rules, state).items()
                    if f"{'.'.join(verdict.line)}.".startswith(f"{turn}.")
                )
                for at in (after, end):
                    left = verdict.turns - (won and not rules.mid_turn(at))
                    assert forces(at, whites, left)
                    assert not (left and forces(at, whites, left - 1))
            history.play(random.choice(sorted(history.legal)))
    assert mid_turn


def piles(state):
    return sum(map(bool, state.piles))


def test_the_shelf_seats_a_visitor_on_the_winning_side_and_a_hint_gives_the_whole_chain():
    link = Terms.default(finder.find("chain-reaction")).invitation
    assert open_link(link).display.computer == (2,)
    advice = finish(hint({"link": link}))["text"]
    assert re.fullmatch("Try (a3-a2|d2-d3), then “Stop here”. It is proven to win.", advice)


@pytest.mark.parametrize("played", ["a3-a2.a2-a1", "b3-b2.stop", "b3-b2.b2-b1.b1-c1"])
def test_a_review_gives_the_whole_of_a_better_chain(played):
    [turn] = finish(review(lostgames.load(f"#{CHAIN}&moves={played}")._history))
    assert (turn.before.proven, turn.before.turns, turn.after.proven) == ("win", 5, "loss")
    assert turn.better in (["a3-a2", "stop"], ["d2-d3", "stop"])
    assert turn.mark == "blunder"


@pytest.mark.parametrize("link", [STEP, SLIDE, CHAIN])
def test_chain_reaction_agrees_with_plain_search_in_the_book_and_beyond(link):
    rules, start, verdict = opened(link)

    @cache
    def plain(state):
        return best_of([plain(end) for end in whole_turns(rules, state).values()])

    for seed in range(6):
        for state in random_game(rules, start, Random(seed))[4:]:
            assert verdict(state) == plain(state)


@pytest.mark.parametrize("link", [STEP, SLIDE, CHAIN])
@pytest.mark.slow
def test_each_verdict_follows_from_those_a_turn_later(link):
    rules, start, verdict = opened(link)
    for seed in range(40):
        for state in random_game(rules, start, Random(seed)):
            ends = whole_turns(rules, state).values()
            assert verdict(state) == best_of([verdict(end) for end in ends])


@pytest.mark.parametrize("link", [STEP, SLIDE, CHAIN, ESCAPE])
@pytest.mark.parametrize("seed", range(4))
def test_the_computer_wins_a_won_game_within_its_bound(link, seed):
    _, start, verdict = opened(link)
    result, bound = verdict(start)
    winner = 1 if result == "win" else 2
    match, random = lostgames.load(f"#{link}"), Random(seed)
    while match.turn:
        if match.turn != winner and seed:
            match.play(random.choice(match.legal_moves()))
            continue
        analysis = lostgames.analyse(match, nodes=2_000, seed=seed)
        assert analysis.proven == ("win" if match.turn == winner else "loss")
        match.play(analysis.move)
    assert match.outcome.winners == (winner,)
    assert len(match._history.turn_starts()) - 1 <= bound


@pytest.mark.parametrize(
    "link",
    [
        "game=chain-reaction&setup="
        + ".".join(f"{file}{rank}-{1 + (file > 'b')}" for file in "abcd" for rank in "1234"),
        "game=escape&landing=any",
        "game=escape&landing=stones",
        "game=escape&landing=stones&moves=b4-c2",
        "game=escape&landing=enemy&moves=b1-c1",
    ],
)
def test_no_verdict_is_given_outside_what_was_solved(link):
    _, state, verdict = opened(link)
    assert verdict(state) is None


@pytest.fixture
def checker(monkeypatch):
    monkeypatch.syspath_prepend(ROOT)
    return import_module("tools.escape.check")


@pytest.mark.slow
def test_the_book_of_escape_is_a_whole_proof_that_white_wins(checker):
    rules, state, verdict = opened("game=escape&landing=enemy&moves=b4-c2")
    proof = checker.check(rules, state, open_book(escape.BOOK).get)
    assert proof[escape.key(state)] < verdict(rules.start()).turns


@pytest.mark.parametrize(
    ("link", "bound"),
    [
        ("game=escape&landing=enemy&setup=a1-1.d4-2", 2),
        ("game=escape&landing=enemy&setup=a1-1.a2-1.a3-1.d3-2.d4-2", 2),
    ],
    ids=["not lost", "not lost so soon"],
)
def test_a_false_proof_is_refused(checker, link, bound):
    rules, state, _ = opened(link)
    with pytest.raises(checker.FalseProofError):
        checker.check(rules, state, lambda key: bound)


def test_positions_of_escape_share_a_key_only_if_they_play_alike():
    rules, start, _ = opened(ESCAPE)
    futures = {}
    games = [random_game(rules, start, Random(seed))[:-1] for seed in range(300)]
    for state in (state for game in games for state in game):
        future = sorted(map(escape.key, children(rules, state)))
        assert futures.setdefault(escape.key(state), future) == future
    assert len(futures) < len({state for game in games for state in game})
