"""Moves as they are made on the page: one gesture at a time, with no word to end a turn."""

from . import COLOURS, acts
from .acts import KING, REMOVE, Act, Carry, Put, Take
from .rules import Board, State, colour_of, pieces_of

_ANYWHERE = "*"
_MOST_PARTED = 6
"""How many pieces a button can lift off a pile. More must be typed."""


class Hand:
    def __init__(self, rules: Board) -> None:
        self.rules = rules

    def gestures(self, state: State) -> list[str]:
        """What can be picked, in a few names for each pile."""
        piles = {at: pieces_of(pile) for at, pile in self.rules.position(state).items()}
        seen = {
            *self.rules.players,
            *(colour_of(piece) for pile in piles.values() for piece in pile),
        }
        words = [*(colour for colour in COLOURS if colour in seen), KING, REMOVE]
        moves = [_ANYWHERE, *(f"{word}-{_ANYWHERE}" for word in words)]
        for place, pieces in piles.items():
            moves += [f"{place}-{last}" for last in (_ANYWHERE, KING, REMOVE)]
            for count in range(1, min(len(pieces), _MOST_PARTED + 1)):
                moves += [f"{place}-top{count}-{last}" for last in (_ANYWHERE, REMOVE)]
        return moves

    def joined(self, before: State, turn: str, gesture: str) -> str | None:
        """The turn and the gesture as one, if that removes, crowns or plays the same colour."""
        played = [colour for _, colour in self.rules.handled(before, turn) if colour]
        made = self.rules.handled(self.rules.play(before, turn), gesture)
        if not played or len(made) != 1:
            return None
        [(act, colour)] = made
        if colour and (colour != played[0] or self.rules.seats == 1):
            return None
        return f"{turn},{act._replace(colour=colour) if isinstance(act, Put) else act}"

    def shortened(self, turn: str) -> str | None:
        """Less its last act, if it has several."""
        done = acts.read(turn)
        return acts.write(done[:-1]) if len(done) > 1 else None

    def begins(self, state: State, turn: str, gesture: str) -> bool:
        """Whether a solver who makes this gesture has found the turn."""
        tried = self._telling(state, gesture)
        found = {str(act) for act in self._telling(state, turn)}
        return bool(tried) and found.issuperset(map(str, tried))

    def opening(self, state: State, turn: str) -> str:
        """The picks that begin a turn."""
        act = next(iter(self._telling(state, turn)), None)
        if act is None or isinstance(act, Put):
            return str(act or turn)
        last = REMOVE if isinstance(act, Take) else act.target
        if act.pieces:
            return f"{act.place}-top{act.pieces}-{last}"
        return f"{REMOVE}-{act.place}" if isinstance(act, Take) else f"{act.place}-{last}"

    def mover(self, state: State, turn: str) -> str:
        """The player whose piece a turn begins with, or else the one whose turn it is."""
        players = self.rules.players
        colours = (colour for _, colour in self.rules.handled(state, turn) if colour in players)
        return next(colours, players[state[0] - 1]).title()

    def _telling(self, state: State, turn: str) -> list[Act]:
        """The acts that move or put down a piece, or else all. Hops count from their start."""
        handled = self.rules.handled(state, turn)
        origins: dict[str, str] = {}
        telling: list[Act] = []
        for act in [act for act, colour in handled if colour] or [act for act, _ in handled]:
            if isinstance(act, Carry):
                origin = origins[act.target] = origins.pop(act.place, act.place)
                telling.append(Carry(origin, act.target, act.pieces))
            else:
                telling.append(act)
        return telling
