"""What the comments of the sample games claim, checked against the rules and the engine.

A claim is found by its words, so one that is reworded or moved must be looked at again.
"""

from functools import cache, partial

import pytest

import lostgames
from lostgames._catalogue import finder
from lostgames._catalogue.parts import Parts
from lostgames._engine.budget import Budget, finish
from lostgames._engine.proof_search import Prover
from lostgames._engine.verdict import verdicts
from lostgames._play import lines
from lostgames.kit import distance

LOST = ["give-and-take", "take-it-away", "escape", "siege", "chain-reaction"]
LOST += ["torus", "far-away-places", "tempo", "bonus", "watch-432"]


@cache
def samples(slug):
    return lostgames.load_all(Parts(finder.find(slug)).sample.read_text("utf-8"))


def sample(slug):
    (match,) = samples(slug)
    return match


class Said:
    """The position of the one comment that has these words."""

    def __init__(self, slug, words):
        ((self.game, self.path, self.note),) = [
            (match, path, note)
            for match in samples(slug)
            for path, note in match._opened.notes.items()
            if words in note.comment
        ]
        self.rings = set(self.note.rings.split())
        self.now = self.back(0)

    def back(self, moves):
        match = self.game.without_notes()
        while match.moves:
            match.undo()
        return then(match, *self.path[: len(self.path) - moves])


def then(match, *moves):
    match = match.copy()
    for move in moves:
        match.play(move)
    return match


def judged(match, depth=None):
    """By move, best first: at this depth, or else when the best is proven. No clock decides."""
    search = verdicts(match._history, seconds=600)
    try:
        while True:
            if found := next(search):
                depth = depth and depth - 1
                if depth == 0 or (depth is None and found[0].proven):
                    break
    except StopIteration as stop:
        found = stop.value
    return {verdict.move: verdict for verdict in found}


def proof(match):
    best = next(iter(judged(match).values()))
    return best.proven, best.turns


def wins(match, turns, seat=1):
    """Whether the seat can force a win in so many turns."""
    now = match._history.now
    return finish(Prover(match._history, seat, Budget()).wins(now.state, turns, now.played))


def moves_after_which(match, test):
    return [move for move in match.legal_moves() if test(then(match, move))]


def chance(match):
    return next(iter(judged(match, depth=4).values())).chance


def owned(match, seat):
    return {place for place, pile in match.position.items() if pile[-1] == str(seat)}


def whole_turns(match):
    for move in match.legal_moves():
        after = then(match, move)
        yield from whole_turns(after) if after.turn == match.turn else [after]


@pytest.mark.parametrize("slug", LOST)
def test_a_sample_is_a_won_game_on_the_recommended_reading_and_says_who_made_it(slug):
    match = sample(slug)
    assert finder.find(slug).recommended.items() <= match.options.items()
    assert match.outcome.winners == (1,)
    assert match.note(0).comment.startswith("The computer played both sides")
    assert "machine-written" in match.note(0).comment
    told = lines.commentary(match._history, match._opened.notes)
    assert list(lines.every_side_line([told.turns]))
    # No bracket was meant for a side line, and no drawing missed the board.
    assert not any(set("([") & set(note.comment) for note in match._opened.notes.values())


def test_chain_reaction():
    def said(words):
        return Said("chain-reaction", words)

    first = said("only two first turns win: this one, and its twin d2-d3 stop")
    won = [turn.moves for turn in whole_turns(first.back(2)) if proof(turn)[0] == "loss"]
    assert won == [list(first.path), ["d2-d3", "stop"]]
    assert "a2-a1" in first.back(1).legal_moves()
    assert proof(said("now Black wins by force").now)[0] == "win"
    assert len(said("a pile of four").now.position["b3"]) == 4
    three = said("down to three first steps. All of them lose")
    assert three.now.legal_moves() == three.note.arrows.split()
    assert proof(three.now)[0] == "loss"
    in_hand = said("two moves in hand")
    assert then(in_hand.now, "a2-a1").legal_moves() == sorted(in_hand.note.arrows.split())
    assert said("he who cannot move, and Black wins").now.outcome.winners == (2,)
    end = said("Black still owns three piles")
    assert owned(end.now, 2) == end.rings


def test_siege():
    def said(words):
        return Said("siege", words)

    start = said("b4 and e3 are on guard").back(1)
    at_once = [move for move, each in judged(start, depth=2).items() if each.proven == "loss"]
    assert sorted(at_once) == ["b4-a4", "e3-f3"]
    assert said("Black wins at once").now.outcome.winners == (2,)
    assert proof(said("This loses by force").now)[0] == "win"
    assert 0.45 < chance(said("about even").now) < 0.55
    assert proof(said("a win in at most four moves, counting this one").now) == ("loss", 3)
    shut = said("only along the bottom row").now
    assert {move[-1] for move in shut.legal_moves() if move.startswith("d1")} == {"1"}
    assert proof(said("Black has no defence").now) == ("loss", 1)
    for words in ("two are enough. White wins", "into a corner. White wins"):
        corner = said(words)
        assert corner.now.outcome.winners == (1,)
        assert f"piece on {corner.note.rings} is surrounded" in str(corner.now)


def test_escape():
    def said(words):
        return Said("escape", words)

    def prisoners(match):
        return sum(pile.count("2") for pile in match.position.values() if pile[-1] == "1")

    def off(match):
        return [8 - "".join(match.position.values()).count(seat) for seat in "12"]

    four = said("four high, so nothing can land on it. White now holds four prisoners").now
    assert (len(four.position["c1"]), prisoners(four)) == (4, 4)
    assert off(said("the first piece off").now) == [0, 1]
    assert prisoners(said("Six prisoners").now) == 6
    stuck = said("two pieces to none, and has no move").back(1)
    assert (off(stuck), stuck.legal_moves()) == ([0, 2], ["pass"])
    assert "c1" in owned(said("sets a prisoner free").now, 2)
    assert off(said("Seven are off").now)[0] == 7
    assert proof(said("now loses by force").now)[0] == "win"
    assert not any(move.endswith("d2") for move in said("can reach d2").now.legal_moves())
    held = said("never let go, which draws").now
    for move in ["d4-d3", "d3-d4", "d4-d3"]:
        held.play(move)
        assert held.legal_moves() == ["pass"]
        held.play("pass")
    assert then(held, "d3-d4").outcome.winners == ()


def test_give_and_take():
    def said(words):
        return Said("give-and-take", words)

    def counts(match):
        return len(owned(match, 1)), len(owned(match, 2))

    first = said("no longer use the ringed regions")
    barred = set(first.now.legal_moves()) - set(then(first.now, "h1").legal_moves())
    assert barred == {*first.rings, "h1"}
    assert counts(said("Ten pieces each, and Black has no room left").now) == (10, 10)
    for words, left in [
        ("Black still has ten", (10, 10)),
        ("White is down to nine", (10, 9)),
        ("from nine pieces to seven", (7, 8)),
        ("five to White's eight", (5, 8)),
    ]:
        move = said(words)
        taken = move.back(1).position.keys() - move.now.position.keys()
        assert counts(move.now) == left
        assert taken == {arrow[:2] for arrow in move.note.arrows.split()}
        if move.note.mark:
            assert next(iter(judged(move.back(1), depth=4))) == move.path[-1]
    level = said("it is five each")
    assert (counts(level.now), owned(level.now, 2)) == ((5, 5), level.rings)
    assert chance(level.now) > 0.75
    assert proof(said("Black wins in at most three moves").now) == ("win", 3)
    tougher = next(iter(judged(said("Tougher").now, depth=5).values()))
    assert tougher.chance > 0.75
    assert not tougher.proven
    assert owned(said("Two pieces left").now, 1) == said("Two pieces left").rings
    assert "d3" not in said("White cannot take it first").now.legal_moves()


def test_take_it_away():
    def said(words):
        return Said("take-it-away", words)

    def worth(match):
        return sum(map(int, match.position.values()))

    def always_left(match):
        later = (always_left(then(match, move)) for move in match.legal_moves())
        return set(match.position).intersection(*later)

    assert said("and scores 1").now.scores == [1, 0]
    assert len(said("could jump again").back(1).legal_moves()) > 1
    for words, jumps, points in [
        ("Three jumps in one turn, for 8 points", 3, 8),
        ("Five jumps, for 8 more", 5, 8),
        ("Six jumps, for 11 points", 6, 11),
    ]:
        chain = said(words)
        assert chain.note.arrows.count("-") == jumps
        assert chain.now.scores[0] - chain.back(jumps).scores[0] == points
    assert 2 * worth(said("would cost 56").now) == 56
    stranded = said("stranded for good")
    assert stranded.rings <= always_left(stranded.now)
    last = said("One jump is left, and it is worth only 1").now
    assert (last.legal_moves(), last.position["b8"]) == (["a8-c8", "away"], "1")
    assert worth(said("worth 13, so Player 2 pays 26").now) == 13
    assert worth(said("pays the 26 himself").now) == 13
    for scores in ("41 to 16", "56 to 20", "36 to 29", "34 to 31", "59 to 6"):
        assert "{} to {}".format(*said(scores).now.scores) == scores


def test_tempo():
    said = partial(Said, "tempo")
    corner = said("leaves Red 9 moves, where he had 20 before")
    assert len(corner.now.legal_moves()) == 9
    assert len(corner.back(2).legal_moves()) == 20
    quiet = said("takes nothing. Pegs are even, at ten each")
    assert [len(owned(quiet.now, seat)) for seat in (1, 2)] == [10, 10]
    assert len(quiet.now.position) == len(quiet.back(1).position) == 30 - 10
    assert wins(said("loses by force, in at most three more").now, 3)
    longer = said("The only move that lasts longer")
    assert moves_after_which(longer.back(1), lambda after: not wins(after, 3)) == ["f1-d3"]
    assert {move[:2] for move in said("can move only one peg").now.legal_moves()} == {"d1"}
    assert said("White wins just the same").now.outcome.winners == (1,)
    assert len(owned(said("Each side has eight").now, 2)) == 8


def test_bonus():
    said = partial(Said, "bonus")
    red = said("Six squares are red")
    assert red.rings == set(red.now.places) - set(red.now.legal_moves())
    assert said("Black has 2 points").now.scores == [0, 2]
    assert said("Black has one move, and it is a bonus").now.legal_moves() == ["d7"]
    assert len(said("A dead end").now.legal_moves()) > 8
    lost = said("leads 5 to 4, but he is already lost").now
    assert lost.scores == [4, 5]
    assert moves_after_which(lost, lambda after: wins(after, 4)) == ["a2"]
    assert said("The only move that wins. Black must go to a1 or b2").now.legal_moves() == [
        "a1",
        "b2",
    ]
    assert wins(said("Black who wins by force").now, 4, seat=2)
    assert said("Black has no other move").back(1).legal_moves() == ["b5"]
    end = said("four of the six bonus squares, and wins 8 to 6").now
    assert (len(owned(end, 1) & red.rings), end.scores) == (4, [8, 6])


def test_watch_432():
    said = partial(Said, "watch-432")
    assert "1 hunts 2; has had blue and purple." in str(said("had purple and blue").now)
    assert "has had red, orange, yellow, blue and purple." in str(said("needs green").now)
    assert "2 hunts 1; has had no colour." in str(said("His tray is cleared").now)
    assert wins(said("in at most six more turns").now, 6)
    free = said("only three red chips are free")
    assert {move[3:] for move in free.now.legal_moves()} == free.rings
    assert said("he is caught").now.outcome.winners == (1,)
    assert said("Player 2 has one move").now.legal_moves() == ["c1-b1"]


def test_torus():
    said = partial(Said, "torus")
    assert len(said("Seven moves, and seven captures").now.position) == 24 - 7
    for words in ("left seven each", "A third corner", "A torus on the corners"):
        assert said(words).rings == owned(said(words).now, 1) & {"d5", "f5", "d3", "f3"}
        assert len(owned(said(words).now, 1)) == 7
    assert then(said("Black threatens f7-f5").now, "a4-a5", "f7-f5").outcome.winners == (1,)
    assert not wins(said("stood in the hole").now, 2)
    lost = said("but loses by force").now
    assert moves_after_which(lost, lambda after: wins(after, 1)) == ["f7-g6"]


def test_far_away_places():
    said = partial(Said, "far-away-places")
    marked = set(str(sample("far-away-places")).partition("Marked: ")[2].split("\n")[0].split())
    for words in ("only two to go", "One to go, against Green's eight", "two to go again"):
        assert owned(said(words).now, 1) - marked == said(words).rings
    assert len(owned(said("against Green's eight").now, 2) - marked) == 8
    before = said("the only move that loses so quickly").back(1)
    assert moves_after_which(before, lambda after: wins(after, 2)) == ["c4-f7"]
    assert wins(said("cannot stop the last move").now, 1)
    assert len(owned(said("All nine").now, 1)) == 9


def test_the_variants_of_lines_of_action():
    said = partial(Said, "lines-of-action")

    def counts(match):
        return len(owned(match, 1)), len(owned(match, 2))

    def strays(match, without=()):
        """Black's pieces that are not joined to e8."""
        left, group = owned(match, 1) - set(without), {"e8"}
        while near := {at for at in left if any(distance(at, each) <= 1 for each in group)}:
            left, group = left - near, near
        return left

    def unsheltered(match):
        setup = ".".join(f"{place}-{pile}" for place, pile in match.position.items())
        return lostgames.load(f"#game=loa&setup={setup}&turn={match.turn}").legal_moves()

    games = samples("lines-of-action")
    assert [each.options["variant"] for each in games] == ["black-hole", "fortresses", "turnover"]
    assert all(each.outcome.winners == (1,) for each in games)
    assert all("machine-written" in each.note(0).comment for each in games)
    for words, after in [("White drops a piece", (12, 9)), ("A hole never fills", (11, 8))]:
        assert counts(said(words).now) == after
        assert len(said(words).back(1).position) == sum(after) + 1
    assert wins(said("force a win in three").now, 3)
    assert wins(said("force a win in two").now, 2)
    for words, capture in [("f5 could capture", "f5-d7"), ("b8 cannot take it", "b8-b4")]:
        assert capture in set(unsheltered(said(words).now)) - set(said(words).now.legal_moves())
    for words in ("Only c4 is left out", "the last strays", "Only a5 is left out"):
        assert strays(said(words).now) == said(words).rings
    end = said("the only link to the top rank")
    assert strays(end.now, end.rings) == {at for at in owned(end.now, 1) if at[1] < "7"}
    assert counts(said("13 pieces to 11").now) == (13, 11)
    assert owned(said("White turns one back").now, 2) >= said("White turns one back").rings
    assert counts(said("18 pieces to 6").now) == (18, 6)
    assert counts(said("All 19 pieces").now)[0] == 19
