"""Give & Take, by Stewart Lamle and Mark Setteducati, published by Ideal."""

from collections.abc import Mapping

from lostgames.kit import Choice, Game, Option


def _beside_a_map(board: str, options: Mapping[str, str]) -> str:
    """A map replaces the board, so all that `board` then says is how much of it is played."""
    if "map" not in options:
        return board
    return "short" if board.endswith("short") else "full"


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
                Choice("1983", "Full", "Every region."),
                Choice("1983-short", "Short", "Only the light regions: a quicker game."),
                Choice("full", "Reconstructed, full", "Every region."),
                Choice("short", "Reconstructed, short", "Only the light regions."),
            ),
            recommended="1983",
            retired=("full", "short"),
            spelling=_beside_a_map,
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
    family="Lost: from Ideal and Sid Sackson",
    minutes=15,
    exhibit_moves=12,
)
