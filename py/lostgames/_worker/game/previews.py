"""What each legal move would do. It is asked for after a frame is shown, so as not to slow that."""

from lostgames._play import referee
from lostgames._show import effects, narration
from lostgames._worker.messages.actions import About, Preview, Previews
from lostgames._worker.recent import open_game

__all__ = ["foresee"]


def foresee(request: About) -> Previews:
    opened = open_game(request["link"])
    history = opened.shown()
    rules, view, state = history.rules, history.terms.view, history.now.state
    before = rules.position(state)
    previews: dict[str, Preview] = {}
    for name, move in history.legal.items():
        after = referee.advance(rules, state, move)
        effect = effects.effect(before, name, rules.position(after), rules.height)
        if words := effects.in_words(view, state, name, after, [effect]):
            words = narration.named(history, opened.display, words)
            previews[name] = {"taken": sorted(effect.taken), "words": words}
    return {"moves": previews}
