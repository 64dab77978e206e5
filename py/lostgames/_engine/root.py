"""Weighs the choices in the position on the board, ever more deeply."""

from collections.abc import Sequence
from typing import Any

from lostgames._catalogue.parts import evaluation_of
from lostgames._engine.budget import Budget, Work
from lostgames._engine.scores import INFINITY, PROOF, WIN
from lostgames._engine.search import Search
from lostgames._errors import Error
from lostgames._play import referee
from lostgames._play.history import History
from lostgames._play.referee import MOVE_LIMIT, REPETITIONS, State
from lostgames.kit import Evaluation, Outcome
from lostgames.kit.solutions import Result

MAX_DEPTH = 100


class Choice:
    """A move, or several of one turn, and what is known about it so far."""

    def __init__(self, moves: Sequence[Any], state: State) -> None:
        self.moves = list(moves)
        self.state = state
        self.line = self.moves
        self.score: float = 0
        self.proven: Result | None = None
        self.settled = False
        """Whether searching it any further is useless."""
        self.played_out = False
        """Whether its score comes from a solitaire played to the end, which only a proof beats."""
        self.bias: float = 0
        """How much the player misjudges it."""

    @property
    def appeal(self) -> float:
        return self.score + (0 if abs(self.score) > PROOF else self.bias)

    @property
    def turns(self) -> int | None:
        """At most how many turns the winner needs, if a winner is proven."""
        return WIN - int(abs(self.score)) if abs(self.score) > PROOF else None

    def settle(self, score: float, *, proven: bool) -> None:
        self.score, self.settled = score, True
        self.proven = _result(score) if proven else None


class Root:
    """`choices` begins with the best so far, whenever the budget may run out."""

    def __init__(
        self,
        history: History,
        budget: Budget,
        *,
        margins: bool = False,
        evaluation: Evaluation[Any, Any] | None = None,
    ) -> None:
        if history.now.outcome:
            raise Error("There is nothing to analyse: the game is over.")
        self.rules = rules = history.rules
        self.game = history.terms.game
        self.budget = budget
        self.state = history.now.state
        self.evaluation = evaluation or evaluation_of(self.game, rules)
        self.sides = len(referee.sides(rules))
        self.depth = 0
        """How many turns deep every choice has been searched."""

        self.heedless = False
        """Whether its first look at a move forgets that others move next."""

        self.drawn: set[State] = set()
        """The positions that would draw the game by coming up once more."""
        self.moves_left = MOVE_LIMIT
        if not rules.always_ends:
            self.drawn = {at for at, n in history.occurrences.items() if n >= REPETITIONS - 1}
            self.moves_left -= history.now.played
        self.search = Search(
            self.evaluation,
            self.state[0],
            budget,
            drawn=[self.state, *self.drawn],
            moves_left=self.moves_left,
            margins=margins,
        )
        self.choices = [self.choice([move]) for move in history.legal.values()]

    def choice(self, moves: Sequence[Any]) -> Choice:
        choice = Choice(moves, self.after(self.state, moves))
        judged = referee.judge(self.rules, choice.state)
        if choice.state in self.drawn and not isinstance(judged, Outcome):
            judged = self.rules.repeated(choice.state)
        if isinstance(judged, Outcome):
            score = self.search.final(choice.state, judged, 1, 1, 0)
            choice.settle(score, proven=not self.search.margins)
        elif self.draws(choice.state, len(moves)):
            choice.settle(0, proven=not self.search.margins)
        return choice

    def draws(self, state: State, moves: int) -> bool:
        """Whether the house rules end an unfinished game that gets there in so many moves."""
        return state in self.drawn or moves >= self.moves_left

    def after(self, state: State, moves: Sequence[Any]) -> State:
        for move in moves:
            state = referee.advance(self.rules, state, move)
        return state

    def names(self, moves: Sequence[Any]) -> list[str]:
        return [referee.name(self.rules, move) for move in moves]

    @property
    def proven(self) -> Result | None:
        results = [choice.proven for choice in self.choices]
        if "win" in results:
            return "win"
        if None in results:
            return None
        return "draw" if "draw" in results else "loss"

    @property
    def decided(self) -> bool:
        """Whether a deeper search could no longer change the best choice."""
        best = self.choices[0]
        if best.proven == "win":
            # A quicker win would have shown by now.
            return self.depth >= (WIN - best.score - 1) * self.rules.seats
        return all(choice.settled or choice.proven for choice in self.choices)

    def sort(self) -> None:
        self.choices.sort(key=lambda choice: -choice.appeal)

    def put_proofs_in_order(self) -> None:
        """An interrupted search may have left a proven loss in front, or a proven win behind."""
        self.choices.sort(key=lambda choice: (choice.proven != "win", choice.proven == "loss"))

    def search_to(self, depth: int) -> Work[None]:
        while self.depth < depth and not self.decided:
            yield from self.deepen()

    def deepen(self) -> Work[None]:
        """Search a turn deeper, finding out no more about a choice than that another is better."""
        depth = self.depth + 1
        best, *others = self.choices
        yield from self.weigh(best, depth)
        for choice in others:
            bar = best.appeal - (0 if abs(best.score) > PROOF else choice.bias)
            if depth == 1 or (yield from self._deserves_weighing(choice, depth, bar)):
                yield from self.weigh(choice, depth)
                if choice.appeal > best.appeal:
                    best = choice
                    self.choices.remove(choice)
                    self.choices.insert(0, choice)
        if depth == 1:
            self.sort()
        self.depth = depth

    def weigh(self, choice: Choice, depth: int) -> Work[None]:
        """Find a choice's score and line, looking so many turns ahead."""
        if choice.settled:
            return
        guesses = self.search.guesses
        score = yield from self._score(choice, depth, -INFINITY, INFINITY)
        exact = self.search.guesses == guesses
        if abs(score) > PROOF:
            if choice.proven and abs(score) < abs(choice.score):
                return
            choice.proven, choice.settled = _result(score), exact
        elif choice.proven or (choice.played_out and not exact):
            return
        elif exact:
            choice.settle(score, proven=not self.search.margins)
        choice.score = score
        choice.line = choice.moves + self.search.line(choice.state, len(choice.moves))

    def _deserves_weighing(self, choice: Choice, depth: int, bar: float) -> Work[bool]:
        """Whether a choice may score above the bar, or is about to be proven."""
        if choice.settled or (choice.played_out and choice.score > bar):
            return True
        if choice.proven == "loss" and choice.score <= bar:
            return False
        guesses = self.search.guesses
        score = yield from self._score(choice, depth, bar, bar + 1)
        # Above the bar the score is only a floor, however low.
        if score < -PROOF and score <= bar and not choice.proven:
            choice.score, choice.proven = score, "loss"
            choice.line = choice.moves + self.search.line(choice.state, len(choice.moves))
        # A bound is not a score, and a draw is proven only when every choice has one.
        return score > bar or (self.search.guesses == guesses and score > -PROOF and bar < PROOF)

    def _score(self, choice: Choice, depth: int, alpha: float, beta: float) -> Work[float]:
        search, state, ply = self.search, choice.state, len(choice.moves)
        self.budget.nodes += 1
        if self.budget.pause_due():
            yield
            self.budget.resume()
        # An interrupted search leaves its path behind.
        search.path = {self.state, *self.drawn}
        if self.rules.mid_turn(state):
            return (yield from search.score(state, 1, depth, alpha, beta, ply, 0, 0))
        if depth > 1:
            return (yield from search.score(state, 1, depth - 1, alpha, beta, ply, 1, 0))
        search.guesses += 1
        if self.heedless:
            for _ in range((self.state[0] - state[0]) % self.rules.seats):
                state = self.rules.skip(state)
        return search.estimate(state)


def _result(score: float) -> Result:
    return "win" if score > 0 else "loss" if score < 0 else "draw"
