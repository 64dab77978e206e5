"""Bonus, which Sid Sackson later called The Prize Color Game."""

from lostgames.kit import Game

GAME = Game(
    package=__name__,
    slug="bonus",
    aliases=("prize-color",),
    title="Bonus",
    credits="Sid Sackson",
    year="1972",
    tagline="Every piece goes beside the last. Mind what you offer.",
    goal="Lead in rows and columns, and take bonus squares: a point each.",
    certainty="From the inventor's diary",
    setup_keys=("bonus", "last"),
    shelf_order=7,
    family="Lost: from Ideal and Sid Sackson",
    minutes=5,
    exhibit_moves=13,
)
