"""Lines of Action in five moves."""

from lostgames.kit import Step

LESSON = (
    Step(
        title="Count the line",
        task="You are Black. The b file holds two pieces, so the ringed one goes up two squares.",
        marks="b1",
        answers=("b1-b3",),
        praise="A piece goes exactly as far as there are pieces on its line, of either colour.",
        correction="That is legal. This time, move the ringed piece from b1 to b3.",
    ),
    Step(
        title="Pass over friends",
        task="You may pass over your own pieces, but not over enemies. Move b1 along its rank.",
        start="",
        marks="b1",
        answers=("b1-h1",),
        praise="Six pieces on the rank, so six squares.",
        correction="That is legal. This time, go sideways from b1: count six squares.",
    ),
    Step(
        title="Capture",
        task="Diagonals are lines too. Land on a white piece to capture it.",
        start="",
        marks="c1",
        answers=("c1-a3",),
        accept=lambda tried: len(tried.after) < len(tried.before),
        praise="Take care: fewer pieces are easier for White to bring together.",
        correction="That took nothing. The diagonal from c1 to a3 holds two pieces.",
    ),
    Step(
        title="Cut the line",
        task="You win by joining all your pieces. White threatens to, with h5-f5. Stop that.",
        start="setup=d4-2.e5-2.d6-2.h5-2.g3-1.b2-1.g8-1.a7-1",
        marks="h5",
        answers=("g3-g5", "a7-c5"),
        praise="Safe. You can stand in the way, or change the count by joining the line.",
        correction="White would play h5-f5 and win. Put a piece on the fifth rank.",
    ),
    Step(
        title="Find the win",
        task="Pieces that touch at a corner are joined too. One move makes yours a single group.",
        start="setup=c4-1.d5-1.d4-1.f5-1.f6-1.e1-1.e8-2.e7-2.b6-2.g3-2.h5-2.b2-2",
        answers=("e1-e4",),
        praise="All your pieces are one group.",
        correction="Your stray on e1 must land where it touches both groups.",
    ),
)
