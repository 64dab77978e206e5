"""Every way in which input can be refused."""


class Error(ValueError):
    """Bad input. The message names the cause, and nothing has been changed."""


class OptionError(Error):
    """A game, an option or an option's value that does not exist."""


class SetupError(Error):
    """A set-up position that the game cannot have."""


class LinkError(Error):
    """A link that is damaged, too long, or from a later release."""


class RecordError(Error):
    """A record that is damaged, too large, or of a kind that cannot be read or written."""


class MoveError(Error):
    """A move that cannot be played or taken back."""


class MalformedMoveError(MoveError):
    """Text that is not written like a move."""


class IllegalMoveError(MoveError):
    """A well-written move that the position does not allow."""


class NoteError(Error):
    """A comment, mark or side line that is badly written, out of place or past a limit."""
