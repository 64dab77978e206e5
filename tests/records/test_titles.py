"""Nothing that could be a move, a position, a variant or a rule is passed over."""

import textwrap
from urllib.parse import quote

import pytest
from browsing import Tab

import lostgames
from lostgames import _records

ORDINARY = [
    "Club night, 3 May 1999: Ann King v Bo Short",
    "Round Three, board 8",
    "Players: Ann, Bo",
    "Player 1: Ann\nPlayer 2: Gemma",
    "Ann loses again :(",
    "Played 3/5/1999 (a long game)",
    "3.5.1999\n-------",
    "Standard rules",
    "Rules committee cup",
    "{A scrambled sort of game.}",
    "Result: 1-0",
    "Annotated by Ann, with variations",
    "An opening variation, 2x15 min",
    "Games 1 2 3 4 5 6 7 8",
    '[Event "Club"]\n[Round "2"]',
    "From: ann2@club.example\nSubject: Re: our game\nDate: Mon, 3 May 1999 10:00",
    "https://club.example/a/b/c/d/e/f?id=7",
    "{Some prefer c1-c3.}",
    "\u674e v Zo\u00eb",
]


@pytest.mark.parametrize("game", lostgames.games(), ids=lambda game: game.slug)
def test_ordinary_titles_are_passed_over(game):
    match = lostgames.new(game.slug, seed=1)
    match.play(move := match.legal_moves()[0])
    dealt = any(option.deal for option in game.options)
    for title in [*ORDINARY, game.title, f"A game of {game.title}"]:
        text = match.record().partition("\n")[2] if dealt else f"1. {move}"
        assert _records.read(f"{title}\n{text}", game.slug).history.moves == [move]


@pytest.mark.parametrize("game", lostgames.games(), ids=lambda game: game.slug)
def test_every_other_choice_of_every_option_is_noticed(game):
    match = lostgames.new(game.slug, seed=1)
    typed = match.record().partition("\n")[2]
    for option in game.options:
        for choice in option.choices[1:]:
            titles = [f"{option.name}: {choice.value}", f"{choice.value} {option.name}"]
            if len(choice.label) > 5:
                titles += [choice.label, f"{game.title} ({choice.label})"]
            for title in titles:
                with pytest.raises(lostgames.RecordError, match="seems to give"):
                    lostgames.load(f"{title}\n{typed}")


RANKS = ["1LLLL1L1", *["l6l"] * 6, "1LLLLLL1"]
DIAGRAM = ". b b b b b b .\nw . . . . . . w\nw . . b . . . w\nw . . . . . . w"


@pytest.mark.parametrize(
    ("game", "title"),
    [
        *(("loa", title) for title in ("Club night: SCRAMBLED-EGGS", "scrambledEggs")),
        *(("loa", title) for title in ("(Scrambled Eggs)", "Variant: Kangaroo", "both=mover")),
        *(("loa", title) for title in ("Focus", "Turn: 2", "a1-1 b2-2", DIAGRAM, "AB[b1]AW[a2]")),
        *(("loa", title) for title in ("rnbqkbnr/pppppppp/8/8/8/8/8/RNBQKBNR w", "We began Lcc3")),
        *(("loa", title) for title in ("From c1 to c3", "**Lc3**", "pass")),
        *(("loa", joint.join(RANKS)) for joint in (" ", "|", "\\", " / ", "%2F")),
        ("loa", f"https://club.example/analysis/{'/'.join(RANKS)}_b"),
        *(("focus", title) for title in ("Three-player game", "Then +d4", "2v2")),
        *(("siege", title) for title in ("Siege 8x8", "Unless relieved", "Size: 7")),
    ],
)
def test_what_could_change_the_game_is_refused(game, title):
    move = lostgames.new(game).legal_moves()[0]
    with pytest.raises(lostgames.Error, match=r"seems to give|Move 1|may hold a move"):
        lostgames.load(f"{title}\n1. {move}", game)


@pytest.mark.parametrize("format", ["text", "sgf", "fen"])
def test_a_move_beside_a_record_is_not_dropped(format):
    record = lostgames.new("loa").record(format)
    assert lostgames.load(f"Hello Bo,\n{record}").moves == []
    for text in (f"I play b1-b3.\n{record}", f"{record}\nI play b1-b3."):
        with pytest.raises(lostgames.Error, match=r"may hold a move|Move 1"):
            lostgames.load(text)


@pytest.mark.parametrize("format", ["text", "sgf"])
def test_a_letter_may_recall_a_move_that_cannot_be_the_next(format):
    moves = ["b1-b3", "h2-f2", "b3-b1", "f2-h2"]
    letter = "Hello Bo, was b1-b3 bad?\n{}"
    short, back = (lostgames.load(" ".join(moves[:n]), "loa").record(format) for n in (2, 4))
    assert lostgames.load(letter.format(short)).moves == moves[:2]
    for text in (letter.format(back), f"b1-b3\n{short}"):
        with pytest.raises(lostgames.RecordError, match="may hold a move"):
            lostgames.load(text)


def test_files_typed_in_cyrillic_are_moves_and_not_a_title():
    text = "\u04411-\u04413 \u04302-\u04412\nb1-b3"
    assert lostgames.load(text, "loa").moves == ["c1-c3", "a2-c2", "b1-b3"]


@pytest.mark.parametrize("heading", ["Date: 1999", "Result: none"])
def test_moves_run_into_a_heading_are_not_dropped(heading):
    with pytest.raises(lostgames.RecordError, match="holds a move"):
        lostgames.load(f"Game: loa\n{heading} b1-b3 a2-c2\nc1-c3")


def test_a_remark_may_not_name_another_variant():
    with pytest.raises(lostgames.RecordError, match="Layout: scrambled"):
        lostgames.load("Game: loa\nEvent: Scrambled Eggs\n1. b1-b3")


NAMES = [
    "game=loa",
    "game=siege",
    "#game=loa&moves=b1-b3",
    "http://a.example/#game=loa",
    "#v=1&check=9e09ff&game=siege&size=6",
    "(;GM[9];B[b1-b3])",
    "L6l/8/8/8/8/8/8/L6l w",
    "Lost Games record, version 1",
]


@pytest.mark.parametrize("name", NAMES)
@pytest.mark.parametrize("seat", [1, 2])
def test_a_name_in_our_own_letter_is_not_taken_for_the_game(seat, name):
    match = lostgames.load(f"#game=siege&id=k3&name{seat}={quote(name, safe='')}&moves=d5-d6")
    letter = Tab().open(match.link()).tell("settle", seat=1).letter()
    body = letter["message"]
    wrapped = "\n> ".join(part for line in body.splitlines() for part in textwrap.wrap(line, 30))
    for text in (body, f"Subject: {letter['subject']}\n\n{body}", wrapped):
        assert lostgames.load(text).link() == match.link()


@pytest.mark.parametrize("quoted", NAMES[:-1])
def test_a_typed_record_may_quote_another_game(quoted):
    for text in (f"Player 1: {quoted}\n1. d5-d6", f"1. d5-d6 {{Compare {quoted}}}"):
        assert lostgames.load(f"Game: siege\n{text}").moves == ["d5-d6"]


def test_a_title_may_stand_between_the_headings_and_the_moves():
    assert lostgames.load("Game: siege\n\nFrom the club.\n1. d5-d6").moves == ["d5-d6"]
    assert lostgames.load("Game: bonus\n(then 1. blue)").side_lines() == [["blue"]]
    with pytest.raises(lostgames.RecordError, match="Size: 8"):
        lostgames.load("Game: siege\nSize 8\n1. d5-d6")


@pytest.mark.parametrize("prose", ["Ann thought for long. ", "Thanks\n", "-- \nAnn\n"])
def test_a_comment_in_the_prose_under_the_moves_is_kept(prose):
    match = lostgames.load(f"1. b1-b3 a2-c2 {{Even.}}\n{prose}{{Black is better.}}", "loa")
    assert match.note().comment == "Even. Black is better."


def test_a_line_in_brackets_above_the_moves_is_a_comment():
    assert lostgames.load("Club (1)\n(A rout)\n1. b1-b3", "loa").note(0).comment == "(A rout)"
