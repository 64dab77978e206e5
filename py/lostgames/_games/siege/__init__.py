"""Siege, one of the ACTION games."""

from lostgames.kit import Choice, Game, Option

GAME = Game(
    package=__name__,
    slug="siege",
    title="Siege",
    credits="Phil Orbanes",
    year="1968",
    tagline="Sixteen rooks, no captures. Shut one enemy in.",
    goal="Surround one enemy piece. The edge of the board helps.",
    certainty="From a diary, with gaps",
    options=(
        Option(
            "size",
            "Board",
            (
                Choice("cross", "Cross", "6 by 6 with its four corner squares cut off."),
                Choice("6", "6 by 6", "The smallest square that fits. Edges are never far."),
                Choice("8", "8 by 8", "More room to run, so games are longer."),
            ),
            recommended="cross",
        ),
        Option(
            "win",
            "A siege wins",
            (
                Choice("first", "At once", "The first to surround a piece has won."),
                Choice(
                    "relief",
                    "Unless relieved",
                    "The defender has one move in which to surround a besieger.",
                ),
            ),
        ),
    ),
    shelf_order=4,
    family="Lost: Phil Orbanes's ACTION games",
    minutes=10,
)
