"""Pictures for forums, and diagrams of positions that could not be played."""

import io
import re
from xml.etree import ElementTree

import pytest
from annotated import BOARD_GAMES
from asking import act, acted, ask
from PIL import Image

import lostgames
from lostgames._cli import main

SITE = "https://example.org/my (old) games/"
ALONE = "#game=loa&setup=d4-1"


def picture(link, **extras):
    return ask("publish.pictures.picture", link=link, at=None, site=SITE, **extras)


@pytest.mark.parametrize("slug", BOARD_GAMES)
@pytest.mark.parametrize("everywhere", [False, True])
def test_any_pieces_can_be_shown_and_nobody_is_said_to_have_won(slug, everywhere):
    places = list(lostgames.new(slug)._history.rules.places)
    places = places if everywhere else places[5:6]
    link = f"#game={slug}&setup={'.'.join(f'{place}-1' for place in places)}"
    shown = picture(link)
    assert len(ElementTree.fromstring(shown["svg"]).findall("{*}use")) == len(places)
    assert not re.search("wins?|draw", shown["alt"])
    frame = act("game.actions.load", link=f"{link}&embed=diagram")
    assert sorted(frame["scene"]["piles"]) == sorted(places)
    assert act("game.actions.load", link=frame["link"])["scene"] == frame["scene"]


def test_an_unplayable_diagram_has_no_turn_and_opens_in_the_editor():
    assert picture(ALONE)["alt"] == "Lines of Action. Black: d4."
    answer = acted("game.actions.load", link=f"{ALONE}&embed=diagram", mode="diagram")
    assert answer["frame"]["moves"] == []
    assert answer["tab"]["address"].endswith("&x-edit=position")
    assert ask("edit.position.load", link=answer["tab"]["address"])["scene"]["piles"] == {"d4": "1"}
    with pytest.raises(lostgames.SetupError):
        lostgames.load(answer["frame"]["link"])


def test_a_real_ending_keeps_its_winner_and_a_wrong_place_its_error():
    assert "Black wins" in picture("#game=loa&setup=d4-1.d5-1.a1-2.h8-2")["alt"]
    assert "not on this board" in picture("#game=loa&setup=z9-1")["error"]


def test_forum_markup_leads_to_the_position_and_its_caption_stays_text():
    link = "#game=siege&name1=Ann&at=1&moves=d5-d6.b5-a5"
    made = picture(link, caption="](x) [url=y]<b>")
    alt, file, target = re.match(
        r"\[!\[((?:\\.|[^\]\\])*)\]\((.*?)\)\]\((\S*?)\)", made["markdown"]
    ).groups()
    assert re.sub(r"\\(.)", r"\1", alt) == made["alt"]
    assert made["bbcode"] == f"[img]{file}[/img]\n[url={target}]Open this position[/url]"
    assert (file, "Ann" in target) == ("siege-1.png", False)
    assert target.startswith("https://example.org/my%20%28old%29%20games/#")
    assert act("game.actions.load", link=target)["at"] == 1


def test_a_picture_has_its_position_s_drawings():
    match = lostgames.load("b1-b3", "loa")
    match.annotate(rings="b3", letters="d4:A")
    assert picture(match.link(), marks="c1")["alt"].endswith("Ringed: b3, c1. Letters: A on d4.")
    assert "Ringed" not in picture(f"{match.link()}&at=0")["alt"]


def test_the_command_writes_a_png(tmp_path, capsysbinary):
    assert main(["png", ALONE, "--width", "300", "-o", str(tmp_path / "a.png")]) == 0
    assert main(["png", ALONE, "--width", "300"]) == 0
    assert capsysbinary.readouterr().out == (tmp_path / "a.png").read_bytes()
    with Image.open(io.BytesIO((tmp_path / "a.png").read_bytes())) as image:
        grey = image.convert("L")
        assert image.size == (300, 300)
        assert grey.getpixel((133, 167)) < 100 < grey.getpixel((167, 167))
