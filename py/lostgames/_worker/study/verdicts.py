"""The engine's verdicts in words that claim no more than it knows."""

from collections.abc import Callable

from lostgames._engine.reviewer import Reviewed
from lostgames._engine.turning import Turning
from lostgames._engine.verdict import Verdict
from lostgames._play import referee
from lostgames._play.history import History
from lostgames._words import counted
from lostgames._worker.messages.advice import Badge

AS_ONE = "That takes all the others to be playing together."


def sides(history: History) -> int:
    return len(referee.sides(history.rules))


def in_words(verdict: Verdict) -> str:
    if not verdict.proven:
        return f"an estimated {_percent(verdict)} chance"
    within = verdict.turns and verdict.proven != "draw"
    return f"a proven {verdict.proven}" + (
        f" within {counted(verdict.turns or 0, 'turn')}" if within else ""
    )


def standing(verdicts: list[Verdict]) -> str:
    """Of the position, from the verdicts on its moves. One that is unproven might still win."""
    if verdicts[0].proven == "draw" and not all(verdict.proven for verdict in verdicts):
        return "at least a draw"
    return in_words(verdicts[0])


def badge(verdict: Verdict) -> Badge:
    if verdict.proven:
        turns = "" if verdict.proven == "draw" else verdict.turns or ""
        text = f"{verdict.proven[0].upper()}{turns}"
    else:
        text = _percent(verdict)
    return {
        "move": verdict.move,
        "kind": verdict.proven or "estimate",
        "text": text,
        "words": in_words(verdict),
    }


def criticism(turn: Reviewed, better: str) -> str:
    """What was wrong with a marked turn. It is certain only if both verdicts are proofs."""
    before, after = in_words(turn.before), in_words(turn.after)
    if turn.after.proven and not turn.before.proven:
        # What it leaves is beyond doubt. The doubt is whether anything else would have held.
        return f"that leaves {after}. The best try was {better}, with {before}."
    hedge = "a" if turn.after.proven else "probably a"
    return f"{hedge} {turn.mark}, leaving {after}. Better was {better}, with {before}."


def story(
    history: History, found: Turning, name: Callable[[int], str], number: Callable[[Reviewed], int]
) -> str:
    """How the game was decided, in a sentence or two."""
    outcome, turn = history.now.outcome, found.turn
    drawn = outcome and not outcome.winners
    parts = ["The game was drawn."] if drawn else [] if outcome else ["The game is not over."]
    if found.kind == "gave up":
        parts.append(f"{name(found.seat)} resigned, though the computer had not found it lost.")
    elif turn:
        who, move = name(found.seat), f"move {number(turn)}"
        if found.kind == "win let go":
            parts.append(f"{who} had a proven win as late as {move}.")
        elif found.kind == "turned":
            sure = turn.before.proven and turn.after.proven
            parts.append(
                f"It {'turned' if sure else 'seems to have turned'} against {who} at {move}."
            )
        elif found.kind == "drifted":
            parts.append("The computer finds no one move to blame.")
            parts.append(f"It last gave {who} a fair chance at {move}.")
        elif turn.before.proven == ("loss" if turn.seat == found.seat else "win"):
            parts.append(f"For {who} the game was lost from the start: that is proven.")
        else:
            parts.append(f"For {who} the game looks lost from the start, but that is an estimate.")
        if sides(history) > 2:
            parts.append(AS_ONE)
    elif drawn:
        parts.append("The computer found no forced win at any point.")
    return " ".join(parts)


def _percent(verdict: Verdict) -> str:
    """Never 0 or 100, which would read as certainty."""
    return f"{min(max(round(100 * verdict.chance), 1), 99)}%"
