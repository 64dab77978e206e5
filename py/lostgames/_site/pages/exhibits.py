"""The position that stands for a game on the shelf and in link previews."""

from functools import cache
from random import Random

from lostgames._catalogue.parts import evaluation_of
from lostgames._play.history import History
from lostgames._play.terms import Terms
from lostgames._show.scene import Scene, scene
from lostgames.kit import Game


@cache
def exhibit(game: Game) -> Scene:
    """A little way into a game, since an opening can be an empty board."""
    random = Random(game.slug)
    history = History(Terms.default(game, random))
    for _ in range(game.exhibit_moves):
        # A game that chooses its own moves does so because random ones would do nothing.
        chosen = evaluation_of(game, history.rules).choose(history.now.state, 3, random)
        if chosen is not None:
            history.play(history.rules.name(chosen))
        else:
            # Words such as "away" would hurry the game to its end.
            on_board = [move for move in sorted(history.legal) if move[-1].isdigit()]
            history.play(random.choice(on_board or sorted(history.legal)))
        if history.now.outcome:
            history.undo()
    return scene(history, traces=False)
