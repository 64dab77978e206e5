"""Alpha-beta search of one position, for one side against all others together.

Scores beyond PROOF are proofs, whatever shortcuts were taken: a repetition is only an estimate,
and a position with moves left untried is never scored as lost. A proof holds whatever path
leads to it, since the shortest win meets no position twice. Only the move limit can undo that.
"""

from collections import defaultdict
from collections.abc import Iterable
from typing import Any

from lostgames._engine.budget import NODES_BETWEEN_CHECKS, Budget, Work
from lostgames._engine.scores import INFINITY, PROOF, SURE, WIN
from lostgames._engine.table import COMPLETE, Table
from lostgames._play import referee
from lostgames._play.referee import MOVE_LIMIT, PASS, State
from lostgames.kit import Outcome
from lostgames.kit.evaluation import Evaluation

MAX_PLY = 150
"""Keeps well inside the recursion limit, and the smaller stack of WebAssembly."""
NEAR_LIMIT = 2 * MAX_PLY
"""With fewer moves left, a win that the table lends to a longer path might come too late."""
FULL_DEPTH_MOVES = 3
"""Later moves are first searched a turn less deep, and much later ones two turns less."""
MUCH_LATER = 10
AMPLE = (0, 10, 70, 130)
"""With so many turns left to search, the mover's lead is taken on trust if it is this much more
than he needs."""


class Search:
    """What is learned about positions while choosing one move."""

    def __init__(
        self,
        evaluation: Evaluation[Any, Any],
        seat: int,
        budget: Budget,
        *,
        drawn: Iterable[State] = (),
        moves_left: int = MOVE_LIMIT,
        margins: bool = False,
    ) -> None:
        """Reaching one of `drawn`, or playing `moves_left` moves, draws the game.

        With `margins`, a finished game is only estimated, by its points, and nothing is proven.
        """
        self.rules = rules = evaluation.rules
        self.evaluation = evaluation
        self.seat = seat
        self.budget = budget
        self.margins = margins
        self.last_ply = min(moves_left, MAX_PLY)
        self.dated = moves_left < NEAR_LIMIT
        """Whether the table tells positions apart by how many moves led to them."""
        self.signs = [0] + [
            1 if rules.side(other) == rules.side(seat) else -1
            for other in range(1, rules.seats + 1)
        ]
        self.table = Table()
        self.path = set(drawn)
        self.guesses = 0
        """Rises whenever a score rests on an estimate, a repetition or an untried move."""
        self.killers: list[Any] = [None] * (MAX_PLY + 1)
        self.cutoffs: list[dict[Any, int]] = [defaultdict(int) for _ in self.signs]

    def final(self, state: State, outcome: Outcome, sign: int, mine: int, theirs: int) -> float:
        """A finished game's score for one team, after so many turns by it and by the other."""
        if self.margins:
            return sign * self.estimate(state)
        if not outcome.winners:
            return 0
        return WIN - mine if (self.seat in outcome.winners) == (sign > 0) else theirs - WIN

    def estimate(self, state: State) -> float:
        return max(-SURE, min(SURE, self.evaluation.value(state, self.seat)))

    def score(
        self,
        state: State,
        sign: int,
        depth: int,
        alpha: float,
        beta: float,
        ply: int,
        mine: int,
        theirs: int,
    ) -> Work[float]:
        """Like `search`, but for the team with this sign whether or not it is to move."""
        if self.signs[state[0]] == sign:
            return (yield from self.search(state, depth, alpha, beta, ply, mine, theirs))
        return -(yield from self.search(state, depth, -beta, -alpha, ply, theirs, mine))

    def search(
        self, state: State, depth: int, alpha: float, beta: float, ply: int, mine: int, theirs: int
    ) -> Work[float]:
        """The score for the team to move, looking `depth` turns ahead, in a state with no outcome.

        A score at or below `alpha` is only an upper bound; at or above `beta`, a lower bound.
        `mine` and `theirs` count the turns that each team has had since the root.
        """
        budget = self.budget
        if budget.pause_due():
            yield
            budget.resume()
        if WIN - mine <= alpha:
            return alpha
        if theirs - WIN >= beta:
            return beta

        first = None
        key = (state, ply) if self.dated else state
        if entry := self.table.recall(key, mine, theirs):
            searched, lower, upper, first = entry
            if (lower > PROOF and lower >= beta) or (upper < -PROOF and upper <= alpha):
                return lower if lower >= beta else upper
            if searched >= depth and (lower >= beta or upper <= alpha or lower == upper):
                self.guesses += searched != COMPLETE
                return lower if lower >= beta else upper

        rules = self.rules
        signs = self.signs
        sign = signs[state[0]]
        guesses = self.guesses
        play = rules.play
        if legal := rules.moves(state):
            moves = self._ordered(state, legal, depth, ply, first)
        elif isinstance(stuck := referee.without_moves(rules, state), Outcome):
            return self.final(state, stuck, sign, mine, theirs)
        else:
            moves, play = [PASS], self._pass
        if ply >= self.last_ply:
            self.guesses += 1
            return 0

        outcome, mid_turn, value = rules.outcome, rules.mid_turn, self.evaluation.value
        path, seat = self.path, self.seat
        path.add(state)
        floor = alpha
        best: float = -INFINITY
        tried = 0
        for move in moves:
            after = play(state, move)
            tried += 1
            if not tried % NODES_BETWEEN_CHECKS and budget.pause_due():
                yield
                budget.resume()
            if ended := outcome(after):
                score = self.final(after, ended, sign, mine + 1, theirs)
            elif after in path:
                self.guesses += 1
                winners = rules.repeated(after).winners
                score = sign * (SURE if seat in winners else -SURE) if winners else 0
            elif mid_turn(after):
                score = yield from self.search(after, depth, alpha, beta, ply + 1, mine, theirs)
            elif depth <= 1:
                # Most nodes are these, so they cost no call of their own.
                self.guesses += 1
                score = sign * value(after, seat)
                if not -SURE <= score <= SURE:
                    score = SURE if score > 0 else -SURE
            else:
                # Expect a later move to be worse, and look properly only if it is not.
                left = depth - 1
                if depth > 2 and tried > FULL_DEPTH_MOVES and -PROOF < alpha < PROOF:
                    left -= 2 if depth > 3 and tried > MUCH_LATER else 1
                bar = alpha + 1 if tried > 1 else beta
                trusted = False
                if left < len(AMPLE) and -SURE < bar - 2 < alpha < SURE:
                    ahead = signs[after[0]] * sign
                    score = sign * value(after, seat) - ahead * AMPLE[left]
                    trusted = score >= beta if ahead > 0 else score <= alpha
                if trusted:
                    self.guesses += 1
                    if not -SURE <= score <= SURE:
                        score = SURE if score > 0 else -SURE
                else:
                    where = ply + 1, mine + 1, theirs
                    score = yield from self.score(after, sign, left, alpha, bar, *where)
                    if score > alpha and (left < depth - 1 or (tried > 1 and score < beta)):
                        score = yield from self.score(after, sign, depth - 1, alpha, beta, *where)
            if score > best:
                best = score
                if score > alpha:
                    alpha, first = score, move
                    if score >= beta:
                        self.killers[ply] = move
                        self.cutoffs[state[0]][move] += depth * depth
                        break
        path.discard(state)
        budget.nodes += tried

        if best < beta and len(moves) < len(legal):
            self.guesses += 1
            best = max(best, -SURE)
        self.table.store(
            key,
            COMPLETE if self.guesses == guesses else depth,
            best if best > floor else -INFINITY,
            best if best < beta else INFINITY,
            first,
            mine,
            theirs,
        )
        return best

    def _ordered(self, state: State, legal: Any, depth: int, ply: int, first: Any) -> list[Any]:
        """The best move last time, then the latest to refute a sibling, then the game's choice."""
        moves = sorted(legal, key=self.cutoffs[state[0]].__getitem__, reverse=True)
        moves = self.evaluation.candidates(state, moves, depth)
        for move in (self.killers[ply], first):
            if move is not None and move in moves:
                moves.remove(move)
                moves.insert(0, move)
        return moves

    def _pass(self, state: State, move: Any) -> State:
        return referee.advance(self.rules, state, PASS)

    def line(self, state: State, ply: int) -> list[Any]:
        """The best moves from here, as far as the table remembers them."""
        moves: list[Any] = []
        seen = set()
        while state not in seen:
            entry = self.table.recall((state, ply + len(moves)) if self.dated else state, 0, 0)
            if entry is None or (move := entry[3]) is None:
                break
            seen.add(state)
            moves.append(move)
            state = referee.advance(self.rules, state, move)
        return moves
