"""Escape, one of the ACTION games."""

from lostgames.kit import Choice, Game, Option

GAME = Game(
    package=__name__,
    slug="escape",
    title="Escape",
    credits="Phil Orbanes",
    year="1968",
    tagline="A race across sixteen squares, with your own side for stepping stones.",
    goal="Get all eight of your pieces off the far side.",
    certainty="From two diaries, with gaps",
    options=(
        Option(
            "landing",
            "Empty squares",
            (
                Choice("stones", "End the move", "Stepping stones: our reading of both diaries."),
                Choice("enemy", "Crossed, not stopped on", "Our reading of the 1968 diary alone."),
                Choice("any", "Crossed or stopped on", "The loosest reading."),
            ),
            recommended="stones",
            retired=("any",),
        ),
    ),
    aliases=("stepping-stones",),
    shelf_order=3,
    family="Lost: Phil Orbanes's ACTION games",
    minutes=10,
    exhibit_moves=5,
)
