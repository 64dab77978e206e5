"""Escape in six moves."""

from lostgames.kit import Step

LESSON = (
    Step(
        title="Land on an enemy",
        task="You are White, heading right. Move the ringed piece onto the black one beside it.",
        marks="b2",
        answers=("b2-c2",),
        praise="Nothing is captured. Whoever is on top owns the pile, and four high is the limit.",
        correction="That is legal. This time, move the ringed piece from b2 to c2.",
    ),
    Step(
        title="Use stepping stones",
        task="A piece that steps on a friend goes on, turning if it likes, but never back. "
        "Take a1 to c4.",
        start="",
        marks="a1 c4",
        answers=("a1-c4",),
        praise="Your own pieces carried it all the way. An enemy ends the move.",
        correction="That is legal. This time, pick the piece on a1 and then the one on c4.",
    ),
    Step(
        title="Mind the gap",
        task="An empty square ends the move too. Take the ringed piece as far right as it can go.",
        start="setup=a2-1.b2-1.d2-1.b4-2.c4-2.d4-2",
        marks="a2",
        answers=("a2-c2",),
        praise="It has filled the gap, so your pieces now make a path to the edge.",
        correction="It can get further: over its friend on b2, to c2.",
    ),
    Step(
        title="Hold him down",
        task="The first with every piece off the far side wins. Black's last is about to leave: "
        "stop it.",
        start="setup=a2-2.a3-1.a4-1.c2-1.d3-1",
        marks="a2",
        answers=("a4-a2", "a3-a2"),
        praise="A buried piece cannot move. It stays there until you step off it.",
        correction="Black would walk off and win. Land on the ringed piece instead.",
    ),
    Step(
        title="Win the race",
        task="Each side has two left. Pick a piece, then your arrow, to take it off. "
        "Which must go first?",
        start="setup=c2-1.d2-1.a3-2.a4-2",
        answers=("c2-off",),
        reply="a4-off",
        praise="The one behind goes first, while its stepping stone is still there.",
        correction="Black needs only two moves, so take a piece off now.",
        mistakes={"d2-off": "Now c2 has no stepping stone. It needs two moves, and Black wins."},
    ),
    Step(
        title="Escape",
        task="Seven of your pieces are off, and seven of Black's. Finish the game.",
        answers=("d2-off",),
        praise="All eight are off, and the game is yours.",
        correction="Black would leave first. Pick your last piece, then your arrow.",
    ),
)
