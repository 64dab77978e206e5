"""One race, on a board of each geometry."""

from lostgames.kit import Choice, Game, Option

BOARDS = (Choice("hexagon", "Hexagon"), Choice("wide", "20 by 5"), Choice("compass", "Compass"))

GAME = Game(
    package=__name__,
    slug="crossing",
    title="Crossing",
    credits="Lost Games",
    year="2026",
    tagline="A race across hexagons.",
    goal="Bring a piece to where your rival began.",
    certainty="Made up for tests",
    options=(Option("board", "Board", BOARDS),),
)
