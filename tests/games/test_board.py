"""The board without rules, as Python, links and records have it."""

import pickle
import re
from random import Random

import pytest

import lostgames
from lostgames import Error, MoveError, OptionError, RecordError, SetupError
from lostgames._cli import main
from lostgames._site import build
from lostgames._site.settings import Settings


def board(*moves, **options):
    match = lostgames.new("board", **options)
    for move in moves:
        match.play(move)
    return match


def typed(text):
    return lostgames.load(f"Game: board\n{text}\n")


def test_it_is_found_but_stands_on_no_shelf_and_in_no_first_visit():
    assert lostgames.load("#game=board").game == "board"
    assert "board" not in [game.slug for game in lostgames.games()]
    assert [game.slug for game in Settings(games=("board", "siege")).chosen()] == ["siege"]
    later = build.board_files()
    assert {"_games/board/rules.py", "kit/geometry.py", "_records/free.py"} <= later.keys()
    assert not later.keys() & build.browser_files()[0].keys()


@pytest.mark.parametrize(
    ("options", "count", "size"),
    [
        ({"size": "9 X 7", "holes": "b2, a1 b2"}, 61, "9x7"),
        ({"cells": "points", "size": 19}, 361, "19x19"),
        ({"cells": "hexagons", "size": 5}, 61, "5"),
        ({"cells": "hexagons", "size": "26x26"}, 676, "26x26"),
        ({"size": "1x1"}, 1, "1x1"),
    ],
)
def test_outlines(options, count, size):
    match = board(**options)
    assert (len(match.places), match.options["size"]) == (count, size)
    assert lostgames.load(match.link()) == match
    assert match.svg().startswith("<svg")


@pytest.mark.parametrize(
    ("options", "error", "words"),
    [
        ({"size": "27x3"}, OptionError, "up to 26 each"),
        ({"size": "1" + " " * 900_000 + "2"}, OptionError, "like 9x7"),
        ({"size": "0x3"}, OptionError, "like 9x7"),
        ({"cells": "hexagons", "size": 14}, OptionError, "up to 13"),
        ({"cells": "triangles"}, OptionError, "squares, points or hexagons"),
        ({"holes": "i9"}, OptionError, '"i9" is not on a board of 8 by 8'),
        ({"size": "1x1", "holes": "a1"}, OptionError, "no board"),
        ({"players": "red.red"}, OptionError, "order of play"),
        ({"players": ""}, OptionError, "order of play"),
        ({"piles": "maybe"}, OptionError, "yes or no"),
        ({"setup": "a1-k1"}, SetupError, "digit and then k"),
        ({"setup": "a1-7"}, SetupError, "the pieces are"),
        ({"setup": "a1-" + "1" * 51}, SetupError, "more than 50"),
        ({"setup": "a1-1", "holes": "a1"}, SetupError, "not on this board"),
    ],
)
def test_bad_terms_are_refused(options, error, words):
    with pytest.raises(error, match=words):
        board(**options)


@pytest.mark.parametrize(
    ("setup", "written", "name", "after"),
    [
        ("a1-2", "a1-h7", "a1-h7", "h7-2"),
        ("a1-1.b2-2", "a1-b2", "a1xb2", "b2-1"),
        ("a1-1.b2-22", "a1-b2", "a1-b2", "b2-221"),
        ("a1-1.b2-22", "A1xB2", "a1xb2", "b2-1"),
        ("a1-1.b2-2", "a1-c3, c3-e5, xb2, king e5", "a1-c3-e5,xb2,king-e5", "e5-1k"),
        ("a1-1", "a1-c3-a1", "a1-c3-a1", "a1-1"),
        ("a1-12k1", "a1-a3:2", "a1-a3:2", "a1-1.a3-2k1"),
        ("a1-121", "a1-a3:2, a3-a5", "a1-a3:2,a3-a5", "a1-1.a5-21"),
        ("a1-121", "a1-a3, a3-a5:2", "a1-a3,a3-a5:2", "a3-1.a5-21"),
        ("a1-12", "a1-a3:2", "a1-a3", "a3-12"),
        ("a1-121", "xa1:1", "xa1:1", "a1-12"),
        ("", "white-d4, red d5, king-d6", "d4,red-d5,king-d6", "d4-1.d5-3.d6-1k"),
        ("d4-2", "white-king-d4", "white-king-d4", "d4-1k"),
        ("d4-2", "pass", "pass", "d4-2"),
    ],
)
def test_moves(setup, written, name, after):
    match = board(written, setup=setup)
    assert (match.moves, match.turn) == ([name], 2)
    assert match.position == dict(item.split("-") for item in after.split("."))
    assert lostgames.load(match.link()).position == match.position


@pytest.mark.parametrize(
    ("move", "words"),
    [
        ("c1-c2", "no piece on c1"),
        ("d4, xc1", "no piece on c1"),
        ("a1-a9", "a9 is not on this board"),
        ("a1-a1", "goes nowhere"),
        ("a1xc3", "nothing to take on c3"),
        ("a1-a2:2", "only 1 piece"),
        ("king-b2", "a king already"),
        *((move, "is not a move") for move in ("Nf3", "resign", "offer", "", "d4,", "d4.d5")),
    ],
)
def test_only_what_no_hand_could_do_is_refused(move, words):
    match = board(setup="a1-1.b2-2k")
    with pytest.raises(MoveError, match=words):
        match.play(move)
    assert match == board(setup="a1-1.b2-2k")


def test_nothing_is_claimed():
    match = board(*["a1-a2", "a2-a1"] * 10, "xa1", setup="a1-1")
    assert match.outcome is None
    said = str(match) + match.record() + match.svg()
    assert not re.search("to move|wins|draw|unfinished|played", said)
    for ask in (lostgames.Match.legal_moves, lostgames.analyse, lambda m: lostgames.perft(m, 1)):
        with pytest.raises(Error, match="without rules"):
            ask(match)


@pytest.mark.parametrize("command", ["best", "report", "puzzles -o found.json"])
def test_commands_that_need_rules_say_so(command, capsys, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    assert main([*command.split(), "#game=board"])
    assert "without rules" in capsys.readouterr().err


@pytest.mark.parametrize("move", ["pass", ",".join(["a1"] * 500)])
def test_a_game_stops_growing_while_its_link_can_still_be_read(move):
    match = board(size=2)
    with pytest.raises(MoveError, match="no more moves"):
        [match.play(move) for _ in range(1001)]
    assert lostgames.load(match.link()) == match


@pytest.mark.parametrize("seed", range(12))
def test_random_games_come_back_from_links_records_and_pickles(seed):
    random = Random(seed)
    cells = ("squares", "points", "hexagons")[seed % 3]
    match = board(cells=cells, size="4x3", players=seed % 4 + 1, piles=("no", "yes")[seed % 2])
    forms = ["{}", "{}", "blue-{}", "king-{}", "x{}", "x{}:1", "{}-{}", "{}x{}", "{}-{}:1"]
    while len(match.moves) < 30:
        parts = random.choices(forms, k=random.randint(1, 3))
        try:
            match.play(",".join(part.format(*random.sample(match.places, 2)) for part in parts))
        except MoveError:
            continue
    match.add_side_line(["a1,xa1", "pass"], after=7)
    match.annotate("So.", mark="!", letters="a1:361", after=3)
    for again in (
        *map(lostgames.load, (match.link(), match.record())),
        pickle.loads(pickle.dumps(match)),
    ):
        assert again.link() == match.link()


@pytest.mark.parametrize(
    ("text", "moves"),
    [
        ("1. d4, e5 c3 2. d4 - d5,\nxc3 pass", ["d4,e5", "c3", "d4-d5,xc3", "pass"]),
        ("1. d4, 2. e5, 3. red king f6", ["d4", "e5", "red-king-f6"]),
        ("1. White: d4 Black: d4-d5 2. Black c3", ["d4", "d4-d5", "black-c3"]),
        ("1. d4!, {and} e5 c3 2. resigns 0-1", ["d4,e5", "c3"]),
        ("Setup: a1-1\nTurn: 2\n12... d4 13. e5 f6", ["d4", "e5", "f6"]),
    ],
)
def test_moves_as_people_write_them(text, moves):
    match = typed(text)
    assert (match.moves, match.outcome) == (moves, None)


@pytest.mark.parametrize("text", ["1. d4 e5 xd4 c3 b2 2. a1", "Setup: a1-1\n1... d4"])
def test_numbers_that_would_give_a_piece_the_wrong_colour_are_refused(text):
    with pytest.raises(RecordError, match="Commas join"):
        typed(text)


@pytest.mark.parametrize("text", ["1. d4\n\nNow comes\n1... e5", "1. d4\nBlack z9", "d4\nThen xd4"])
def test_no_move_is_passed_over_as_prose(text):
    with pytest.raises(Error, match=r"may hold a move|z9 is not on"):
        typed(text)


@pytest.mark.parametrize(
    "picture",
    [
        ". x . #\no . . .\n. . xk .",
        "\n.x.#\no...\n..xk.\n",
        "{First.}\n. X . #\n\nO + , .\n\n- - XK -\n{Last.}",
        "  a b c d\n3 . 2 . # 3\n2 1 . . . 2\n1 . . 2k . 1\n  a b c d",
        "+---------+\n| . b . # |\n| w . . . |\n| . . bk . |\n+---------+",
        "> > \u00b7\u00a0\u25cf\t\u00b7 #\r\n> > \u25cb . . .\r\n> > . . xk .",
        "|   | x |   | # |\n+---+---+\n| o |   |   |   |\n+---+---+\n|   |   | xk|   |",
        "Size: 4 by 3\n3 . x . #\n2 o . . .\n1 . . xk .",
    ],
)
def test_a_picture_however_it_is_typed(picture):
    assert typed(picture) == board(size="4x3", holes="d3", setup="b3-2.a2-1.c1-2k")


def test_pictures_of_hexagons_and_piles():
    hexagon = typed("  x . .\n . . . .\n. . o . .\n . . . .\n  . . r")
    assert hexagon == board(cells="hexagons", size=3, setup="c5-2.c3-1.c1-3")
    rhombus = typed("Cells: Hexagons\nx . .\n . . .\n  . . o\n1. a1")
    assert rhombus == board("a1", cells="hexagons", size="3x3", setup="a3-2.c1-1")
    assert typed("oxo .\n. 4k5") == board(size=2, piles="yes", setup="a2-121.b1-4k5")


def test_the_text_board_can_be_typed_back():
    match = board(size="12x11", holes="c3", setup="a11-1.b2-12k.l1-6")
    assert typed(str(match).split("\n\n")[1]) == match


@pytest.mark.parametrize(
    ("picture", "words"),
    [
        (". .\n. . .\n. . .", 'Row 1 .*". \\.", has 2 places, but .* needs 3'),
        (". . .\n. q .", 'Row 2 .* has "q"'),
        ("x . .\n. O .", "Row 2 .* mixes capitals"),
        ("2 . .\n1 . .", "Row 1 .* a piece or the rank's number"),
        ("  a b\n1 . .\n2 . .", "rank 1 is at the bottom"),
        ("a b c d e f g h j\n. . . . . . . . .", "no letter left out"),
        (". . .\n . . .\n  . . .", 'Row 2 .* "Cells: hexagons"'),
        ("Cells: hexagons\n  . . .\n . . .\n. . .", "Row 2 .* to the right of the row above"),
        ("Cells: hexagons\n...\n....\n....\n....\n...", "Row 3 .* has 4 places, but .* needs 5"),
        ("  b   b\nb   .\n  .   .\nw   w", "Row 2 .* for light squares too"),
        ("Size: 3x3\n. . .\n. . .", "has 2 rows, but"),
        ("Setup: a1-1\n. .\n. .", 'both "Setup:" and a picture'),
        (". x\n. . {a}", "Line 3 has a comment"),
        ("." * 27, "Row 1 .* more than 26"),
        (". .\n" * 27, "27 rows"),
    ],
)
def test_ragged_and_ambiguous_pictures_are_refused(picture, words):
    with pytest.raises(RecordError, match=words):
        typed(picture)


@pytest.mark.parametrize("options", [{}, {"piles": "yes"}, {"cells": "points", "size": 19}])
def test_no_piece_is_told_by_its_colour_alone(options):
    view = board(**options)._history.terms.view
    pieces = [digit + crown for digit in "13456" for crown in ("", "k")]
    forms = {re.sub(r"'(fill|stroke)': '[\w-]+'", "", str(view.piece(each))) for each in pieces}
    assert len(forms) == len(pieces)


def test_alternative_text_tells_the_board_and_numbers_are_drawn():
    match = board(size="9x7", holes="a1", setup="b2-1k.c3-1122")
    match.annotate(letters="b2:120 d4:7")
    assert (
        'aria-label="A board of 9 by 7 squares, without a1. Pile of 4, 2 Black on 2 White: c3. '
        "White king: b2. Letters: 120 on b2, 7 on d4."
    ) in match.svg()
    assert ">120</text>" in match.svg()


def test_a_note_is_found_however_its_moves_are_spelled():
    match = board("a1", setup={"c3": "1"})
    match.add_side_line(["c3-d4:1"], after=0)
    match.annotate("Instead.", after=["c3-d4:1", "black-b2"])
    match.annotate("The game.", after=["white-a1"])
    again = lostgames.load(match.link())
    assert again.side_lines(after=0) == [["c3-d4", "b2"]]
    assert again.note(["c3-d4", "b2"]).comment + again.note().comment == "Instead.The game."


@pytest.mark.parametrize("empty", "-+")
def test_a_row_of_dashes_or_crosses_is_no_border_where_they_are_the_empty_places(empty):
    match = typed("....\n.xo.\n....\n....".replace(".", empty))
    assert (match.options["size"], match.position) == ("4x4", {"b3": "2", "c3": "1"})


@pytest.mark.parametrize(
    "picture",
    ["| x |   | o |\n| o | x |   |", "|x|x|\n| | |\n|o|o|", "o-o-o\n| | |\n+-x-+"],
)
def test_blanks_between_bars_are_not_closed_up(picture):
    with pytest.raises(RecordError, match="nothing between two bars"):
        typed(picture)


def test_the_second_player_may_begin_on_an_empty_board():
    assert typed("Turn: 2\n1. a1").position == {"a1": "2"}
