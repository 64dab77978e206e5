"""Siege in five moves."""

from lostgames.kit import Step

LESSON = (
    Step(
        title="Slide like a rook",
        task="You are White. Pieces slide along ranks and files. Slide the ringed one to the edge.",
        marks="d5",
        answers=("d5-d6",),
        praise="A piece goes as far as you like, but only over empty squares.",
        correction="That is a legal slide. This time, move the ringed piece on d5.",
    ),
    Step(
        title="Two in a corner",
        task="Nothing is captured: you win by shutting one enemy in. Close the corner on b1.",
        start="setup=b1-2.b2-1.c5-1.e4-1.d3-2.f5-2",
        marks="b1",
        answers=("c5-c1",),
        praise="The edges do half the work, so each of the eight corners takes only two pieces.",
        correction="The piece on b1 can still get out by c1. Which of yours can reach c1?",
    ),
    Step(
        title="Three on an edge",
        task="On an edge it takes three. Shut in the ringed piece.",
        start="setup=f3-2.f2-1.f4-1.a3-1.b5-2.c1-2.d6-2",
        marks="f3",
        answers=("a3-e3",),
        praise="Every open side must hold a piece of yours. Diagonals do not matter.",
        correction="It has three open sides: f2, f4 and e3. Keep the two you hold, and fill e3.",
    ),
    Step(
        title="Watch your own",
        task="Black threatens to slide to c2 and shut in your ringed piece. Stop that.",
        start="setup=c1-1.b1-2.d1-2.f2-2.a5-1.e6-1.d5-2",
        marks="c1",
        answers=("c1-c4", "c1-c2", "c1-c3", "c1-c5", "c1-c6", "e6-e2"),
        praise="Safe. You can run from a siege, or block the piece that would close it.",
        correction="Black would answer f2-c2 and win. Run up the c file, or block the second rank.",
    ),
    Step(
        title="Find the win",
        task="In the open it takes four. One move wins here: can you see it?",
        start="setup=d4-2.c4-1.d5-1.e4-1.a3-1.f2-1.b6-1.b2-2.e2-2.f5-2.a5-2.c1-2",
        answers=("a3-d3",),
        praise="One piece shut in on every side ends the game.",
        correction="Look for a black piece with only one open side.",
    ),
)
