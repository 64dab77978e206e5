"""Focus, later sold as Domination."""

from lostgames.kit import Choice, Game, Option

GAME = Game(
    package=__name__,
    slug="focus",
    aliases=("domination",),
    title="Focus",
    credits="Sid Sackson",
    year="1963",
    tagline="Tall piles travel far, and shed pieces from the bottom.",
    goal="Leave your opponents with no pile and no reserve.",
    certainty="Published rules",
    options=(
        Option(
            "players",
            "Players",
            (
                Choice("2", "Two"),
                Choice("3", "Three", "Each starts by placing one reserve piece."),
                Choice("4", "Four", "Each player for himself."),
                Choice("2v2", "Two against two", "Red and Blue play Green and Yellow."),
            ),
        ),
    ),
    setup_keys=("reserves",),
    shelf_order=12,
    family="Published games that those sources name",
    minutes=30,
    exhibit_moves=44,
)
