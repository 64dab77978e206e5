"""Torus, the game that became Lines of Action."""

from lostgames.kit import Game

GAME = Game(
    package=__name__,
    slug="torus",
    title="Torus",
    credits="Claude Soucie",
    year="1964",
    tagline="A week before Lines of Action, the goal was a ring.",
    goal="Ring an empty square with four pieces, and have all your others touch them.",
    certainty="From one diary entry",
    shelf_order=8,
    exhibit_moves=8,
    family="Lost: Claude Soucie's experiments",
    minutes=10,
)
