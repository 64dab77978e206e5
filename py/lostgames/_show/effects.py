"""What a move does to the pieces, read off the positions so that no game has to report it."""

from collections import Counter
from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple

from lostgames._play.referee import State
from lostgames._words import counted, listed
from lostgames.kit import View


class Effect(NamedTuple):
    taken: dict[str, str]
    """The pieces that left the board, by the place that they left."""
    covered: str = ""
    """The piece or pile on which the mover now stands."""
    uncovered: str = ""
    """The place that he left, if another kind of piece is now on top there."""
    changed: tuple[str, ...] = ()
    """Places that differ in some other way."""


def lifted(before: Mapping[str, str], picks: Sequence[str], after: Mapping[str, str]) -> str:
    """The pieces that travel from the first pick: of those that leave it, as many as arrive."""
    gone, landed = before[picks[0]][len(after.get(picks[0], "")) :], after.get(picks[-1], "")
    return next((gone[at:] for at in range(len(gone)) if landed.endswith(gone[at:])), gone)


def effect(before: Mapping[str, str], move: str, after: Mapping[str, str], height: int) -> Effect:
    """Carries out the move as its picks name it, and accounts for whatever else is different."""
    first, *rest = picks = move.split("-")
    left = after.get(first, "")
    lifts = bool(rest) and first in before and before[first].startswith(left)
    carried = lifted(before, picks, after) if lifts else ""
    landings = [at for at in (rest if lifts else picks) if at in after]
    target = next((at for at in reversed(landings) if after[at] != before.get(at)), "")
    target = target or (landings[-1] if carried and landings else "")
    under, landed = before.get(target, ""), after.get(target, "")
    # A piece from the hand goes on top. Any other change of a pile is no placement.
    placed = not lifts and (landed[:-1] == under or (height > 1 and landed[:-1] == under[1:]))
    arrived = carried or (landed[-1:] if placed else "")

    own = {first if lifts else "", target if arrived else ""}
    others = sorted({at for at, _ in before.items() ^ after.items()} - own)
    taken = {at: before[at] for at in others if at not in after}
    changed = [at for at in others if at in after]
    if arrived and target:
        if under and (lost := (Counter(under + arrived) - Counter(landed)) & Counter(under)):
            taken[target] = under if lost.total() == len(under) else "".join(lost.elements())
        if not landed.endswith(arrived) or len(landed) > len(under + arrived):
            changed.append(target)
    # What has gone from one place may have been pushed, swapped or sown into another.
    grown = [at for at in others if carried and at in before and before[at] in after.get(at, "")]
    if any(at in after and at not in grown for at in others):
        return Effect({}, changed=tuple(sorted({*taken, *changed})))
    covers = arrived and under and landed.endswith(under[-1] + arrived)
    return Effect(
        taken,
        covered=under if covers else "",
        uncovered=first if carried and left and left[-1] != carried[-1] else "",
        changed=tuple(changed),
    )


def in_words(
    view: View[Any, Any], before: State, turn: str, after: State, effects: Sequence[Effect]
) -> str:
    """Words to follow a turn's name and a comma, such as "capturing White's piece on a3"."""
    if (own := view.turn_effect(before, turn, after)) is not None:
        return own
    groups: dict[str, list[str]] = {}
    for each in effects:
        for place, pile in each.taken.items():
            groups.setdefault(pile, []).append(place)
    parts = [_loss(view, before[0], pile, sorted(places)) for pile, places in groups.items()]
    last = effects[-1]
    if last.covered:
        parts.append(f"covering {_topped(view, last.covered)}")
    if last.uncovered:
        parts.append(f"uncovering {_topped(view, view.rules.position(after)[last.uncovered])}")
    if changed := sorted({place for each in effects for place in each.changed}):
        parts.append(f"changing what is on {listed(changed)}")
    return listed(parts)


def _loss(view: View[Any, Any], mover: int, pile: str, places: list[str]) -> str:
    rules = view.rules
    if len(pile) > 1:
        return f"removing {counted(len(pile) * len(places), 'piece')} from {listed(places)}"
    what, owner = _pieces(view, pile, len(places)), view.owner(pile)
    if not owner or owner > rules.seats:
        return f"removing {what} from {listed(places)}"
    if owner == mover:
        what = what.replace(f"{view.seat_name(owner)}'s", "own")
    verb = "removing" if rules.side(owner) == rules.side(mover) else "capturing"
    return f"{verb} {what} on {listed(places)}"


def _topped(view: View[Any, Any], pile: str) -> str:
    if len(pile) == 1:
        return _pieces(view, pile)
    owner = view.owner(pile)
    whose = f"{view.seat_name(owner)}'s" if owner and owner <= view.rules.seats else "a"
    return f"{whose} pile of {len(pile)}"


def _pieces(view: View[Any, Any], piece: str, count: int = 1) -> str:
    """A view that describes a piece by its seat alone would have it said that a player is taken."""
    what = view.describe(piece)
    if what not in map(view.seat_name, range(1, view.rules.seats + 1)):
        return what
    return f"{what}'s piece" if count == 1 else f"{what}'s pieces"
