"""Far Away Places in five moves."""

from lostgames.kit import Step

LESSON = (
    Step(
        title="Count the line",
        task="You are Red. Rank 7 holds four pieces, so the ringed one goes four squares along it.",
        marks="b7",
        answers=("b7-f7",),
        reply="h8-d4",
        praise="It has arrived on a marked square. You win when all your pieces stand on them.",
        correction="That is legal. This time, move the ringed piece from b7 to the sun on f7.",
    ),
    Step(
        title="Capture",
        task="Green has reached d4. Count the diagonal from g1, and land there to capture.",
        marks="g1",
        answers=("g1-d4",),
        accept=lambda tried: tried.after.get("d4") == "1",
        praise="A marked square is no shelter: you have taken the piece, and its place.",
        correction="That left d4 to Green. The diagonal from g1 to a7 holds three pieces.",
    ),
    Step(
        title="Pass over friends",
        task="You may pass over your own pieces, but not over enemies. Bring a8 out to the middle.",
        start="",
        marks="a8",
        answers=("a8-e4",),
        praise="Four pieces on the diagonal, so four squares.",
        correction="That is legal. This time, take a8 down the long diagonal, over b7.",
    ),
    Step(
        title="Change the count",
        task="Green needs only h3-g3 to win. Stop that, but think before you capture.",
        start="setup=d5-2.e4-2.c4-2.h3-2.f1-1.a1-1.b6-1.d8-1",
        marks="h3",
        answers=("f1-d3",),
        mistakes={
            "f1-h3": "Now all of Green's remaining pieces are on marked squares: Green wins."
        },
        praise="With two pieces on the third rank, h3 would go too far.",
        correction="Green would play h3-g3 and win. Put a piece on the third rank.",
    ),
    Step(
        title="Find the win",
        task="Only one of your pieces has still to arrive. Find its way to a marked square.",
        start="setup=d5-1.e5-1.b6-1.g3-1.a2-1.c4-2.f7-2.h7-2.h2-2.b8-2.e3-2",
        answers=("a2-c2",),
        praise="All your pieces are on marked squares.",
        correction="Your last traveller is on a2. Count each of its lines.",
    ),
)
