"""Bonus in five moves."""

from lostgames.kit import Step

from .rules import COLOURS

_GAME = (
    "red.e6.e5.d5.c5.b5.b4.b3.a2.b2.b1.c1.c2.d1.e1.d2."
    "e2.e3.d3.e4.d4.c4.c3.c6.d6.c7.b7.b6.a6.a7.a4.a3"
)

LESSON = (
    Step(
        title="Name a colour",
        task="You are White, and begin by naming the bonus colour. Choose any.",
        answers=tuple(COLOURS),
        praise="Each starred square will score a point for whoever puts a piece on it.",
        correction="Name one of the six colours.",
    ),
    Step(
        title="Follow the trail",
        task="A piece must touch the last one placed. Put yours in a new row and a new column.",
        start="moves=red.d1",
        marks="d1",
        answers=("c2", "e2"),
        praise="Each row and column scores for whoever has more in it, as the strips show.",
        correction="That only ties one of Black's lines. Touch d1 at a corner, and lead in two.",
    ),
    Step(
        title="Take a bonus",
        task="A bonus square must share a side with the last piece. Take the one that does.",
        start="moves=red.c4",
        marks="c4",
        answers=("c5",),
        praise="A point for the star, and nobody can take it back.",
        correction="The star on c5 is beside c4. The one on d3 only touches its corner.",
    ),
    Step(
        title="Offer nothing",
        task="Black will play next to your piece. Choose a square with no star beside it.",
        start="moves=red.e1",
        marks="e1",
        answers=("d1", "e2"),
        praise="No star shares a side with your piece, so Black cannot take one.",
        correction="Now Black can take the star on d3, which is beside it.",
    ),
    Step(
        title="Find the win",
        task="At a dead end, any plain square will do. You trail, and this is the last piece.",
        start=f"moves={_GAME}",
        answers=("e7",),
        praise="You lead one more line, and Black one fewer: 7 points to 6.",
        correction="That only draws. Find a square that changes both its row and its column.",
    ),
)
