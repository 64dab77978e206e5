"""Hexapawn's label on the shelf."""

from lostgames.kit import Choice, Game, Option

GAME = Game(
    package=__name__,
    slug="hexapawn",
    title="Hexapawn",
    credits="Martin Gardner",
    year="1962",
    tagline="Three pawns each, on nine squares.",
    goal="Cross the board, or leave your rival no move.",
    certainty="Published rules",
    options=(
        Option(
            "size",
            "Board",
            (
                Choice("3", "3 by 3", "The original game."),
                Choice("4", "4 by 4", "Four pawns each."),
                Choice("5", "5 by 5", "Five pawns each."),
            ),
        ),
    ),
)
