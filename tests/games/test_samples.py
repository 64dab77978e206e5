"""What the comments of the sample games claim, checked against the rules and the engine.

A claim is found by its words, so one that is reworded or moved must be looked at again.
"""

from functools import cache

import pytest

import lostgames
from lostgames._catalogue import finder
from lostgames._catalogue.parts import Parts
from lostgames._engine.verdict import verdicts
from lostgames._play import lines

LOST = ["give-and-take", "take-it-away", "escape", "siege", "chain-reaction"]


@cache
def sample(slug):
    return lostgames.load(Parts(finder.find(slug)).sample.read_text("utf-8"))


class Said:
    """The position of the one comment that has these words."""

    def __init__(self, slug, words):
        self.game = sample(slug)
        notes = self.game._opened.notes
        (self.path,) = [path for path, note in notes.items() if words in note.comment]
        self.note = notes[self.path]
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
