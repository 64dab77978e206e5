"""What happens to the pieces. Nothing is refused but what no hand could do."""

import re
from collections.abc import Mapping

from lostgames._errors import IllegalMoveError
from lostgames._words import counted, listed, quoted
from lostgames.kit import OptionError, Rules, Setup, SetupError

from . import COLOURS, acts
from .acts import Act, Carry, Put, Take
from .outline import Outline

CROWN = "k"
"""Follows the digit of a piece that is a king."""
TALLEST = 50
_MOST_SHOWN = 12
"""Of a turn's acts. Each that is shown by itself costs a frame two positions."""

State = tuple[int, tuple[str, ...]]
"""The seat whose turn it is, and the pile on each place."""


def pieces_of(pile: str) -> list[str]:
    """Bottom first, each with its crown."""
    return re.findall(f"[1-6]{CROWN}?", pile)


def colour_of(piece: str) -> str:
    return COLOURS[int(piece[0]) - 1]


class Board(Rules[State, str]):
    """It lists no moves, since there would be half a million: a history has it `read` each."""

    always_ends = True
    height = 2 * TALLEST

    def __init__(self, options: Mapping[str, str]) -> None:
        self.outline = Outline.read(options["cells"], options["size"])
        names = self.outline.names
        self.holes = options["holes"].split(".") if options.get("holes") else []
        if stray := sorted(set(self.holes) - set(names)):
            raise OptionError(f"The hole {quoted(stray[0])} is not on a board of {self.outline}.")
        self.places = tuple(name for name in names if name not in self.holes)
        if not self.places:
            raise OptionError("The holes leave no board.")
        self.players = options["players"].split(".")
        if len(set(self.players) & set(COLOURS)) < len(self.players):
            raise OptionError(
                "players must be a number up to 6, or colours in their order of play, like "
                f"black.white; not {quoted(options['players'])}. The colours are {listed(COLOURS)}."
            )
        if options["piles"] not in ("yes", "no"):
            raise OptionError(f"piles must be yes or no, not {quoted(options['piles'])}.")
        self.stacks = options["piles"] == "yes"
        self.seats = len(self.players)
        self.supply = dict.fromkeys(f"123456{CROWN}", len(names) * TALLEST)
        self._numbers = {name: number for number, name in enumerate(self.places)}

    def start(self) -> State:
        return (1, ("",) * len(self.places))

    def set_up(self, setup: Setup) -> State:
        for place, pile in setup.piles.items():
            if "".join(pieces := pieces_of(pile)) != pile:
                raise SetupError(
                    f"The set-up has {quoted(pile)} on {place}. A king is its digit and then k."
                )
            if len(pieces) > TALLEST:
                raise SetupError(f"The pile on {place} is more than {TALLEST} high.")
        return (setup.turn, tuple(setup.piles.get(name, "") for name in self.places))

    def moves(self, state: State) -> tuple[()]:
        return ()

    def outcome(self, state: State) -> None:
        return None

    def name(self, move: str) -> str:
        return move

    def position(self, state: State) -> dict[str, str]:
        return {name: pile for name, pile in zip(self.places, state[1], strict=True) if pile}

    def play(self, state: State, move: str) -> State:
        return self.read(state, move)[1]

    def read(self, state: State, move: str) -> tuple[str, State]:
        """The move in its one spelling, and the state after it."""
        piles = list(state[1])
        done = [self._do(act, piles, state[0]) for act in acts.read(move)]
        return acts.write(done), (state[0] % self.seats + 1, tuple(piles))

    def stages(self, state: State, move: str) -> list[tuple[str, State]]:
        """A turn as it is shown: the picks of each hop or run of other acts, and what is left."""
        piles, turn = list(state[1]), acts.read(move)
        stages: list[tuple[str, State]] = []
        for act in turn:
            self._do(act, piles, state[0])
            if isinstance(act, Carry) and len(stages) < _MOST_SHOWN:
                picks = f"{act.place}-{act.target}"
            else:
                picks = stages.pop()[0] if stages and stages[-1][0].startswith("hand") else "hand"
                if not isinstance(act, Take):
                    picks += f"-{act.target if isinstance(act, Carry) else act.place}"
            stages.append((picks, (state[0], tuple(piles))))
        return stages

    def handled(self, state: State, move: str) -> list[tuple[Act, str]]:
        """Each act, with the colour that it moves or puts down; "" if it removes or crowns."""
        piles, handled = list(state[1]), []
        for act in acts.read(move):
            there, colour = self._pile(piles, act.place), ""
            if isinstance(act, Carry) and there:
                colour = colour_of(there[-1])
            elif isinstance(act, Put) and not (act.king and there and not act.colour):
                colour = act.colour or self.players[state[0] - 1]
            handled.append((self._do(act, piles, state[0]), colour))
        return handled

    def _do(self, act: Act, piles: list[str], turn: int) -> Act:
        """Gives the act with nothing in it that goes without saying."""
        there = self._pile(piles, act.place)
        if isinstance(act, Put):
            own, crowns = self.players[turn - 1], act.king and there
            if crowns and not act.colour:
                if there[-1].endswith(CROWN):
                    raise IllegalMoveError(f"The piece on {act.place} is a king already.")
                piles[self._numbers[act.place]] += CROWN
                return act
            piece = f"{COLOURS.index(act.colour or own) + 1}{CROWN * act.king}"
            self._land(piles, act.place, [piece])
            return act._replace(colour="") if act.colour == own and not crowns else act

        if not there:
            raise IllegalMoveError(f"There is no piece on {act.place}.")
        if act.pieces > len(there):
            raise IllegalMoveError(f"{act.place} has only {counted(len(there), 'piece')}.")
        count = act.pieces or len(there)
        act = act._replace(pieces=count % len(there))
        piles[self._numbers[act.place]] = "".join(there[:-count])
        if isinstance(act, Take):
            return act
        if act.target == act.place:
            raise IllegalMoveError(f"{act} goes nowhere.")
        taken = self._pile(piles, act.target)
        # What a jump takes is a matter of rules, so it would be left on the board unnoticed.
        if act.takes and not taken:
            raise IllegalMoveError(
                f"There is nothing to take on {act.target}. Write a jump with a dash, and then "
                "each piece that it takes, like c3-e5, xd4."
            )
        if act.takes:
            piles[self._numbers[act.target]] = ""
        self._land(piles, act.target, there[-count:])
        return act._replace(takes=bool(taken) and (act.takes or not self.stacks))

    def _pile(self, piles: list[str], place: str) -> list[str]:
        if place not in self._numbers:
            raise IllegalMoveError(f"{place} is not on this board.")
        return pieces_of(piles[self._numbers[place]])

    def _land(self, piles: list[str], place: str, pieces: list[str]) -> None:
        pile = self._pile(piles, place) + pieces if self.stacks else pieces
        if len(pile) > TALLEST:
            raise IllegalMoveError(f"A pile can be at most {TALLEST} high.")
        piles[self._numbers[place]] = "".join(pile)


RULES = Board
