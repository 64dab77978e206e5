"""What a game tells the computer player beyond its rules. All of it is optional."""

from collections.abc import Generator, Sequence
from random import Random
from typing import Generic

from lostgames.kit.rules import MoveT, Rules, StateT


class Evaluation(Generic[StateT, MoveT]):
    """A game's `EVALUATION`. As it stands, it counts points in a game that has them.

    One instance serves every search, so no answer may depend on what was asked before. Nothing
    that it says is ever taken for a proof.
    """

    complacency: float = 0
    """How much better than its `value` a level below 4 believes that it stands, and so how soon it
    relaxes. Raise it if the lower levels are too strong."""

    def __init__(self, rules: Rules[StateT, MoveT]) -> None:
        self.rules = rules

    def value(self, state: StateT, seat: int) -> float:
        """How well the seat's side stands at the start of a turn, whoever is to move.

        0 is even, and each 100 multiplies the odds of winning by e (about 2.7). In a game with
        scores it is also asked about finished games, to tell a narrow loss from a heavy one.
        """
        scores = self.rules.scores(state)
        if scores is None:
            return 0
        side = self.rules.side
        rivals = (score for other, score in enumerate(scores, 1) if side(other) != side(seat))
        return 10 * (scores[seat - 1] - max(rivals, default=0))

    def candidates(self, state: StateT, moves: list[MoveT], depth: int) -> list[MoveT]:
        """The moves worth trying with `depth` turns left to search, likeliest first.

        They arrive in the order that has served so far, so sort stably. Leaving some out (never
        all) saves time, but no loss can be proven through a position where that was done.
        """
        return moves

    def choose(self, state: StateT, level: int, random: Random) -> MoveT | None:
        """A move for a level from 1 to 4, made with no search; None leaves it to the search.

        A game with hidden information must choose, since the search would look at everything.
        Only such a game is asked about level 0.
        """
        return None

    def solitaire(self, state: StateT, effort: int) -> Generator[None, None, Sequence[MoveT]]:
        """Good moves to the end of the game, if only one player still has any; otherwise none.

        Look at about `effort` positions, and yield every few milliseconds.
        """
        yield from ()
        return ()
