"""Link previews and app icons."""

from io import BytesIO

import pytest
from checkout import ROOT
from PIL import Image, ImageChops

from lostgames._catalogue import finder
from lostgames._show.png import png
from lostgames._site.pages import app, previews
from lostgames._site.pages.layout import Site
from lostgames._site.settings import Settings


def preview(**label):
    return previews.files([finder.find("siege")._replace(**label)], Settings())[
        "previews/siege.png"
    ]


def inked(picture):
    """The box around all that visibly differs from the corner."""
    picture = picture.convert("RGB")
    paper = Image.new("RGB", picture.size, picture.getpixel((0, 0)))
    return ImageChops.difference(picture, paper).point(lambda gap: gap > 2).getbbox()


@pytest.mark.parametrize(
    "words", ["W" * 80, "The Long Campaign " * 20, "</text><g> & \0 山"], ids=len
)
def test_any_label_stays_within_the_margins(words):
    picture = Image.open(BytesIO(preview(title=words, tagline=words, credits=words)))
    assert picture.size == (1200, 630)
    _, top, right, bottom = inked(picture.crop((620, 0, 1200, 630)))
    assert 620 + right <= 1142
    assert 30 < top < bottom < 580


def test_markup_in_a_title_is_drawn_as_it_is_written():
    assert preview(title="<tspan>A</tspan>") != preview(title="A") == preview(title="A")


def test_text_is_drawn_in_our_font_whichever_is_asked_for():
    svg = '<svg xmlns="http://www.w3.org/2000/svg" width="40" height="20">{}</svg>'
    text = '<text y="15" font-family="{}">Siege</text>'
    families = ("Source Serif Pro", "DejaVu Sans", "Arial,sans-serif")
    [drawn] = {png(svg.format(text.format(family))) for family in families}
    assert drawn != png(svg.format(""))


def test_icons_have_their_sizes_and_those_that_a_phone_cuts_have_a_border():
    files = app.files(Site(ROOT / "web", ""))
    icons = {name: Image.open(BytesIO(files[name])) for name in files if name.endswith(".png")}
    assert {name: (icon.width, icon.getpixel((0, 0))[3]) for name, icon in icons.items()} == {
        "icons/192.png": (192, 0),
        "icons/512.png": (512, 0),
        "icons/maskable.png": (512, 255),
        "icons/apple-touch-icon.png": (180, 255),
    }
    assert inked(icons["icons/maskable.png"]) == pytest.approx((117, 117, 395, 395), abs=1)
