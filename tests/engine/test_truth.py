"""A proof holds in the game as it was played, and no adviser contradicts another's."""

from itertools import count, pairwise
from random import Random

import pytest
from asking import work
from small_games import SMALL, small_positions

import lostgames
from lostgames._engine import budget
from lostgames._engine.budget import Budget, finish
from lostgames._engine.proof_search import Prover
from lostgames._engine.reviewer import Reviewed, review
from lostgames._engine.root import Root
from lostgames._engine.thinker import think
from lostgames._engine.turning import turning
from lostgames._engine.verdict import Verdict, verdicts
from lostgames._play.referee import MOVE_LIMIT

REPEATED = (
    "#game=siege&setup=a4-1.a5-2.b5-1.b6-1.c3-2.c6-2.e1-1.f4-2&turn=2"
    "&moves=a5-a6.b5-b2.a6-a5.b2-b5.a5-a6.b5-b2.a6-a5"
)
CALLED = (
    "#game=take-it-away&deal=3112312213111111223311121121112122121321112311311322311122221211"
    "&moves=h6.f4-h6.d2-f4.e1-e3.e3-g5.g4-e2.e6-g4.c1-e1.e1-e3.a3-c1.h6-f4.f4-d2.stop.h8-h6.c1-e3"
    ".c5-a3.c7-c5.d3-f5.stop.f6-h8.e7-c7.f8-f6.f6-f4.f4-d2.d2-b2.b2-b4.b4-d2.h4-f4.a4-c6.c6-e4"
    ".e4-e6.e6-c6.g3-e1.e1-c3.c3-e5.e5-g3.a1-c1.h3-f3.c5-c3.c7-c5.away.b6-d4.d4-b2.a7-c7.a5-a7"
    ".a3-a1.h5-h7.h2-f2.d8-f8.b8-d8.d8-b6.a8-a6.g1-e1.f3-f1.f1-d1.d1-b1.h8-h6.a1-c1.c1-a3.h6-f6"
    ".g8-e8.a6-c6"
)
BOOK = "#game=escape&landing=enemy"


@pytest.fixture(autouse=True)
def clock(monkeypatch):
    """A millisecond passes at each look, so a time is a small and fixed amount of search."""
    ticks = count()
    monkeypatch.setattr(budget, "perf_counter", lambda: next(ticks) / 1000)


def forces(history, seat, ours, turns):
    """Whether the seat's side, or else the others, can win in so many turns. It really plays."""
    rules, now = history.rules, history.now
    if now.outcome:
        return bool(now.outcome.winners) and (seat in now.outcome.winners) == ours
    winner_moves = (rules.side(now.state[0]) == rules.side(seat)) == ours
    if winner_moves and turns == 0:
        return False
    for move in list(history.legal):
        history.play(move)
        spent = winner_moves and not rules.mid_turn(history.now.state)
        won = forces(history, seat, ours, turns - spent)
        history.undo()
        if won == winner_moves:
            return won
    return not winner_moves


def after(history, *moves):
    history = history.copy()
    for move in moves:
        history.play(move)
    return history


def confirm(history, verdict, longest):
    """Check a verdict on one move, unless its win is further off than a plain search can see."""
    seat, then = history.now.state[0], after(history, verdict.move)
    if verdict.proven == "draw":
        assert not any(forces(then, seat, ours, longest) for ours in (True, False))
    elif verdict.proven and verdict.turns <= longest:
        wins = verdict.proven == "win"
        spent = wins and not then.rules.mid_turn(then.now.state)
        assert forces(then, seat, wins, verdict.turns - spent), (history.moves, verdict)
    else:
        return False
    return True


def with_repetitions(history, random, moves):
    """Play on, returning to earlier positions where that does not yet end the game."""
    history = history.copy()
    for _ in range(moves):
        going_on = [h for move in history.legal if not (h := after(history, move)).now.outcome]
        again = [h for h in going_on if h.occurrences[h.now.state] > 1]
        undone = history.moves[-2].split("-")[::-1] if len(history.moves) > 1 else []
        back = [h for h in going_on if h.now.move.split("-") == undone]
        history = random.choice(again or back or going_on or [history])
    return history


def near_the_limit(history, left):
    history = history.copy()
    history.steps[-1] = history.now._replace(played=MOVE_LIMIT - left)
    return history


def name(case):
    return f"{case[0]}{case[1]}"


ENDLESS = [case for case in SMALL if case[0] in ("siege", "give-and-take", "elis-give-and-take")]


@pytest.mark.parametrize("case", ENDLESS, ids=name)
def test_proofs_allow_for_repetitions_and_the_move_limit(case):
    random, confirmed = Random(1), 0
    for match in small_positions(*case):
        repeated = with_repetitions(match._history, random, random.choice((6, 7)))
        for history in (repeated, near_the_limit(match._history, random.randint(1, 3))):
            seat, now = history.now.state[0], history.now
            judged = finish(verdicts(history, seconds=0.15))
            confirmed += sum(confirm(history, verdict, 2) for verdict in judged[:2] + judged[-1:])
            wins = forces(history, seat, True, 2)
            assert finish(Prover(history, seat, Budget()).wins(now.state, 2, now.played)) == wins
            hint = finish(think(history, nodes=600, seed=1))
            if hint.proven and (outcome := after(history, hint.move).now.outcome):
                assert (
                    hint.proven
                    == ("draw", "loss", "win")[bool(outcome.winners) + (seat in outcome.winners)]
                )
            assert not (wins and hint.proven in ("draw", "loss"))
    assert confirmed


def test_a_move_that_repeats_is_a_proven_draw_and_no_win():
    match = lostgames.load(REPEATED)
    judged = {verdict.move: verdict for verdict in finish(verdicts(match._history, seconds=0.2))}
    assert judged["b2-b5"].proven == "draw"
    assert lostgames.analyse(match, nodes=5000, seed=1).proven != "win"
    assert "proven to win" not in work("study.advice.hint", link=REPEATED)[0]["text"]


def test_the_table_lends_no_win_to_a_path_that_is_too_long():
    history = lostgames.new(
        "siege", size=6, setup={"a1": "2", "a2": "1", "b4": "1", "f6": "2"}
    )._history
    search = Root(near_the_limit(history, 4), Budget()).search
    scores = [finish(search.search(history.now.state, 1, -2e6, 2e6, ply, 0, 0)) for ply in (3, 4)]
    assert scores == [999_999, 0]


def book_endings(games):
    """Positions a few turns before the end of a well-played game."""
    for seed in range(games):
        match, random = lostgames.load(BOOK), Random(seed)
        while match.turn:
            careless = match.turn == 2 and len(match.moves) < 6
            best = lostgames.analyse(match, nodes=50, seed=seed).move
            match.play(random.choice(match.legal_moves()) if careless else best)
        yield match._history


def test_a_books_win_must_come_before_the_move_limit():
    opening = lostgames.load(BOOK)._history
    assert finish(think(near_the_limit(opening, 41), nodes=200)).proven == "win"
    assert finish(think(near_the_limit(opening, 40), nodes=200)).proven is None


def test_a_books_win_must_go_round_positions_that_have_occurred_twice():
    changed = 0
    for game in book_endings(12):
        for back, barred in ((5, 1), (5, 2), (4, 1), (4, 2)):
            history = game.until(len(game.moves) - back)
            before = finish(verdicts(history, seconds=2))
            history.occurrences[game.steps[-1 - barred].state] = 2
            judged = finish(verdicts(history, seconds=2))
            for verdict in judged[:2]:
                confirm(history, verdict, 3)
                after(history, *verdict.line)
            changed += {v[:3] for v in before} != {v[:3] for v in judged}
    assert changed > 12


def played_out(match, seed):
    random = Random(seed)
    while match.turn and len(match.moves) < 40:
        best = lostgames.analyse(match, level=2, nodes=100, seed=seed).move
        match.play(random.choice([best, best, random.choice(match.legal_moves())]))
    return match._history


@pytest.mark.parametrize("case", SMALL, ids=name)
def test_hint_analysis_and_review_contradict_no_proof(case):
    confirmed = 0
    for seed, match in enumerate(small_positions(*case)):
        game = played_out(match, seed)
        turns, outcome = finish(review(game, nodes=2000)), game.now.outcome
        for turn in turns[-5:]:
            history = game.until(turn.at)
            hint = finish(think(history, nodes=200, seed=seed))
            judged = {verdict.move: verdict for verdict in finish(verdicts(history, seconds=0.05))}
            results = {verdict.proven for verdict in judged.values()}
            position = {hint.proven, turn.before.proven if turn.before.proven != "draw" else None}
            position.add("win" if "win" in results else "loss" if results == {"loss"} else None)
            assert len(position - {None}) <= 1, (match, turn)
            if hint.proven:
                assert judged[hint.move].proven in (hint.proven, None), (match, turn)
            played = judged[turn.after.move]
            if not game.rules.mid_turn(game.steps[turn.at + 1].state):
                assert len({played.proven, turn.after.proven} - {None}) <= 1, (match, turn)
                assert not (played.proven == "win" and turn.mark == "blunder"), (match, turn)
                confirmed += confirm(history, turn.after, 1)
            assert not (turn.after.proven == "win" and turn.mark)

        if game.rules.seats == 2:
            opposite = {"win": "loss", "loss": "win"}
            for turn, following in pairwise(turns):
                if (result := following.before.proven) in opposite:
                    same = turn.seat == following.seat
                    assert turn.after.proven == (result if same else opposite[result]), match
        found = turning(game, turns, 1)
        if outcome and outcome.winners:
            assert found.kind in ("turned", "drifted", "from the start")
            assert found.seat not in outcome.winners
        if found.kind == "turned":
            assert found.turn.before.proven != "loss"
            assert found.turn.after.proven not in ("win", "draw")
    # Reserves keep Focus for two going longer than these games last.
    assert confirmed or case[:2] == ("focus", {})


def test_a_winning_solo_has_no_blunder_and_the_call_is_proven_to_lose():
    history = lostgames.load(CALLED)._history
    turns = finish(review(history, nodes=3000))
    (call,) = (turn for turn in turns if turn.after.move == "away")
    assert call.after.proven == "loss"
    assert {(turn.after.proven, turn.mark) for turn in turns if turn.at > call.at} == {
        ("win", None)
    }


CORNER = "siege&setup=a1-2.a2-1.b5-1.f6-2"


@pytest.mark.parametrize(
    ("link", "story", "turned"),
    [
        (f"{CORNER}&turn=2&moves=f6-f5.b5-b1", "seems to have turned against Black at move 1", 1),
        (f"{CORNER}&turn=2&moves=f6-f5.resign", "White resigned, though", 0),
        (f"{CORNER}&turn=2&moves=f6-f5", "The game is not over. It seems to have turned", 1),
        (f"{CORNER}&moves=b5-b1", "For Black the game was lost from the start", 0),
        (f"{CORNER}&moves=b5-c5.offer.f6-f5.accept", "White had a proven win as late as move 1", 0),
        ("siege&moves=resign", "White resigned, though", 0),
        ("siege&moves=resign2", "Black resigned, though", 0),
        ("chain-reaction&reach=chain&moves=a3-a2.stop.resign", "lost from the start: that is", 0),
        ("take-it-away&players=3&setup=a1-1.b1-3&moves=away.away.a1-c1", "playing together", None),
    ],
)
def test_a_review_tells_how_the_game_was_decided(link, story, turned, monkeypatch):
    monkeypatch.setitem(review.__kwdefaults__, "nodes", 6000)
    told, _ = work("study.advice.review", link=f"#game={link}")
    assert story in told["story"]
    headings = [turn["heading"] for turn in told["turns"] if turn["moment"]]
    assert turned is None or sum("Where it turned" in each for each in headings) == turned


def test_a_review_does_not_doubt_a_proven_loss():
    told, _ = work("study.advice.review", link=f"#game={CORNER}&turn=2&moves=f6-f5.b5-b1")
    assert told["turns"][0]["finding"].startswith("that leaves a proven loss within 1 turn.")


def test_a_partners_later_slip_is_not_where_the_game_turned():
    history = lostgames.new("focus", players="2v2")._history
    history.steps[-1] = history.now._replace(outcome=lostgames.Outcome((2, 4), "dominated"))

    def turn(at, before, after, mark):
        verdicts = (Verdict("", None, None, chance, []) for chance in (before, after))
        return Reviewed(at, at % 4 + 1, *verdicts, [], mark)

    undone, grave = turn(0, 0.9, 0.1, "mistake"), turn(4, 0.7, 0.3, "mistake")
    turns = [undone, grave, turn(6, 0.3, 0.15, "slip"), turn(8, 0.1, 0.1, None)]
    assert turning(history, turns, 1) == ("turned", 1, grave)


def test_a_review_of_partners_lists_the_persons_mistakes_first(monkeypatch):
    monkeypatch.setitem(review.__kwdefaults__, "nodes", 12_000)
    match, random = lostgames.new("far-away-places", players="2v2"), Random(1)
    while match.turn and len(match.moves) < 48:
        match.play(random.choice(match.legal_moves()))
    told, _ = work("study.advice.review", link=f"{match.link()}&computer=2.3.4")
    marked = [turn for turn in told["turns"] if turn["mark"]]
    own = [turn["moment"] for turn in marked if turn["text"].startswith("Red")]
    assert told["subject"] == "Red and Blue"
    assert len(marked) > 10
    assert sum(own) >= min(len(own), 4) > 1
