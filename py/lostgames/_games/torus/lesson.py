"""Torus in five moves."""

from lostgames.kit import Step

from .rules import tori

LESSON = (
    Step(
        title="Count the line",
        task="You are Black. The c file holds three pieces, so the ringed one goes up three.",
        marks="c2",
        answers=("c2-c5",),
        praise="A piece goes exactly as far as there are pieces on its line, of either colour.",
        correction="That is legal. This time, move the ringed piece from c2 to c5.",
    ),
    Step(
        title="Capture",
        task="You may pass over friends, but never over an enemy. Land on one to capture it: "
        "try e1, along a diagonal.",
        start="",
        marks="e1",
        answers=("e1-h4",),
        accept=lambda tried: len(tried.after) < len(tried.before),
        praise="Captures matter here: a player left with fewer than four pieces loses.",
        correction="That took nothing. The diagonal from e1 to h4 holds three pieces.",
    ),
    Step(
        title="Make a torus",
        task="A torus is four of your pieces round an empty square. Fill the fourth side of d4.",
        start="setup=c4-1.e4-1.d5-1.b3-1.g7-1.a6-2.c8-2.f8-2.h3-2.f1-2",
        marks="d4",
        answers=("b3-d3",),
        praise="That is a torus. It has not won yet, because your piece on g7 is far from it.",
        correction="The gap is d3. The third rank holds two pieces, so b3 can reach it.",
    ),
    Step(
        title="Or use the corners",
        task="The four corners of an empty square make a torus too. Complete the one round d4.",
        start="setup=c3-1.c5-1.e3-1.e7-1.h6-1.a4-2.b7-2.h4-2.f8-2.d1-2",
        marks="d4",
        answers=("e7-e5",),
        accept=lambda tried: bool(tori(tried.state.black, tried.state.white)),
        praise="Four sides or four corners will do, but not a mixture.",
        correction="You have c3, c5 and e3. The corner that you lack is e5.",
    ),
    Step(
        title="Find the win",
        task="You win when each of your other pieces touches one of the four, if only at a corner.",
        start="setup=c4-1.e4-1.d5-1.d3-1.f5-1.g7-1.b2-2.a6-2.h3-2.f8-2.c8-2",
        answers=("g7-e5",),
        mistakes={"g7-g6": "It touches only f5, which is not one of the four. A chain is no use."},
        praise="A torus, and every other piece touches it.",
        correction="Only your piece on g7 is apart. Count each of its lines.",
    ),
)
