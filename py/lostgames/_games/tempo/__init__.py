"""Tempo, Sid Sackson's peg game."""

from lostgames.kit import Choice, Game, Option

GAME = Game(
    package=__name__,
    slug="tempo",
    title="Tempo",
    credits="Sid Sackson",
    year="1969",
    tagline="A peg can move only while two others hem it in.",
    goal="Leave your opponent with no move. Only a flanked peg can slide.",
    certainty="From the diary and a summary",
    options=(
        Option(
            "board",
            "Board",
            (
                Choice("published", "Published", "Six by five, as Hoyle sold it."),
                Choice("diary", "The diary's", "Six by four, and a shorter game."),
            ),
        ),
    ),
    shelf_order=6,
    family="Lost: from Ideal and Sid Sackson",
    minutes=5,
    exhibit_moves=9,
)
