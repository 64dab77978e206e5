"""Scenes as SVG. It holds no style sheet or script, so it suits any page's security policy."""

import zlib
from collections.abc import Callable, Iterable
from html import escape

from lostgames._links.display import Display
from lostgames._play.history import History
from lostgames._play.notes import BLANK, Note
from lostgames._show import narration
from lostgames._show.annotations import aimed, annotations, annotations_in_words
from lostgames._show.captions import captioned
from lostgames._show.palette import PALETTE
from lostgames._show.scene import Scene, centres_of, scene
from lostgames.kit import Shape

SCALE = 100
"""Browsers hint very small type badly even when it is enlarged, so a square is 100 units."""
PIXELS = 400
FONT = "system-ui,Helvetica,Arial,sans-serif"
BASELINE = 0.35
"""How far below a text's centre its baseline lies, in sizes. paint.js has the same figure."""

Ink = Callable[[dict[str, str]], str]
"""Writes the attributes for a shape's colours, given the role of its "fill" and its "stroke"."""


def diagram(
    history: History,
    display: Display,
    drawn: Note = BLANK,
    *,
    caption: str = "",
    themed: bool = False,
    hosted: bool = False,
    wordless: bool = False,
) -> str:
    """A diagram that leaves the site, so is not `themed`, takes the board's note along with it."""
    picture, view = scene(history, flip=display.flip), history.terms.view
    aim = aimed(history, flip=display.flip)
    picture["over"] += annotations(picture, drawn.rings, drawn.arrows, aim, drawn.letters)
    unseen = view.unseen(history.now.state) if history.playable else ""
    return render(
        picture if wordless else captioned(picture, caption, "" if themed else view.note, unseen),
        alt_text(history, display, drawn, caption),
        themed=themed,
        hosted=hosted,
    )


def alt_text(history: History, display: Display, drawn: Note = BLANK, caption: str = "") -> str:
    drawings = annotations_in_words(drawn.rings, drawn.arrows, drawn.letters)
    position = narration.description(history, display) + drawings
    return " ".join(printable(f"{position} {history.terms.view.note} {caption}").split())


def drawings(note: Note, marks: str, arrows: str) -> Note:
    """The note, with these rings and arrows too."""
    return note._replace(rings=f"{note.rings} {marks}", arrows=f"{note.arrows} {arrows}")


def render(picture: Scene, alt: str, *, themed: bool = False, hosted: bool = False) -> str:
    """A `themed` picture follows the site's theme, and a `hosted` one a page's --lg- properties."""
    ink = _hosted if hosted else _themed if themed else _fixed
    centres = centres_of(picture["places"])
    # Named by content: diagrams on one page may share an id only if they mean the same by it.
    sprites = {pile: _shapes(picture["sprites"][pile], ink) for pile in picture["piles"].values()}
    ids = {pile: f"lg{zlib.crc32(markup.encode()):x}" for pile, markup in sprites.items()}
    defined = "".join(f'<g id="{ids[pile]}">{markup}</g>' for pile, markup in sprites.items())
    angles = {spot["name"]: spot.get("angle", 0) for spot in picture["places"]}
    pieces = "".join(
        _use(ids[pile], *centres[place], angles[place]) for place, pile in picture["piles"].items()
    )
    width, height = picture["width"], picture["height"]
    spoken = f'role="img" aria-label="{_escaped(alt)}"' if alt else 'aria-hidden="true"'
    return (
        '<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink" '
        f'viewBox="0 0 {_n(width)} {_n(height)}" '
        f'width="{PIXELS}" height="{round(PIXELS * height / width)}" '
        f'{spoken} font-family="{FONT}" font-weight="600" '
        'text-anchor="middle" stroke-linejoin="round" stroke-linecap="round">'
        f"<defs>{defined}</defs>{_shapes(picture['under'], ink)}{pieces}"
        f"{_shapes(picture['over'], ink)}</svg>"
    )


def _use(sprite: str, x: float, y: float, angle: float) -> str:
    turned = f' transform="rotate({angle:g} {_n(x)} {_n(y)})"' if angle else ""
    # Some hosts rewrite every `href`, and stop at one that cannot be set.
    return f'<use xlink:href="#{sprite}" x="{_n(x)}" y="{_n(y)}"{turned}/>'


def _shapes(shapes: Iterable[Shape], ink: Ink) -> str:
    return "".join(_shape(shape, ink) for shape in shapes)


def _shape(shape: Shape, ink: Ink) -> str:
    paint = _paint(shape, ink)
    if shape["kind"] == "path":
        points = " ".join(f"{_n(x)},{_n(y)}" for x, y in shape["points"])
        return f'<{"polygon" if "fill" in shape else "polyline"} points="{points}"{paint}/>'
    x, y = shape["x"], shape["y"]
    if shape["kind"] == "text":
        size = shape["size"]
        place = f'x="{_n(x)}" y="{_n(y + size * BASELINE)}" font-size="{_n(size)}"'
        return f"<text {place}{paint}>{_escaped(shape['text'])}</text>"
    width, height = shape["w"], shape["h"]
    return (
        f'<rect x="{_n(x - width / 2)}" y="{_n(y - height / 2)}" width="{_n(width)}" '
        f'height="{_n(height)}" rx="{_n(shape["rx"])}" ry="{_n(shape["ry"])}"{paint}/>'
    )


def _paint(shape: Shape, ink: Ink) -> str:
    hollow = "" if "fill" in shape else ' fill="none"'
    width = f' stroke-width="{_n(shape["line"])}"' if "stroke" in shape else ""
    return hollow + ink({kind: shape[kind] for kind in ("fill", "stroke") if kind in shape}) + width


def _fixed(roles: dict[str, str]) -> str:
    markup = ""
    for kind, role in roles.items():
        colour = PALETTE[role][0]
        # Drawing programs do not read eight-digit colours.
        markup += f' {kind}="{colour[:7]}"'
        if colour[7:]:
            markup += f' {kind}-opacity="{int(colour[7:], 16) / 255:.2f}"'
    return markup


def _themed(roles: dict[str, str]) -> str:
    classes = [
        f"{kind}-{role}"
        for kind, role in roles.items()
        if (light := PALETTE[role][0]) != PALETTE[role][1] and not light[7:]
    ]
    return _fixed(roles) + (f' class="{" ".join(classes)}"' if classes else "")


def _hosted(roles: dict[str, str]) -> str:
    return "".join(f' {kind}="var(--lg-{role},{PALETTE[role][0]})"' for kind, role in roles.items())


def _n(units: float) -> str:
    return f"{round(units * SCALE, 1):g}"


def _escaped(words: str) -> str:
    return escape(printable(words))


def in_ascii(markup: str) -> str:
    """Character references are right in whatever encoding it is saved or shown."""
    return markup.encode("ascii", "xmlcharrefreplace").decode()


def printable(words: str) -> str:
    """XML has no way at all to write most control characters."""
    return "".join(char if char.isprintable() or char in "\u200c\u200d" else " " for char in words)
