"""The turning point, if there is one, that a frame must not let its players miss."""

from lostgames._links.replay import Opened
from lostgames._play.history import History
from lostgames._show import narration
from lostgames._worker.game import forced


def event(opened: Opened, shown: History) -> str:
    """It outlasts the replies that follow by themselves, for a round, so long as it is true."""
    view, now = shown.terms.view, shown.now
    if now.outcome:
        return ""
    end = len(shown.steps) - 1
    starts = [at for at in shown.turn_starts() if at < end]
    for start in reversed(starts[-shown.rules.seats :]):
        before = shown.steps[start].state
        text = view.turning_point(before, shown.steps[end].state)
        if text and text == view.turning_point(before, now.state):
            return narration.named(shown, opened.display, text)
        if forced.chooses(opened._replace(history=shown), start):
            break
        end = start
    return ""
