"""Take It Away, as first written in Sid Sackson's diary."""

from random import Random

from lostgames.kit import Choice, Game, Option

CHIPS = {"1": 34, "2": 20, "3": 10}
"""How many chips there are of each value: white, red and blue."""


def _deal(random: Random) -> str:
    chips = [value for value, count in CHIPS.items() for _ in range(count)]
    random.shuffle(chips)
    return "".join(chips)


GAME = Game(
    package=__name__,
    slug="take-it-away",
    title="Take It Away",
    credits="Sid Sackson",
    year="1968",
    tagline="Jump poker chips for points, and know when to quit.",
    goal="Jump chips to score. The last player in pays for those left.",
    certainty="From the inventor's diary",
    options=(
        Option(
            "players", "Players", (Choice("2", "Two"), Choice("3", "Three"), Choice("4", "Four"))
        ),
        Option(
            "penalty",
            "Each chip left over costs",
            (
                Choice("2", "Twice its value"),
                Choice("3", "Three times"),
                Choice("4", "Four times", "Staying in too long is ruinous."),
            ),
        ),
        Option(
            "jumps",
            "A chip that can jump again",
            (
                Choice("free", "May stop", "Our reading of the diary."),
                Choice("forced", "Must go on", "The rule in Sackson's book of 1969."),
            ),
        ),
        Option("deal", "Deal", deal=_deal),
    ),
    shelf_order=2,
    family="Lost: from Ideal and Sid Sackson",
    minutes=10,
    exhibit_moves=16,
)
