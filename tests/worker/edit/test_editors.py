"""The position editor and the board editor, through the worker's one function."""

from random import Random
from urllib.parse import parse_qs

import asking
import pytest

import lostgames

BOARDS = [game.slug for game in lostgames.games() if game.slug != "executive-decision"]
BLANK = "#game=give-and-take&map=000_000_000"


def ask(op, link, **request):
    return asking.ask(op, link=link, **request)


def drawn(*strokes, link=BLANK):
    draft = {"link": link, "held": None}
    for stroke in strokes:
        tool, *squares = stroke.split()
        draft = ask(
            "edit.board.stroke", draft["link"], tool=tool, squares=squares, held=draft["held"]
        )
    return draft


def map_of(link):
    return parse_qs(link).get("map", [None])[0]


@pytest.mark.parametrize("slug", BOARDS)
def test_the_editor_opens_on_the_position_in_a_link(slug):
    match, random = lostgames.new(slug, seed=1), Random(1)
    while len(match.moves) < 4:
        match.play(random.choice([move for move in match.legal_moves() if move != "away"]))
    draft = ask("edit.position.load", match.link())
    copy = lostgames.load(draft["exits"]["person"])
    assert (copy.position, copy.turn, copy.moves) == (match.position, match.turn, [])
    assert f"computer={3 - match.turn}" in draft["exits"]["computer"]


@pytest.mark.parametrize("slug", BOARDS)
def test_any_draft_survives_a_reload_and_is_playable_or_explained(slug):
    random = Random(2)
    draft = ask("edit.position.load", f"#game={slug}")
    draft = ask("edit.position.clear", draft["link"])
    for _ in range(60):
        place = random.choice(draft["scene"]["places"])["name"]
        tool = random.choice(draft["tools"])["name"]
        if random.random() < 0.15:
            values = [random.choice(field["choices"])["value"] for field in draft["fields"]]
            reply = ask("edit.position.choose", draft["link"], values=values)
        elif tool == "erase":
            reply = ask("edit.position.erase", draft["link"], place=place)
        else:
            reply = ask("edit.position.put", draft["link"], place=place, piece=tool)
        if "error" in reply:
            assert "A pile holds at most" in reply["error"]
            continue
        draft = reply
        assert ask("edit.position.load", draft["link"]) == draft | {"news": ""}
        assert bool(draft["problem"]) != bool(draft["exits"])
        if draft["exits"]:
            match = lostgames.load(draft["exits"]["person"])
            assert (match.position, match.outcome) == (draft["scene"]["piles"], None)


@pytest.mark.parametrize(
    ("link", "problem"),
    [
        ("#game=escape&setup=a1-1111.a2-1111.a3-1.d4-2", "the game has 8. Take 1 off."),
        ("#game=escape&setup=", "cannot be empty"),
        ("#game=siege&setup=a1-2.a2-1.b1-1", "over before it began"),
        ("#game=focus&setup=d4-1.e4-2&reserves=18.0", "more than its 18"),
    ],
)
def test_an_impossible_position_is_kept_and_explained(link, problem):
    draft = ask("edit.position.load", link)
    assert problem in draft["problem"]
    assert parse_qs(draft["link"]).get("setup") == parse_qs(link).get("setup")


def test_pieces_replace_or_pile_up_as_the_game_has_it():
    king = ask("edit.position.put", "#game=elis-give-and-take&setup=a2-1", place="a2", piece="22")
    assert king["scene"]["piles"] == {"a2": "22"}
    assert ask("edit.position.put", king["link"], place="a2", piece="22")["scene"]["piles"] == {}
    pile = ask("edit.position.put", "#game=escape&setup=a2-1", place="a2", piece="2")
    assert pile["scene"]["piles"] == {"a2": "12"}
    assert ask("edit.position.erase", pile["link"], place="a2")["scene"]["piles"] == {"a2": "1"}
    assert (
        ask("edit.position.reset", pile["link"])["scene"]["piles"]
        == lostgames.new("escape").position
    )


def test_a_damaged_link_is_edited_under_a_warning():
    draft = ask("edit.position.load", "#game=siege&moves=d5-d6.a1-a2")
    assert "a1-a2" in draft["warning"]
    assert "d6" in draft["scene"]["piles"]


@pytest.mark.parametrize(
    ("strokes", "letters"),
    [
        (["draw a1 c1"], "000_000_aaa"),
        (["draw a1 b2"], "000_0a0_aa0"),
        (["draw a1", "draw a2", "draw a2", "draw b1"], "000_a00_ab0"),
        (["draw a1 c1", "draw b1 b2"], "000_0b0_aba"),
        (["draw a1 c1", "draw a2 b2", "light b1"], "000_aa0_AAA"),
        (["draw a1 c1", "light b1", "light a1", "erase b1"], "000_000_a0a"),
    ],
)
def test_strokes_make_regions(strokes, letters):
    assert map_of(drawn(*strokes)["link"]) == letters


def test_a_drawn_board_is_played_without_its_margins():
    full, short = drawn("draw b2 b3", "draw c2", "light c2")["versions"]
    assert map_of(full["exits"]["person"]) == "a0_aA"
    assert lostgames.load(full["exits"]["computer"]).legal_moves() == ["a1", "b1"]
    assert lostgames.load(short["exits"]["person"]).legal_moves() == ["b1"]


def test_each_impossible_board_is_explained():
    def problems(draft):
        return [version["problem"] for version in draft["versions"]]

    assert "no regions" in problems(ask("edit.board.load", BLANK))[0]
    assert "no way from a1 to b2" in problems(drawn("draw a1", "draw b2"))[0]
    full, short = problems(ask("edit.board.load", "#game=give-and-take&map=AbA"))
    assert not full
    assert "light regions must all join up" in short
    assert "blank" in drawn("light a1")["error"]
    assert "equally long" in ask("edit.board.load", "#game=give-and-take&map=ab_a")["error"]
    assert "no board that can be redrawn" in ask("edit.board.load", "#game=siege")["error"]


def test_any_drawing_is_playable_exactly_when_the_rules_take_it():
    random = Random(3)
    draft = ask("edit.board.resize", BLANK, width=4, height=3)
    for _ in range(150):
        squares = [random.choice(draft["scene"]["places"])["name"] for _ in range(2)]
        tool = random.choice(["draw", "draw", "light", "erase"])
        reply = drawn(f"{tool} {' '.join(squares)}", link=draft["link"])
        draft = draft if "error" in reply else reply
        for version in draft["versions"]:
            options = {"map": map_of(draft["link"]), "board": version["name"].lower()}
            if version["problem"]:
                with pytest.raises(lostgames.Error):
                    lostgames.new("give-and-take", **options)
            else:
                regions = lostgames.new("give-and-take", **options).legal_moves()
                assert len(lostgames.load(version["exits"]["person"]).legal_moves()) == len(regions)


def boards(draft):
    """The options of each game that the drawing leads to."""
    links = (version["exits"]["person"] for version in draft["versions"])
    return [(lostgames.load(link).options["board"], bool(map_of(link))) for link in links]


@pytest.mark.parametrize(
    ("pairs", "full", "short", "note"),
    [
        ("&board=1983", "1983", "1983-short", "Sackson"),
        ("&board=1983-short", "1983", "1983-short", "Sackson"),
        ("", "1983", "1983-short", "Sackson"),
        ("&board=short", "full", "short", "reconstruction"),
    ],
)
def test_a_board_keeps_its_name_until_it_is_changed(pairs, full, short, note):
    opened = ask("edit.board.load", f"#game=give-and-take{pairs}")
    changed = drawn("light e5", link=opened["link"])
    assert boards(changed) == [("full", True), ("short", True)]
    assert not changed["card"]["note"]
    for draft in (opened, drawn("light e5", link=changed["link"])):
        assert boards(draft) == [(full, False), (short, False)]
        assert note in draft["card"]["note"]


def test_reset_gives_the_diarys_board_with_its_circles_where_the_game_has_them():
    draft = ask("edit.board.reset", BLANK)
    assert boards(draft) == [("1983", False), ("1983-short", False)]

    def circles(scene):
        return sorted(str(shape) for shape in scene["under"] if "circle" in shape.values())

    played = asking.act("game.actions.load", draft["link"])["scene"]
    assert len(circles(played)) >= 37
    assert circles(draft["scene"]) == circles(played)
