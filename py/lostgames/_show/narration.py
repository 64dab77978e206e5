"""A game's progress in words."""

import re
from collections.abc import Sequence
from itertools import pairwise
from random import Random
from typing import Any

from lostgames._links.display import Display
from lostgames._play.history import ACCEPT, DECLARATIONS, OFFER, RESIGNATIONS, History
from lostgames._play.referee import MOVE_LIMIT, PASS
from lostgames._play.terms import Terms
from lostgames._show import effects
from lostgames._words import listed
from lostgames.kit.sheets import SheetView

_NAMELESS = Display()
_DRAWS = {
    "repetition": "The same position has come up three times.",
    "move-limit": f"Nobody has won after {MOVE_LIMIT:,} moves.",
    "deadlock": "Nobody can move.",
    "agreement": "The players agreed to it.",
}
SHARED_REASONS = {"resignation", *_DRAWS}
"""The endings of every game, about which no view is asked."""


def player(history: History, display: Display, seat: int) -> str:
    colour = history.terms.view.seat_name(seat)
    return f"{display.name(seat)} ({colour})" if display.name(seat) else colour


def named(history: History, display: Display, text: str) -> str:
    """A view's words, with the players' own names for those of their seats."""
    names = {
        history.terms.view.seat_name(seat): (
            name if display.names.count(name) == 1 else player(history, display, seat)
        )
        for seat, name in enumerate(display.names, 1)
        if name
    }
    if not names:
        return text
    # In "the White king" it is a colour.
    seat_name = rf"(?<!\b[Tt]he )(?<!\b[Aa] )\b({'|'.join(map(re.escape, names))})\b"
    return re.sub(seat_name, lambda found: names[found[0]], text)


def turn_text(moves: Sequence[str]) -> str:
    """A turn's moves as one: b2-d4, d4-f6 and stop read "b2-d4-f6, stop"."""
    parts: list[str] = []
    for move in moves:
        origin, dash, rest = move.partition("-")
        if dash and parts and parts[-1].endswith(f"-{origin}"):
            parts[-1] += f"-{rest}"
        elif move in RESIGNATIONS:
            parts.append(f"player {RESIGNATIONS[move]} resigns")
        else:
            parts.append(move)
    return ", ".join(parts)


def spoken(history: History, moves: Sequence[str]) -> str:
    """Moves as advice gives them: places in notation, and any other pick by its button's label."""
    view = history.terms.view
    places = {place.name for place in view.places(history.now.state)}

    def words(move: str) -> str:
        picks = move.split("-")
        if all(pick in history.rules.places for pick in picks):
            return move
        if places.issuperset(picks):
            return " ".join(picks)
        labels = (pick if pick in places else f"“{view.word(pick).rstrip('!')}”" for pick in picks)
        return " then ".join(labels)

    return ", then ".join(map(words, turn_text(moves).split(", "))) if moves else ""


def deed(history: History, moves: Sequence[str]) -> str:
    """What a player did in a turn."""
    played = [move for move in moves if move not in DECLARATIONS]
    return "had to pass" if played == [PASS] else history.terms.view.deed(turn_text(played))


def last_effects(history: History) -> list[effects.Effect]:
    """Those of each move in the latest turn."""
    rules = history.rules
    return [
        effects.effect(rules.position(old.state), new.move, rules.position(new.state), rules.height)
        for old, new in pairwise(history.steps[history.latest_turn() :])
        if new.move not in DECLARATIONS
    ]


def last_move(history: History, display: Display) -> str:
    """Who did what in the latest turn; empty before the first."""
    if len(history.steps) == 1:
        return ""
    if history.terms.free:
        return f"Last move: {history.now.move.replace(',', ', ')}."
    start = history.latest_turn()
    who = player(history, display, history.resigner() or history.mover(start))
    interrupted = history.resigner() not in (None, history.mover(start))
    moves = history.moves[-1 if interrupted else start :]
    played = [move for move in moves if move not in DECLARATIONS]
    view = history.terms.view
    if history.terms.sheets:
        if history.now.move not in DECLARATIONS:
            return _last_sheet(history, display, history.terms.sheets)
        played = []
    deeds = []
    if played:
        before, after = history.steps[start].state, history.now.state
        effect = effects.in_words(view, before, turn_text(played), after, last_effects(history))
        parts = (deed(history, played), named(history, display, effect))
        deeds.append(", ".join(filter(None, parts)))
    said = {OFFER: "offered a draw", ACCEPT: "accepted the draw"}
    deeds += [said.get(move, "resigned") for move in moves if move in DECLARATIONS]
    return f"{who} {listed(deeds)}."


def _last_sheet(history: History, display: Display, view: SheetView[Any, Any]) -> str:
    """Nothing here may depend on what a secret sheet says, or on how long it is."""
    state = history.steps[history.turn_start()].state
    if history.rules.sealed(state):
        return f"{player(history, display, state[0] - 1)} handed in a sheet."
    return view.news(state)


def verdict(history: History, display: Display) -> str:
    """Whose turn it is, or who won."""
    state, outcome = history.now.state, history.now.outcome
    if not history.playable or history.terms.free:
        return ""
    if not outcome:
        return to_move(player(history, display, state[0]))
    return result([player(history, display, seat) for seat in outcome.winners])


def to_move(name: str) -> str:
    return f"{name} to move."


def result(names: Sequence[str]) -> str:
    return f"{listed(names)} {'wins' if len(names) == 1 else 'win'}." if names else "It is a draw."


def explanation(history: History, display: Display = _NAMELESS) -> str:
    """What the player to move can do, or why the game ended."""
    return named(history, display, _explanation(history)) if history.playable else ""


def _explanation(history: History) -> str:
    view, state, outcome = history.terms.view, history.now.state, history.now.outcome
    if not outcome:
        stuck = PASS in history.legal
        return (
            f"{view.seat_name(state[0])} has no move, and must pass."
            if stuck
            else view.prompt(state)
        )
    if resigner := history.resigner():
        return f"{view.seat_name(resigner)} resigned."
    return _DRAWS.get(outcome.reason) or view.ending(state, outcome)


def description(history: History, display: Display) -> str:
    """The whole position, as the alternative text of a picture."""
    view, state = history.terms.view, history.now.state
    piles = history.rules.position(state)
    groups: dict[str, list[str]] = {}
    for place in sorted(piles):
        groups.setdefault(piles[place], []).append(place)
    pieces = [f"{view.describe(pile)}: {', '.join(at)}." for pile, at in sorted(groups.items())]
    pieces += markings(history)
    if history.terms.sheets:
        pieces = ["A chart of prices by month.", *view.text(state)]
    sentences = filter(
        None, [verdict(history, display), *(pieces or [_no_pieces(history)]), *_printed(history)]
    )
    title = free.summary() if (free := history.terms.free) else history.terms.game.title
    return " ".join([f"{title}.", *(s[0].upper() + s[1:] for s in sentences)])


def markings(history: History) -> list[str]:
    """What is said of places now that was not at the opening, such as "drawn: h1, h2."."""
    view, groups = history.terms.view, dict[str, list[str]]()
    fresh = _opening(history.terms)
    opening = {place.name: place.about for place in fresh.view.places(fresh.start)}
    alone = set(history.moves)
    for place in view.places(history.now.state):
        # One that holds no pieces and was never a move, such as a way out, is only furniture.
        in_play = place.name in history.rules.places or place.name not in opening
        if place.about not in ("", opening.get(place.name)) and (in_play or place.name in alone):
            groups.setdefault(place.about, []).append(place.name)
    return [f"{about}: {', '.join(at)}." for about, at in groups.items()]


def _printed(history: History) -> list[str]:
    """What the board itself says alike of several places, such as "marked square: a4, b6."."""
    fresh, groups = _opening(history.terms), dict[str, list[str]]()
    opening = {place.name: place.about for place in fresh.view.places(fresh.start)}
    for name, _, about in sorted(history.terms.view.places(history.now.state)):
        if about and about == opening.get(name) and not any(map(str.isdigit, about)):
            groups.setdefault(about, []).append(name)
    return [f"{about}: {', '.join(at)}." for about, at in groups.items() if len(at) > 1]


def _opening(terms: Terms) -> Terms:
    return Terms(terms.game, terms.chosen, Random(0)) if terms.setup else terms


def _no_pieces(history: History) -> str:
    """A view may draw what its rules do not count as pieces."""
    fresh = _opening(history.terms)
    if history.terms.view.board(history.now.state) == fresh.view.board(fresh.start):
        return "The board is empty."
    played = f"The moves so far: {', '.join(history.moves)}." if history.moves else ""
    return played or "No piece is on the board."
