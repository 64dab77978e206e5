"""Give & Take, by Stewart Lamle and Mark Setteducati, published by Ideal."""

from lostgames.kit import Choice, Game, Option

GAME = Game(
    package=__name__,
    slug="give-and-take",
    title="Give & Take",
    credits="Stewart Lamle and Mark Setteducati; Ideal",
    year="early 1980s",
    tagline="Spread your pieces apart, then gather them back into one.",
    goal="Spread out, then be first to get down to one piece.",
    certainty="Rules known, board from a diary",
    options=(
        Option(
            "board",
            "Board",
            (
                Choice("full", "Our earlier reconstruction, full", "Every region."),
                Choice("short", "Our earlier reconstruction, short", "Only the light regions."),
                Choice("1983", "1983, full", "The whole board, as Sid Sackson drew it."),
                Choice("1983-short", "1983, short", "Only its light regions: a quicker game."),
            ),
            recommended="1983",
            retired=("full", "short"),
            retired_unless="map",
        ),
        Option(
            "switch",
            "Phase two begins",
            (
                Choice("both", "For both at once", "When either player cannot place."),
                Choice("each", "For each in turn", "When he himself cannot place."),
            ),
        ),
        Option("map", "Map", keeps_case=True),
    ),
    setup_keys=("phase",),
    shelf_order=1,
    family="Two games with one name",
    exhibit_moves=12,
)
