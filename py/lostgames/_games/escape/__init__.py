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
            "At an empty square, a piece",
            (
                Choice("enemy", "Must go on", "Our reading of the 1968 diary alone."),
                Choice("any", "May stop or go on", "The loosest reading."),
                Choice("stones", "Stops", "Only friends carry it on: our reading of both diaries."),
            ),
            recommended="stones",
            retired=("any",),
        ),
    ),
    aliases=("stepping-stones",),
    shelf_order=3,
    exhibit_moves=5,
)
