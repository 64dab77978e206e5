"""Set-up positions as text: `setup=a1-1.b2-21&turn=2`."""

from collections.abc import Mapping
from typing import Any

from lostgames._errors import SetupError
from lostgames._words import counted, listed, quoted
from lostgames.kit import Rules, Setup


def read(pairs: Mapping[str, str], rules: Rules[Any, Any]) -> Setup:
    """Check `setup` and `turn` against the game's equipment. Other pairs are the game's own."""
    extras = dict(pairs)
    if "setup" not in extras:
        raise SetupError(f"{listed(extras)} can only be given with setup.")
    piles = read_piles(extras.pop("setup"), rules)
    pieces = "".join(piles.values())
    for piece, supply in rules.supply.items():
        if (count := pieces.count(piece)) > supply:
            raise SetupError(f"The set-up has {count} of piece {piece}; the game has {supply}.")
    seats = [str(seat) for seat in range(1, rules.seats + 1)]
    turn = extras.pop("turn", "1")
    if turn not in seats:
        raise SetupError(f"turn must be {listed(seats, 'or')}, not {quoted(turn)}.")
    return Setup(piles, int(turn), extras)


def write(setup: Setup) -> dict[str, str]:
    return {"setup": write_piles(setup.piles), "turn": str(setup.turn), **setup.extras}


def write_piles(piles: Mapping[str, str]) -> str:
    return ".".join(f"{place}-{piles[place]}" for place in sorted(piles, key=str))


def read_piles(text: str, rules: Rules[Any, Any]) -> dict[str, str]:
    """Each is checked alone, so there may be more pieces than the game has."""
    piles: dict[str, str] = {}
    for item in text.split(".") if text else ():
        place, _, pile = item.partition("-")
        if not pile:
            raise SetupError(f"{quoted(item)} in the set-up is not a place and a pile, like a1-2.")
        if place not in rules.places:
            raise SetupError(f"The set-up uses {quoted(place)}, which is not on this board.")
        if place in piles:
            raise SetupError(f"The set-up fills {place} twice.")
        if any(piece not in rules.supply for piece in pile):
            pieces = listed(rules.supply)
            raise SetupError(f"The set-up has {quoted(pile)} on {place}; the pieces are {pieces}.")
        if len(pile) > rules.height:
            most = counted(rules.height, "piece")
            raise SetupError(f"The pile on {place} is {len(pile)} high; a place holds {most}.")
        piles[place] = pile
    return piles
