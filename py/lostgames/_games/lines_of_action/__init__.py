"""Lines of Action."""

from lostgames.kit import Choice, Game, Option

GAME = Game(
    package=__name__,
    slug="lines-of-action",
    aliases=("loa",),
    title="Lines of Action",
    credits="Claude Soucie",
    year="1969",
    tagline="The more pieces on a line, the further each one moves.",
    goal="Join all your pieces into one group, diagonals counting.",
    certainty="Published rules",
    options=(
        Option(
            "layout",
            "Start",
            (
                Choice("standard", "Standard", "Each side holds two opposite edges."),
                Choice("scrambled", "Scrambled Eggs", "The colours alternate round the edge."),
            ),
        ),
        Option(
            "both",
            "If one move joins both sides",
            (
                Choice("draw", "It is a draw", "The tournament rule."),
                Choice("mover", "The mover wins", "As in Sackson's later edition."),
            ),
        ),
        Option(
            "stuck",
            "A player with no move",
            (
                Choice("pass", "Passes", "The tournament rule."),
                Choice("lose", "Loses", "Soucie's ruling of 1975."),
            ),
        ),
        Option(
            "variant",
            "Variant",
            (
                Choice("none", "None"),
                Choice("black-hole", "Black Hole", "Four squares swallow whatever lands on them."),
                Choice("fortresses", "Fortresses", "On four squares a piece cannot be captured."),
                Choice(
                    "turnover",
                    "Turnover",
                    "Captives change sides. Soucie began it as Scrambled Eggs.",
                ),
            ),
        ),
    ),
    shelf_order=11,
    family="Published games that those sources name",
    minutes=15,
    exhibit_moves=8,
)
