"""Chain Reaction in five turns."""

from lostgames.kit import Step

LESSON = (
    Step(
        title="Climb on",
        task="You are White. Move the ringed piece onto the black one above it.",
        marks="a3",
        answers=("a3-a4",),
        reply="d3-d4",
        praise="Every step joins two piles. A pile belongs to whoever is on top.",
        correction="That is legal. This time, move the ringed piece from a3 to a4.",
    ),
    Step(
        title="The bottom piece counts",
        task="A pile moves whole. This one has black at the bottom, so it must land on white. "
        "Move it.",
        start="setup=a1-1.a2-2.b2-21.b3-1.c2-2.d2-1",
        marks="b2",
        answers=("b2-b3",),
        praise="The bottom piece says where a pile can go, even onto a pile of your own.",
        correction="That is legal. This time, move the ringed pile onto the white piece above it.",
    ),
    Step(
        title="A chain reaction",
        task="A joined pile may step again, with its new bottom piece. Take the ringed one three "
        "steps.",
        start="",
        marks="b3",
        answers=("b3-b2.b2-b1.b1-c1",),
        accept=lambda tried: (
            tried.moves[0].startswith("b3") and 4 in map(len, tried.after.values())
        ),
        praise="Four high is the limit. That pile can neither move nor be covered.",
        correction="Start from b3, and keep stepping until the pile is four high.",
    ),
    Step(
        title="Know when to stop",
        task="You need not go on. Step the ringed piece down to a2, then pick “Stop here”.",
        start="",
        marks="a3",
        answers=("a3-a2.stop",),
        praise="That is one of only two first turns that win against perfect play.",
        correction="That is legal. This time, step from a3 to a2 and stop there.",
    ),
    Step(
        title="Find the win",
        task="A player with no move loses. One chain leaves Black stuck: can you see it?",
        start="setup=a1-121.a4-2.b2-212.c2-1.c3-2121.d2-12.d3-2.d4-1",
        answers=("c2-d2.d2-d3",),
        praise="You covered two of Black's piles, and left the one on b2 nothing to land on.",
        correction="Black still has a move. Find a pile that can cover two black ones in a row.",
    ),
)
