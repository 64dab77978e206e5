"""A pencil game: its lines are places, and a stroke is a piece."""

from lostgames.kit import Game

GAME = Game(
    package=__name__,
    slug="boxes",
    title="Boxes",
    credits="Traditional",
    year="1889",
    tagline="Join the dots, and close the boxes.",
    goal="Close more boxes than your rival.",
    certainty="Well known",
    exhibit_moves=16,
)
