"""A mark never hides what a player needs, and is called by its own name."""

from io import BytesIO

import pytest
from PIL import Image

import lostgames
from lostgames._links.display import Display
from lostgames._play.notes import Note
from lostgames._show import svg
from lostgames._show.png import png
from lostgames._show.scene import centres_of, scene


def pixels(link, place, reach, **drawings):
    """The colours in a square round the middle of a place."""
    history = lostgames.load(link)._history
    board = scene(history)
    picture = Image.open(BytesIO(png(svg.diagram(history, Display(), Note(**drawings)), 800)))
    x, y = centres_of(board["places"])[place]
    box = [round(800 / board["width"] * n) for n in (x - reach, y - reach, x + reach, y + reach)]
    return picture.convert("RGB").crop(box)


@pytest.mark.parametrize(
    "drawings", [{"arrows": "b2-d4"}, {"arrows": "c3-c4 d3-c3"}, {"letters": "c3:A"}], ids=str
)
@pytest.mark.parametrize("value", "123")
def test_a_chips_value_shows_through_any_drawing(drawings, value):
    link = f"#game=take-it-away&setup=b2-1.c3-{value}"
    assert pixels(link, "c3", 0.11, **drawings) == pixels(link, "c3", 0.11)
    assert pixels(link, "c3", 0.4, **drawings) != pixels(link, "c3", 0.4)


def test_a_marked_square_looks_the_same_under_the_last_move():
    moved = pixels("#game=far-away-places&moves=a6-c4", "c4", 0.45)
    placed = pixels("#game=far-away-places&setup=c4-1.a1-1.h1-2", "c4", 0.45)
    lower_half = (0, moved.height // 2, moved.width, moved.height)  # The route comes from above.
    assert moved.crop(lower_half) == placed.crop(lower_half)


def test_alt_text_tells_rings_from_marked_squares():
    alt = svg.alt_text(lostgames.new("far-away-places")._history, Display(), Note(rings="a1"))
    assert "Marked square: a4, b6, c2, c4, d4, d5, d6, d8, e1, e3, e4, e5, f5, f7, g3, h5." in alt
    assert alt.endswith("Ringed: a1.")
