"""Hexapawn in four moves."""

from lostgames.kit import Step

LESSON = (
    Step(
        title="Step forward",
        task="You are White. A pawn steps straight ahead. Move the ringed one.",
        marks="b1",
        answers=("b1-b2",),
        reply="a3-a2",
        praise="One square at a time, and never back.",
        correction="That is legal. This time, move the ringed pawn on b1.",
    ),
    Step(
        title="Capture",
        task="A pawn captures one square diagonally ahead. Take the ringed one.",
        marks="c3",
        answers=("b2-c3",),
        praise="That is the far rank, too, and reaching it wins.",
        correction="Your pawn on b2 can take the one on c3.",
    ),
    Step(
        title="Stop a runner",
        task="Black's ringed pawn is about to capture its way to your rank. Stop it.",
        start="moves=b1-b2.a3-b2",
        marks="b2",
        answers=("a1-b2", "c1-b2"),
        praise="Taking it was the only way.",
        correction="Black would step or capture onto your first rank, and win.",
    ),
    Step(
        title="Find the win",
        task="A player with no move loses. One move wins here.",
        start="setup=a1-1.c1-1.a2-2.c3-2",
        answers=("c1-c2",),
        praise="Both black pawns are blocked.",
        correction="Black can still move. Block the pawn on c3.",
    ),
)
