"""Give and Take, the checkers game by Christopher Elis."""

from lostgames.kit import Choice, Game, Option

GAME = Game(
    package=__name__,
    slug="elis-give-and-take",
    title="Give and Take (Elis)",
    credits="Christopher Elis",
    year="1999",
    tagline="Straight-line checkers in which every gift must be accepted.",
    goal="Capture or block every enemy piece.",
    certainty="Published rules, read in part",
    options=(
        Option(
            "last",
            "A player's last piece",
            (
                Choice("man", "Stays as it is", "It is crowned only on the far rank."),
                Choice("king", "Becomes a king", "As one source has it."),
            ),
        ),
    ),
    shelf_order=13,
    family="Published games that those sources name",
    minutes=30,
    exhibit_moves=14,
)
