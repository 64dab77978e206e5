"""Chain Reaction, also called Action: one of the ACTION games."""

from lostgames.kit import Choice, Game, Option

GAME = Game(
    package=__name__,
    slug="chain-reaction",
    aliases=("action",),
    title="Chain Reaction",
    credits="Phil Orbanes",
    year="1968",
    tagline="Stack pile on pile until someone is stuck. Over in a few turns.",
    goal="Leave your opponent with no pile that can move.",
    certainty="Half remembered in a diary",
    options=(
        Option(
            "reach",
            "How far a pile moves",
            (
                Choice("chain", "A chain of steps", "The joined pile may step again, or stop."),
                Choice("step", "One step", "Onto the next square only."),
                Choice("slide", "Any distance", "Across empty squares in a straight line."),
            ),
            recommended="chain",
        ),
    ),
    shelf_order=5,
    family="Lost: Phil Orbanes's ACTION games",
    minutes=2,
    exhibit_moves=6,
)
