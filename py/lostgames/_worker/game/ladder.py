"""A visitor against the computer: its level, how an ending is put to him, and what comes next."""

from lostgames._links.display import LEVEL_NAMES
from lostgames._links.replay import Opened
from lostgames._show import narration
from lostgames._words import counted
from lostgames._worker.game.change import Change
from lostgames._worker.game.frame import undo_point
from lostgames._worker.messages.actions import Offer, Progress

GENTLE = 1
"""Up to this level, a move that loses at once may be taken back with a word of why."""


def visitor(game: Opened) -> int:
    """His seat, if the computer plays and the people are all on one side; or 0."""
    rules, computer = game.history.rules, game.display.computer
    people = [seat for seat in range(1, rules.seats + 1) if seat not in computer]
    return people[0] if computer and len(set(map(rules.side, people))) == 1 else 0


def verdict(game: Opened) -> str:
    """Who won, if that is on show and can be said to the visitor; or ""."""
    seat, outcome = visitor(game), game.history.now.outcome
    if not (seat and outcome and outcome.winners) or game.display.at is not None:
        return ""
    if seat not in outcome.winners:
        return f"You lose. {narration.verdict(game.history, game.display)}"
    return "You win!" if _won(game) else "You share the win."


def give_level(change: Change) -> None:
    """If the link names none, the computer plays at the visitor's own, which is at first 0."""
    game, display = change.game, change.game.display
    if display.computer and display.level is None:
        level = change.context["levels"].get(game.history.terms.game.slug, 0)
        change.game = game._replace(display=display._replace(level=level))


def rank(change: Change) -> None:
    """A win counts at the easiest level that played, and only from the usual start."""
    history, display, tab = change.game.history, change.game.display, change.tab
    if not display.computer or display.level is None:
        tab["ranked"] = False
        return
    fresh = all(history.mover(at) in display.computer for at in range(len(history.moves)))
    if fresh or change.arrival:
        tab["level"], tab["ranked"] = display.level, fresh and not history.terms.setup
    elif display.computer != change.before.display.computer:
        tab["ranked"] = False
    tab["level"] = min(tab["level"], display.level)


def climb(change: Change, level_before: int | None) -> Progress:
    """What is to be remembered of this action."""
    game, tab = change.game, change.tab
    history, slug, level = game.history, game.history.terms.game.slug, game.display.level
    progress: Progress = {}
    if not game.display.computer or level is None:
        return progress
    if level != level_before and change.cause != "open":
        progress["levels"] = {slug: level}
    if history.now.outcome and not change.before.history.now.outcome and visitor(game):
        progress["done"] = ["welcome", *([f"{tab['daily']} deal"] if tab["daily"] else [])]
        if _won(game) and tab["ranked"]:
            progress["beaten"] = {slug: tab["level"]}
    return progress


def offers(game: Opened, daily: bool) -> list[Offer]:
    """For a game that is over, the likeliest first."""
    history, seat, level = game.history, visitor(game), game.display.level or 0
    if not (outcome := history.now.outcome):
        return []
    lost = bool(seat and outcome.winners and seat not in outcome.winners)
    rematch: Offer = {"label": "Rematch", "does": "play"}
    # Beside another way to play again, it must say how it differs.
    swap: Offer = {"label": "Swap seats", "does": "play"}
    share: Offer = {"label": "Share result", "does": "share"}
    review: list[Offer] = [{"label": "Where it turned" if lost else "Review", "does": "review"}]
    review *= len(history.turn_starts()) > 2 and history.terms.can["open"]
    if seat and (daily or (_won(game) and level + 1 == len(LEVEL_NAMES))):
        return [share, rematch, *review]
    if seat and _won(game):
        harder = LEVEL_NAMES[level + 1]
        return [{"label": f"Play {harder}", "does": "play", "level": level + 1}, share, swap]
    if not lost:
        return [rematch, *review]
    label = f"Try {LEVEL_NAMES[level - 1]}" if level else "Try again"
    easier: Offer = {"label": label, "does": "play", "level": max(level - 1, 0)}
    if level <= GENTLE and _threw_it_away(game, seat):
        return [{"label": "Take it back", "does": "undo"}, easier, *review]
    return [easier, *review, swap]


def _threw_it_away(game: Opened, seat: int) -> bool:
    """Whether the turn that lost was his, and he could have made one that did not."""
    history, start = game.history, game.history.latest_turn()
    if history.resigner() or history.mover(start) != seat or undo_point(game) is None:
        return False
    before = history.until(start)
    ends = (before.along([*before.moves, move]).now.outcome for move in before.legal)
    return any(not end or not end.winners or seat in end.winners for end in ends)


def result(game: Opened, level: int) -> str:
    """A finished game in a line that gives none of its moves away."""
    history, seat = game.history, visitor(game)
    winners = history.now.outcome.winners if history.now.outcome else ()
    deed = "beat" if _won(game) else "lost to" if winners and seat not in winners else "tied with"
    if scores := history.rules.scores(history.now.state):
        others = (points for at, points in enumerate(scores, 1) if at in game.display.computer)
        margin = f", {scores[seat - 1]} to {max(others)}"
    else:
        turns = sum(history.mover(at) == seat for at in history.turn_starts()[:-1])
        margin = f" in {counted(turns, 'move')}"
    return f"I {deed} {LEVEL_NAMES[level]}{'' if history.resigner() else margin}."


def _won(game: Opened) -> bool:
    outcome, rules = game.history.now.outcome, game.history.rules
    return bool(outcome and set(map(rules.side, outcome.winners)) == {rules.side(visitor(game))})
