"""Tempo in five moves."""

from lostgames.kit import Step

LESSON = (
    Step(
        title="Between two pegs",
        task="You are White. Your peg has a neighbour on each side, so it can slide up or down.",
        start="setup=c3-1.b3-2.d3-2.a1-2.a2-2.b1-2",
        marks="c3",
        answers=("c3-c5", "c3-c4", "c3-c2", "c3-c1"),
        praise="A flanked peg slides at right angles to its band. Either colour can flank it.",
        correction="Slide the ringed peg along its column.",
    ),
    Step(
        title="Capture",
        task="A diagonal flanks it too, and then it slides along the other one. Take the red peg.",
        start="setup=c3-1.b2-1.d4-2.a5-2.f1-2.f2-2.f3-2",
        marks="a5",
        answers=("c3-a5",),
        praise="A peg takes the first enemy in its way. It never jumps.",
        correction="Slide c3 up and to the left, as far as the red peg on a5.",
    ),
    Step(
        title="Out of a corner",
        task="A corner peg is flanked by the two beside it, and takes the diagonal. Capture.",
        start="setup=a1-1.a2-2.b1-2.d4-2.f1-2.f2-2.f3-2",
        marks="a1",
        answers=("a1-d4",),
        praise="Now that peg stands alone, and cannot move until it is flanked again.",
        correction="Go on along the diagonal, to the red peg on d4.",
    ),
    Step(
        title="Step away",
        task="A player with no move loses. Only your peg on b2 lets Red's c3 move. Move it off.",
        start="setup=a2-1.b2-1.c2-1.c3-2.d4-2.d3-2",
        marks="c3",
        answers=("b2-b1", "b2-b4", "b2-b5"),
        praise="Red has nothing flanked, and loses. Your own pegs are often his flanks.",
        correction="On b3 your peg flanks c3 again, this time along the row.",
    ),
    Step(
        title="Find the win",
        task="Red has two pegs that can move. Stop them both with one move.",
        start="setup=a2-1.b2-1.c2-1.d1-1.e1-1.f1-1.c3-2.d4-2.a5-2.b5-2.c5-2",
        answers=("b2-b5",),
        praise="One peg taken, and the other left with no flank.",
        correction="Red's b5 and c3 are flanked. Capture one with a peg that flanks the other.",
    ),
)
