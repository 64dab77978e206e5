"""Lines of Action in the formats of other programs."""

import pytest

import lostgames
from lostgames import _records

MOVES = ["b1-b3", "a2-c2", "c1-a3"]
START = "1LLLLLL1/l6l/l6l/l6l/l6l/l6l/l6l/1LLLLLL1 w - - 0 1"
STANDARD = lostgames.new("loa").position
BOXED_IN = "SU[Custom]AB[a1][h1]AW[a2:b2][b1][g1][g2:h2]"


@pytest.mark.parametrize(
    "text",
    [
        "(;GM[9];B[b1-b3];W[a2-c2];B[c1:a3])",
        "(;gm[9]su[STANDARD];b[B1-B3!];w[A2C2?];b[C1:A3++])",
        "(;GaMe[9]\r\n;Black[b1-b3] ;White [a2 - c2]\r\n;B[c1xa3])",
        "(;GM[9]C[see #game=siege (;B[x\\]) \\\\];B[b1-b3]C[;W[h2-f2\\]];W[a2-c2];B[c1:a3])",
        "(;GM[9];B[b1-b3](;W[a2-c2](;B[c1:a3])(;B[d1-d3]))(;W[h2-f2];B[c1-c3]))",
        "Bo wrote:\n> (;GM[9]\n> ;B[b1-b3];W[a2-\n> c2];B[c1:a3])\nBye",
        "(;GM[9]IY[false];B[b1-b3];W[a2-c2];B[c1:a3])".encode("utf-16"),
        "(;GM[9]IY[true];B[b1-b3];W[a2-c2];B[c1:a3])",
        "(;GM[9]IY[1];B[b1-b3.]\u200b;W[a2-c2];B[c1:a3])",
    ],
)
def test_every_spelling_gives_the_main_line(text):
    assert lostgames.load(text).moves == MOVES


def test_names_date_and_resignation():
    opened = _records.read(b"(;GM[9]PB[Zo\xeb]PW[B\\]o]DT[1999-05-03];B[b1-b3];W[Resign])")
    assert (opened.display.names, opened.date) == (("Zo\u00eb", "B]o"), "1999-05-03")
    assert opened.history.now.outcome == ((1,), "resignation")


@pytest.mark.parametrize(
    ("declared", "actual", "name"),
    [
        ("ISO-8859-2", "iso-8859-2", "\u0141ukasz"),
        ("Shift_JIS", "shift_jis", "\u8868"),  # Its second byte is a backslash.
        ("UTF-8", "cp1252", "Zo\u00eb"),
        ("ISO-8859-1", "utf-8", "Zo\u00eb"),
    ],
)
def test_the_declared_encoding_is_used_unless_the_file_was_saved_again(declared, actual, name):
    opened = _records.read(f"(;GM[9]CA[{declared}]PB[{name}];B[b1-b3])".encode(actual))
    assert (opened.display.name(1), opened.history.moves) == (name, ["b1-b3"])


@pytest.mark.parametrize("move", ["b1-b3", "b8-b6"])
@pytest.mark.parametrize("shown", ["", "IY[true]"])
def test_scrambled_eggs_either_way_up(shown, move):
    match = lostgames.load(f"(;GM[9]SU[Scrambled-eggs]{shown};B[{move}])")
    assert (match.options["layout"], match.moves) == ("scrambled", ["b1-b3"])


@pytest.mark.parametrize(
    "setup",
    [
        "AB[a1][C1:d1]AW[h8][f8]PL[W]",
        ";AB[a1][c1][d1];AW[h8][f8];PL[w]",
        "IY[true]AB[a1][c1:d1]AW[h8][f8]PL[W]",
    ],
)
def test_a_set_up_position(setup):
    match = lostgames.load(f"(;GM[9]SU[Custom]{setup})")
    assert match.position == {"a1": "1", "c1": "1", "d1": "1", "f8": "2", "h8": "2"}
    assert match.turn == 2


def test_ae_alters_the_usual_start_and_the_first_move_shows_whose_turn_it_is():
    match = lostgames.load("(;GM[9]AE[b1]AB[d4];W[a2-c2])")
    assert (len(match.position), match.position["d4"], match.turn) == (24, "1", 1)


@pytest.mark.parametrize("written", [";B[pass]", ";B[]", ""])
def test_a_forced_pass_however_it_is_written(written):
    assert lostgames.load(f"(;GM[9]{BOXED_IN}PL[B]{written};W[b2-b4])").moves == ["pass", "b2-b4"]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("(;GM[9]SU[Parachute])", '"Parachute"'),
        ("(;GM[9]SU[Gemma])", '"Gemma"'),
        ("(;GM[1];B[dd])", 'game "1"'),
        ("(;GM[9]SZ[10])", 'size "10"'),
        ("(;GM[9];B[b1-b3];W[a2-c3])", 'Move 2: "a2-c3" is not a legal move'),
        ("(;GM[9];B[b1-b3];AB[d4])", "rearranges the board after move 1"),
        ("(;GM[9]AB[z9])", '"z9", which is not a square'),
        ("(;GM[9];B[b1-b3]", "cut short"),
        ("(;GM[9];B[b1-b3]\n;W[a2-", "cut short on line 2"),
        ("(;GM[9];[b1-b3])", "damaged"),
        (";B[b1-b3](;W[a2-c2])", "begins before its opening bracket"),
        ("Moves: b8-b6\n(;GM[9];B[b1-b3])", "may hold a move"),
        ("(;GM[9];B[b1-b3]C[Good\n;W[a2-c2])", 'lost a "]"'),
        ("(;GM[9];B[b1-b3]C[\u2022\\];W[a2-c2])", "saved as UTF-8"),
        ("(;GM[9];B[b1-b3]);W[a2-c2])", "goes on after its closing bracket"),
        ("(;GM[9]AB[d4]AW[e6])", r"Only with SU\[Custom\]"),
        ("(;GM[9]SU[Custom])", "at least one piece"),
        ("(;GM[9]SU[Loa-12])", '"Loa-12"'),
        ("(;GM[9]SU[Loa];SU[Gemma])", "SU twice"),
        ("(;GM[9]RU[Soucie])", '"Soucie", are not known'),
        ("(;GM[9];P0[1 B1-B3])", 'under "P0"'),
        ("(;GM[9];B[1 B1-B3];W[2 Undo])", '"undo"'),
        ("(;GM[9]RE[W+R];B[b1-b3])", "Black resigned, but it is White's turn"),
        ("(;GM[9]RE[W+];B[b1-b3];W[resign])", "White won, but its moves end in a win for Black"),
        (START.split()[0], "who is to move"),
        (b"(;GM[9]CA[Klingon]PB[\xa3])", '"Klingon" cannot be read'),
        (START.replace("w", "black"), 'w or b, not "black"'),
        (START.replace("l6l/", "", 1), "7 ranks"),
        (START.replace("l6l", "l7l", 1), '"l7l" is not 8 squares'),
        (START.replace("l6l", "k6l", 1), '"k6l"'),
        (START.replace("w", "x"), "w or b"),
        (START.replace("l6l", "L6l", 1), "13 of piece 1"),
        (f"{START}\n{START}", "holds 2 games"),
    ],
)
def test_refusals_name_their_cause(text, cause):
    with pytest.raises(lostgames.Error, match=cause):
        lostgames.load(text)


def test_what_sgf_looks_like():
    match = lostgames.load(
        "Game: loa\nPlayer 1: A]nn\nDate: 1999-05-03\nb1-b3 a2-c2 c1-a3 resign",
    )
    assert match.record("sgf") == (
        "(;GM[9]FF[4]CA[UTF-8]SZ[8]SU[Standard]RU[both=draw stuck=pass variant=none]PB[A\\]nn]"
        "DT[1999-05-03]RE[B+R]\n;B[b1-b3];W[a2-c2];B[c1:a3];W[resign])\n"
    )


@pytest.mark.parametrize(
    "rest",
    [
        "",
        "&layout=scrambled&both=mover&stuck=lose&id=k3&moves=b1-b3",
        "&moves=offer.b1-b3.accept",
        "&moves=b1-b3.resign",
        "&both=mover&setup=a1-1.b3-1.h8-2.g7-2.b2-2&turn=1",
        "&setup=" + ".".join(f"{at}-{3 - int(pile)}" for at, pile in STANDARD.items()),
        "&setup=a1-1.h1-1.a2-2.b2-2.b1-2.g1-2.g2-2.h2-2&moves=pass.b2-b4",
        "&layout=scrambled&setup=a1-1.c1-1.f8-2.h8-2&turn=2&moves=offer",
    ],
)
def test_sgf_comes_back_whole(rest):
    match = lostgames.load(f"#game=loa{rest}")
    assert lostgames.load(match.record("sgf")).link() == match.link()


def test_the_fen_of_each_start_is_that_layout():
    assert lostgames.new("loa").record("fen") == START
    for layout in ("standard", "scrambled"):
        match = lostgames.new("loa", layout=layout)
        assert lostgames.load(match.record("fen")).link() == match.link()


@pytest.mark.parametrize("gap", [" ", "\t", "_", ",", ";", "\n", "\r\n> "], ids=repr)
def test_a_fen_keeps_its_player_to_move_whatever_parts_its_fields(gap):
    match = lostgames.load(START.replace("w", "b").replace(" ", gap))
    assert (match.turn, match.position) == (2, lostgames.new("loa").position)


def test_a_fen_counts_rounds_and_moves_since_a_capture():
    match = lostgames.load("b1-b3 a2-c2 c1-a3 h7-f7 d1-d3", game="loa")
    fen = "1LLLLLL1/l4l2/l6l/l6l/l6l/LL1L3l/2l4l/4LLL1 b - - 2 3"
    assert match.record("fen") == fen
    assert (lostgames.load(fen).position, lostgames.load(fen).turn) == (match.position, 2)


@pytest.mark.parametrize(
    "text",
    [
        f"{START}\n1. b1-b3",
        f"{START.split()[0]} 1. b1-b3",
        f"position fen {START} moves b1b3",
        f'[Event "Club"]\n[FEN "{START}"]\n[Round "2"]\n\n1. b1b3 *',
        "> " + START.replace("-", "\u2013").replace(" ", "\u00a0") + "\r\nb1-b3",
    ],
)
def test_moves_may_follow_a_fen(text):
    assert lostgames.load(text).link() == lostgames.load("#game=loa&moves=b1-b3").link()


def test_a_cut_sgf_offers_its_moves_and_not_its_resignation():
    opened = _records.read("(;GM[9]RE[B+R];B[b1-b3];W[a2-")
    assert (opened.history.moves, "cut short" in str(opened.damage)) == (["b1-b3"], True)


def test_a_fen_does_not_drop_a_captive_that_is_yet_to_be_placed():
    with pytest.raises(lostgames.RecordError, match="half a turn"):
        lostgames.load("#game=loa&variant=turnover&moves=c1-a3").record("fen")
