"""Executive Decision, Sid Sackson's game of sealed bids."""

from lostgames.kit import Choice, Game, Option

GAME = Game(
    package=__name__,
    slug="executive-decision",
    title="Executive Decision",
    credits="Sid Sackson",
    year="1971",
    tagline="Sealed bids move the market. Buy low, make goods, sell high.",
    goal="Buy materials, sell goods, and end with the most cash.",
    certainty="Numbers from one transcription",
    options=(
        Option("players", "Players", tuple(Choice(count, count) for count in "32456")),
        Option("months", "Months", tuple(Choice(str(n), str(n)) for n in range(12, 0, -1))),
        Option(
            "loans",
            "A player who cannot pay his bill",
            (
                Choice("no", "Buys nothing"),
                Choice("yes", "Borrows", "Each $100 costs $125 at the end."),
            ),
        ),
        Option(
            "partial",
            "A bid below the new price",
            (
                Choice("no", "Buys nothing"),
                Choice("yes", "Buys fewer", "One unit fewer for each dollar short."),
            ),
        ),
    ),
    shelf_order=14,
    family="Published games that those sources name",
    minutes=45,
    exhibit_moves=290,
)
