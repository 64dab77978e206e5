"""The public face of a game in progress."""

import warnings
from collections.abc import Callable, Hashable, Mapping, Sequence
from random import Random

from lostgames._catalogue import finder
from lostgames._errors import Error, MalformedMoveError, MoveError, NoteError, OptionError
from lostgames._links.display import Display
from lostgames._links.notes import Notebook
from lostgames._links.replay import NO_NOTES, Opened
from lostgames._play import setups
from lostgames._play.history import History
from lostgames._play.lines import side_lines_after
from lostgames._play.notes import BLANK, Moves, Note
from lostgames._play.terms import Terms
from lostgames._words import quoted
from lostgames.kit import Game, Outcome


class Match:
    """One game being played. Get one from `new` or `load`; a refused call changes nothing."""

    def __init__(self, opened: Opened) -> None:
        if not isinstance(opened, Opened):
            raise Error("A match comes from lostgames.new or lostgames.load.")
        self._settled = opened._replace(display=Display(names=opened.display.names), lost_notes="")
        self._history = opened.history
        # To put all the notes in order after each would make adding them quadratic.
        self._written: dict[Moves, Note] = {}
        self._notebook: Notebook | None = None

    @property
    def _opened(self) -> Opened:
        if self._written:
            self._settled = self._settled._replace(notes=self._book().notes())
            self._written = {}
        return self._settled

    def _book(self) -> Notebook:
        self._notebook = self._notebook or Notebook(
            self._history, {**self._settled.notes, **self._written}
        )
        return self._notebook

    @property
    def game(self) -> str:
        """The game's slug."""
        return self._history.terms.game.slug

    @property
    def options(self) -> dict[str, str]:
        """The value of every option, spelled as in a link."""
        return dict(self._history.terms.options)

    @property
    def seats(self) -> int:
        """How many play."""
        return self._history.rules.seats

    @property
    def names(self) -> list[str]:
        """Each seat's player: the name in the link or record, or else the game's, as "White"."""
        named, view = self._opened.display.name, self._history.terms.view
        return [named(seat) or view.seat_name(seat) for seat in range(1, self.seats + 1)]

    @property
    def places(self) -> list[str]:
        """Everywhere on the board that a piece can stand."""
        return sorted(self._history.rules.places)

    @property
    def key(self) -> Hashable:
        """The position, for a set or a dict: equal however it was reached. Do not store it."""
        return self.game, tuple(self._history.terms.chosen.items()), self._history.now.state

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
        """Every legal move, sorted; empty when the game is over.

        >>> new("lines-of-action").legal_moves()[:2]
        ['b1-b3', 'b1-d3']
        """
        self._history.terms.need_rules()
        return sorted(self._history.legal)

    def play(self, move: str) -> None:
        """Make a move or, with two seats, "resign", "offer" a draw or "accept" one.

        >>> match = new("lines-of-action")
        >>> match.play("b1-b3")
        >>> match.moves, match.turn
        (['b1-b3'], 2)
        """
        if not isinstance(move, str):
            raise MalformedMoveError(f"A move is text, not {type(move).__name__}.")
        move = move.strip().lower()
        self._change(lambda history: history.play(move), move)

    def undo(self) -> None:
        """Take back one move, which in a multiple jump is one hop. It cannot cross a reveal.

        >>> match = load("b1-b3 h2-f2", game="lines-of-action")
        >>> match.undo()
        >>> match.moves
        ['b1-b3']
        """
        if self._history.just_revealed():
            raise MoveError("The sheets have been revealed, so they cannot be taken back.")
        self._change(History.undo)

    def _change(self, change: Callable[[History], None], *added: str) -> None:
        """Notes stay with their moves, on the main line or off it, and must still fit."""
        paths = [*self._settled.notes, *self._written]
        line = (*self.moves, *added) if paths else ()
        if any(len(path) >= len(line) and path[: len(line)] == line for path in paths):
            trial = self._history.copy()
            change(trial)
            notes = self._opened._replace(history=trial).noting(self._opened.notes).notes
            self._settled, self._notebook = self._opened._replace(notes=notes), None
        change(self._history)

    def copy(self) -> "Match":
        """The same game, to be played on separately.

        >>> match = new("lines-of-action")
        >>> match.copy().play("b1-b3")
        >>> match.moves
        []
        """
        return Match(self._opened._replace(history=self._history.copy()))

    def note(self, after: int | Sequence[str] | None = None) -> Note:
        """What is said now, or `after` so many moves, or after these moves from the start.

        >>> load("b1-b3 {Quiet.} h2-f2", game="lines-of-action").note(after=1).comment
        'Quiet.'
        """
        return self._note(self._legal_path(after))

    def _note(self, path: Moves) -> Note:
        return self._written.get(path) or self._settled.notes.get(path, BLANK)

    def annotate(
        self,
        comment: str | None = None,
        *,
        mark: str | None = None,
        rings: str | None = None,
        arrows: str | None = None,
        letters: str | None = None,
        after: int | Sequence[str] | None = None,
    ) -> None:
        """Change the parts of a note that are given; "" removes one.

        >>> match = load("b1-b3 h2-f2", game="lines-of-action")
        >>> match.annotate("Too slow.", mark="?!", arrows="h2-f2")
        >>> match.note().mark
        '?!'
        """
        self._annotate(self._path(after), (comment, mark, rings, arrows, letters))

    def _annotate(self, path: Moves, parts: Sequence[str | None]) -> None:
        given = zip(parts, self._note(path), strict=True)
        note = Note(*(old if new is None else new for new, old in given))
        book, self._notebook = self._book(), None
        self._written[path] = book.write(path, note)
        self._notebook = book  # Only now, since a refusal spoils it.

    def side_lines(self, after: int | Sequence[str] | None = None) -> list[list[str]]:
        """The moves of each side line that begins there.

        >>> load("1. b1-b3 h2-f2 (1... h4-f4)", game="lines-of-action").side_lines(after=1)
        [['h4-f4']]
        """
        found = side_lines_after(self._book().tree.commentary({}), self._legal_path(after))
        return [[move for turn in line for move in turn.moves] for line in found]

    def add_side_line(self, moves: Sequence[str], after: int | Sequence[str] | None = None) -> None:
        """Whole turns that might have been played there.

        >>> match = load("b1-b3 h2-f2", game="lines-of-action")
        >>> match.add_side_line(["h4-f4", "c1-c3"], after=1)
        >>> match.side_lines(after=1)
        [['h4-f4', 'c1-c3']]
        """
        self._annotate(self._path([*self._path(after), *_moves(moves)]), (None,) * len(BLANK))

    def without_notes(self) -> "Match":
        """A copy of the main line alone.

        >>> load("b1-b3 {Quiet.}", game="lines-of-action").without_notes().note().comment
        ''
        """
        return Match(self._opened._replace(history=self._history.copy(), notes=NO_NOTES))

    def _path(self, after: int | Sequence[str] | None) -> Moves:
        main = tuple(self._history.moves)
        if after is None or isinstance(after, int):
            if not 0 <= (after or 0) <= len(main):
                raise NoteError(f"after must be from 0 to {len(main)} moves, not {after}.")
            return main[:after]
        # Without rules a move has several spellings, and a note is kept under the game's own.
        return self._legal_path(after) if self._history.terms.free else _moves(after)

    def _legal_path(self, after: int | Sequence[str] | None) -> Moves:
        if after is None or isinstance(after, int):
            return self._path(after)
        return tuple(self._history.along(_moves(after)).moves)

    def link(self, base: str = "", *, picture: bool = False) -> str:
        """The game as a fragment, after the site's address if given. It omits secret sheets.

        With `picture` it is longer, and the site shows its position before Python has loaded.

        >>> new("torus").link("https://games.example/")
        'https://games.example/#v=1&check=0b9092&game=torus'
        """
        from lostgames._show.picture.key import with_picture

        if not isinstance(base, str):
            raise Error(f"base must be the site's address, not {quoted(base)}.")
        return base.partition("#")[0] + (
            with_picture(self._opened) if picture else self._opened.link()
        )

    def record(self, format: str = "text") -> str:
        """The game as text to keep. Lines of Action also has "sgf", and "fen" for the position.

        >>> match = load("b1-b3 h2-f2", game="lines-of-action")
        >>> load(match.record()) == match
        True
        """
        from lostgames import _records

        public = self._history.until(self._history.revealed())
        return _records.write(self._opened._replace(history=public), format)

    def svg(
        self, *, caption: str = "", marks: str = "", arrows: str = "", flip: bool = False
    ) -> str:
        """The position as a diagram, with its note's drawings: what `lostgames svg` prints.

        >>> new("siege").svg(marks="c3 d4", arrows="d5-d6")[:4]
        '<svg'
        """
        from lostgames._show import svg

        for name, text in (("caption", caption), ("marks", marks), ("arrows", arrows)):
            if not isinstance(text, str):
                raise Error(f"{name} must be text, not {quoted(text)}.")
        display = self._opened.display._replace(flip=bool(flip))
        drawings = svg.drawings(self._opened.note(), marks, arrows)
        return svg.in_ascii(svg.diagram(self._history, display, drawings, caption=caption))

    def png(
        self,
        *,
        width: int = 1200,
        caption: str = "",
        marks: str = "",
        arrows: str = "",
        flip: bool = False,
    ) -> bytes:
        """The same diagram, so many pixels wide: what `lostgames png` writes.

        >>> new("siege").png(width=100)[1:4]
        b'PNG'
        """
        from lostgames._show.png import png

        if type(width) is not int or not 100 <= width <= 4_000:
            raise Error(f"width must be a whole number from 100 to 4,000, not {quoted(width)}.")
        drawn = self.svg(caption=caption, marks=marks, arrows=arrows, flip=flip)
        # A caption may be in a script that our own font lacks.
        return png(drawn, width, system_fonts=True)

    def __eq__(self, other: object) -> bool:
        """The same moves from the same start, whatever the names and notes. See also `key`."""
        if not isinstance(other, Match):
            return NotImplemented
        return self._history.terms.pairs == other._history.terms.pairs and self.moves == other.moves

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
        return self.svg()

    def __repr__(self) -> str:
        return f"lostgames.load({self.link()!r})"


def new(game: str | Game, *, seed: int | str | None = None, **options: object) -> Match:
    """Start a game. `seed` fixes a random deal; `setup=` and `turn=` start from a position.

    >>> new("focus", players=3).names
    ['Red', 'Green', 'Blue']
    """
    if not isinstance(seed, int | str | None):
        raise OptionError(f"seed must be a whole number or text, not {quoted(seed)}.")
    given = {key: _spelled(value) for key, value in options.items() if value is not None}
    found = finder.find(game.slug if isinstance(game, Game) else game)
    return Match(Opened(History(Terms(found, given, Random(seed)))))


def load(text: str | bytes, game: str | Game | None = None) -> Match:
    """Open a link, its fragment or a record. A bare list of moves also needs its `game`.

    >>> load("#game=lines-of-action&moves=b1-b3.h2-f2").moves
    ['b1-b3', 'h2-f2']
    """
    from lostgames import _records

    return _whole(_records.read(text, game.slug if isinstance(game, Game) else game))


def load_all(text: str | bytes, game: str | Game | None = None) -> list[Match]:
    """Every game in a text or a file, as `load` would give each.

    >>> [match.game for match in load_all(new("siege").record() + "\\n" + new("torus").record())]
    ['siege', 'torus']
    """
    from lostgames import _records

    games = _records.every_game(text, game.slug if isinstance(game, Game) else game)
    return list(map(_whole, _records.open_all(games)))


def _whole(opened: Opened) -> Match:
    if opened.undamaged().lost_notes:
        warnings.warn(opened.lost_notes, stacklevel=3)
    return Match(opened)


def _moves(moves: Sequence[str]) -> Moves:
    if not isinstance(moves, list | tuple) or not all(isinstance(move, str) for move in moves):
        raise NoteError(f'Give a list of moves, such as ["b1-b3"], not {quoted(moves)}.')
    return tuple(move.strip().lower() for move in moves)


def _spelled(value: object) -> str:
    """An option's value as a link would spell it."""
    if isinstance(value, Mapping):
        return setups.write_piles(value)
    if isinstance(value, list | tuple):
        return ".".join(map(str, value))
    return str(value)
