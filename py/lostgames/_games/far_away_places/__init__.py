"""Far Away Places, a cousin of Lines of Action."""

from lostgames.kit import Choice, Game, Option

GAME = Game(
    package=__name__,
    slug="far-away-places",
    title="Far Away Places",
    credits="Claude Soucie",
    year="1972",
    tagline="Send every piece on its travels, alone or with a partner.",
    goal="Have all your remaining pieces on the marked squares.",
    certainty="From one diary entry",
    options=(
        Option(
            "players",
            "Players",
            (
                Choice("2", "Two"),
                Choice("2v2", "Two against two", "Red and Blue play Green and Yellow."),
            ),
        ),
    ),
    shelf_order=9,
    exhibit_moves=4,
    family="Lost: Claude Soucie's experiments",
    minutes=15,
)
