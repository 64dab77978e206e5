"""The public face of a game in progress."""

from collections.abc import Mapping
from random import Random

from lostgames._catalogue import finder
from lostgames._errors import Error, MalformedMoveError, MoveError, OptionError
from lostgames._links.display import Display
from lostgames._links.replay import Opened
from lostgames._play import setups
from lostgames._play.history import History
from lostgames._play.terms import Terms
from lostgames._words import quoted
from lostgames.kit import Outcome


class Match:
    """One game being played. Get one from `new` or `load`; a refused call changes nothing."""

    def __init__(self, opened: Opened) -> None:
        if not isinstance(opened, Opened):
            raise Error("A match comes from lostgames.new or lostgames.load.")
        self._opened = opened._replace(display=Display(names=opened.display.names))
        self._history = opened.history

    @property
    def game(self) -> str:
        """The game's slug."""
        return self._history.terms.game.slug

    @property
    def options(self) -> dict[str, str]:
        """The value of every option, spelled as in a link."""
        return dict(self._history.terms.options)

    @property
    def moves(self) -> list[str]:
        """The moves so far."""
        return self._history.moves

    @property
    def turn(self) -> int | None:
        """The seat to move, counted from 1; None when the game is over."""
        return None if self.outcome else int(self._history.now.state[0])

    @property
    def position(self) -> dict[str, str]:
        """The pile on each occupied place, bottom piece first."""
        return dict(sorted(self._history.rules.position(self._history.now.state).items()))

    @property
    def scores(self) -> list[int] | None:
        """Each seat's points, or None in a game without them."""
        scores = self._history.rules.scores(self._history.now.state)
        return None if scores is None else list(scores)

    @property
    def outcome(self) -> Outcome | None:
        """Who won and why; None while play goes on."""
        return self._history.now.outcome

    def legal_moves(self) -> list[str]:
        """Every legal move, sorted; empty when the game is over."""
        return sorted(self._history.legal)

    def play(self, move: str) -> None:
        """Make a move or, with two seats, "resign", "offer" a draw or "accept" one."""
        if not isinstance(move, str):
            raise MalformedMoveError(f"A move is text, not {type(move).__name__}.")
        self._history.play(move.strip().lower())

    def undo(self) -> None:
        """Take back one move, which in a multiple jump is one hop. It cannot cross a reveal."""
        if self._history.just_revealed():
            raise MoveError("The sheets have been revealed, so they cannot be taken back.")
        self._history.undo()

    def copy(self) -> "Match":
        """The same game, to be played on separately."""
        return Match(self._opened._replace(history=self._history.copy()))

    def link(self, base: str = "", *, picture: bool = False) -> str:
        """The game as a fragment, after the site's address if given. It omits secret sheets.

        With `picture` it is longer, and the site shows its position before Python has loaded.
        """
        from lostgames._show.pictured import pictured

        if not isinstance(base, str):
            raise Error(f"base must be the site's address, not {quoted(base)}.")
        return base.partition("#")[0] + (pictured(self._opened) if picture else self._opened.link())

    def record(self, format: str = "text") -> str:
        """The game as text to keep. Lines of Action also has "sgf", and "fen" for the position."""
        from lostgames import _records

        public = self._history.until(self._history.revealed())
        return _records.write(self._opened._replace(history=public), format)

    def __copy__(self) -> "Match":
        return self.copy()

    def __deepcopy__(self, memo: object) -> "Match":
        return self.copy()

    def __reduce__(self) -> tuple[object, ...]:
        return load, (self._opened.link(secrets=True),)

    def __str__(self) -> str:
        """A text board, fit for e-mail."""
        from lostgames._show import text_board

        return text_board.board(self._history, self._opened.display)

    def _repr_svg_(self) -> str:
        """The board as a notebook shows it."""
        from lostgames._show import svg

        return svg.diagram(self._history, self._opened.display)

    def __repr__(self) -> str:
        return f"lostgames.load({self.link()!r})"


def new(game: str, *, seed: int | str | None = None, **options: object) -> Match:
    """Start a game. `seed` fixes a random deal; `setup=` and `turn=` start from a position."""
    if not isinstance(seed, int | str | None):
        raise OptionError(f"seed must be a whole number or text, not {quoted(seed)}.")
    given = {key: _spelled(value) for key, value in options.items() if value is not None}
    return Match(Opened(History(Terms(finder.find(game), given, Random(seed)))))


def load(text: str | bytes, game: str | None = None) -> Match:
    """Open a link, its fragment or a record. A bare list of moves also needs its `game`."""
    from lostgames import _records

    opened = _records.read(text, game)
    if opened.damage:
        raise opened.damage
    return Match(opened)


def _spelled(value: object) -> str:
    """An option's value as a link would spell it."""
    if isinstance(value, Mapping):
        return setups.write_piles(value)
    if isinstance(value, list | tuple):
        return ".".join(map(str, value))
    return str(value)
