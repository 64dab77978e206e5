"""Words under a picture, on a longer frame so that they can be read on any background."""

from lostgames._errors import Error
from lostgames._show.scene import Scene
from lostgames.kit import box, text

LONGEST = 500
_LEADING = 1.35


def captioned(picture: Scene, caption: str, note: str = "", unseen: str = "") -> Scene:
    if len(caption) > LONGEST:
        raise Error(f"The caption has {len(caption):,} characters; the limit is {LONGEST}.")
    width, bottom = picture["width"], picture["height"]
    lines = []
    for words, size in ((unseen, width / 30), (caption, width / 27), (note, width / 48)):
        for line in _wrapped(words, 0.94 * width / size):
            lines.append(text(width / 2, bottom + size * _LEADING / 2, line, size, "label"))
            bottom += size * _LEADING
    if not lines:
        return picture
    height = round(bottom + width / 50, 3)
    plate = box(width / 2, height / 2, width, height, "frame", corner=width / 40)
    under, over = [plate, *picture["under"]], [*picture["over"], *lines]
    return {**picture, "height": height, "under": under, "over": over}


def _wrapped(words: str, room: float) -> list[str]:
    """Lines of at most `room` ems. A word that is longer than a line is broken."""
    lines, line = [], ""
    for char in " ".join(words.split()):
        line += char
        if sum(map(_ems, line)) > room:
            full, space, rest = line.rpartition(" ")
            lines.append(full if space else line[:-1])
            line = rest if space else char
    return [*lines, line] if line else lines


def _ems(char: str) -> float:
    """The reader's font is unknown, so these are the widths of a wide one."""
    if char in " .,:;!'-()fijlrtI":
        return 0.42
    if char in "mwMW@%" or ord(char) > 0x2000:
        return 1.15
    return 0.8 if char.isupper() or char in "#&+<=>^~" else 0.68
