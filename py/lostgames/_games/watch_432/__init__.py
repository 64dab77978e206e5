"""Watch 432, Claude Soucie's chase."""

from random import Random

from lostgames.kit import Choice, Game, Option

DEAL = sorted("123456" * 8)
"""Eight chips of each of six colours."""


def _deal(random: Random) -> str:
    return "".join(random.sample(DEAL, len(DEAL)))


GAME = Game(
    package=__name__,
    slug="watch-432",
    title="Watch 432",
    credits="Claude Soucie",
    year="1983",
    tagline="A chase over coloured chips that vanish behind you.",
    goal="Land on the player you hunt, and be the last one in.",
    certainty="From a note with many gaps",
    options=(
        Option(
            "players", "Players", (Choice("2", "Two"), Choice("3", "Three"), Choice("4", "Four"))
        ),
        Option("deal", "Deal", deal=_deal),
    ),
    shelf_order=10,
    family="Lost: Claude Soucie's experiments",
    minutes=5,
    exhibit_moves=10,
)
