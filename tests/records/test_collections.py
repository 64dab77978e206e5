"""Texts that hold several games, and mail as its source has it."""

import quopri

import pytest
from browsing import ask

import lostgames
from lostgames._cli import main
from tests.annotated import annotated

PGN = '[Event "Club"]\n[Variant "Lines Of Action"]\n\n1. {} *\n'
FIRSTS = ["b1-b3", "c1-c3", "d1-d3"]


@pytest.mark.parametrize("joint", ["\n", "", "\r\n\r\nThe next game\r\n"], ids=repr)
def test_our_records_joined_are_a_collection(joint):
    matches = [annotated(slug, seed) for slug in ("loa", "siege", "focus") for seed in range(3)]
    matches[4:4] = [lostgames.new("siege")] * 2
    matches[0].annotate('Game: siege\n(;GM[9];B[c1-c3])\n[Event "x"]')
    text = joint.join([matches[0].record("sgf"), *(match.record() for match in matches[1:])])
    for source in (text, text.encode("utf-16")):
        assert [each.link() for each in lostgames.load_all(source)] == [m.link() for m in matches]
    with pytest.raises(lostgames.RecordError, match="holds 11 games"):
        lostgames.load(text)


@pytest.mark.parametrize(
    "form",
    [
        PGN,
        PGN.replace(" *", " ; {{[Event\n"),
        "(;GM[9];B[{}])",
        "Game: loa\n{}\n",
        "Round 2\nGame: loa\n1. {}\n\n",
        f"{lostgames.new('loa').record('fen')} moves {{}}\n",
    ],
)
def test_each_format_has_collections(form):
    matches = lostgames.load_all("".join(map(form.format, FIRSTS)))
    assert [match.moves for match in matches] == [[move] for move in FIRSTS]


def test_one_game_is_a_collection_of_one():
    for text in ("#game=loa&moves=b1-b3", "b1-b3", '[Event "Club"]\nGame: loa\nb1-b3'):
        assert [match.moves for match in lostgames.load_all(text, "loa")] == [["b1-b3"]]


def test_a_title_belongs_to_the_record_under_it():
    with pytest.raises(lostgames.RecordError, match=r"Game 2 of 2: Line 4.*Layout: scrambled"):
        lostgames.load_all("Game: loa\nb1-b3\n\nScrambled Eggs\nGame: loa\nb1-b3")


def test_a_fault_is_reported_with_its_game_and_its_line():
    with pytest.raises(lostgames.IllegalMoveError, match=r"Game 2 of 2: Move 1 .*on line 8"):
        lostgames.load_all(PGN.format("b1-b3") + PGN.format("b1-b4"))


def test_the_page_lists_the_games_and_a_bad_one_spares_the_others():
    won = "Game: loa\nBlack: Ann\nDate: 1999\nb1-b3 resign\n"
    text = won + PGN.format("b1-b4") + PGN.format("c1-c3") * 20
    read = ask("publish.records.read", game="", text=text)
    assert (read["count"], len(read["labels"]), read["link"]) == (22, 20, "")
    assert read["labels"][:2] == [
        "Lines of Action \u00b7 Ann v White \u00b7 1999 \u00b7 1 move \u00b7 Ann won",
        "This one cannot be read",
    ]
    assert len(ask("publish.records.read", game="", text=text, skip=20)["labels"]) == 2
    assert ask("publish.records.read", game="", text=text, number=22)["link"].endswith("=c1-c3")


def test_the_command_converts_every_game_and_shows_the_one_chosen(tmp_path, capsys):
    (file := tmp_path / "club.pgn").write_text("".join(map(PGN.format, FIRSTS)))

    def run(command, *flags):
        return main([command, str(file), *flags]), *capsys.readouterr()

    assert [link[-5:] for link in run("link")[1].split()] == FIRSTS
    for command in ("record", "link"):
        assert [match.moves[0] for match in lostgames.load_all(run(command)[1])] == FIRSTS
    assert run("show") == (1, "", "lostgames: The text holds 3 games. Choose one with --number.\n")
    assert run("show", "--number", "2") == (0, f"{lostgames.load('c1-c3', 'loa')}\n", "")
    assert run("show", "--number", "4")[0] == 1
    file.write_text(run("link")[1])
    assert len(lostgames.load_all(run("record")[1])) == 3


def test_quoted_printable_mail_is_undone():
    match = lostgames.load("Game: loa\nBlack: Zo\u00eb\nb1-b3 {\u00e0 = b} a2-c2")
    header = b"Content-Transfer-Encoding: quoted-printable\n\n"
    letter = quopri.encodestring(f"Yours:\n{match.link('https://club.example/')}\n".encode())
    for source in (letter, header + letter, header + quopri.encodestring(match.record().encode())):
        assert lostgames.load(source).link() == match.link()
