"""What My games keeps, replaces, forks and merges."""

import json

import pytest
from asking import ask
from browsing import Tab, begun
from checkout import ROOT

import lostgames
from lostgames._worker.kept.lines import moves_in

LINE = ["d5-d6", "c5-c6", "e5-f5", "c6-c5", "d6-c6", "e4-e6"]
RELEASED = json.loads((ROOT / "tests/released/1/my-games.json").read_bytes())["games"]


def lines(tab):
    return sorted(".".join(moves_in(game["plain"])) for game in tab.games)


def exchanged(moves):
    """Both players, and what Ann's browser held after each link that she sent or opened."""
    ann, bob, exports = begun(), Tab(), []
    for number, move in enumerate(moves):
        mover, other = (bob, ann) if number % 2 else (ann, bob)
        other.open(mover.play(move).send())
        exports.append(ann.games)
    return ann, bob, exports


def test_a_link_that_is_only_looked_at_is_not_kept():
    tab = Tab().open("#game=siege&moves=d5-d6")
    assert lines(tab) == []
    assert lines(tab.play("b5-a5").undo().play("c5-c6")) == ["d5-d6.c5-c6"]


def test_another_line_from_an_earlier_position_or_a_finished_game_is_another_game():
    tab = Tab().open("#game=siege").play("d5-d6", "resign").undo().play("b5-a5")
    tab.show(at=0).play("e5-e6")
    assert lines(tab) == ["d5-d6.b5-a5", "d5-d6.resign", "e5-e6"]


def test_two_tabs_never_write_over_each_other():
    one = Tab().open("#game=siege").play("d5-d6")
    Tab(one.storage).open(one.frame["link"]).play("b5-a5")
    assert lines(one.play("c5-c6")) == ["d5-d6.b5-a5", "d5-d6.c5-c6"]


def test_share_links_that_are_traded_stay_one_game_to_its_end():
    tabs, link = [Tab(), Tab()], "#game=siege"
    for number, move in enumerate([*LINE, "resign"]):
        link = tabs[number % 2].open(link).play(move).tab["address"]
    tabs[1].open(link)
    assert [[game["standing"] for game in tab.games] for tab in tabs] == [["over"], ["over"]]


@pytest.mark.parametrize(
    ("mine", "other"),
    [("computer=2", "flip=0"), ("name2=Bob", "name2=Cy"), ("flip=0", "computer=2")],
)
def test_a_game_with_other_players_is_not_taken_for_a_reply(mine, other):
    tab = Tab().open(f"#game=siege&{mine}").play("d5-d6")
    tab.open(f"#game=siege&{other}&moves=d5-d6.c5-c6").play("e5-f5")
    assert lines(tab) == ["d5-d6", "d5-d6.c5-c6.e5-f5"]


def test_a_cut_share_link_offers_the_kept_game():
    tab = Tab().open("#game=siege").play(*LINE)
    assert tab.open(tab.tab["address"][:-7]).tab["instead"] == tab.games[0]["link"]


@pytest.mark.parametrize("order", [1, -1])
def test_exports_of_a_game_by_mail_merge_to_the_furthest_in_any_order(order):
    ann, _, exports = exchanged([*LINE[:5], "resign"])
    tab = Tab()
    reports = [tab.merge(games) for games in exports[::order]]
    assert [(moves_in(game["plain"]), game["standing"]) for game in tab.games] == [
        (ann.line, "over")
    ]
    later = "brought up to date" if order == 1 else "already here"
    assert reports == ["Imported 1 game.", *[f"Imported 0 games. 1 {later}."] * 5]


def test_an_old_link_opened_lately_does_not_outrank_the_move_that_answered_it():
    ann, bob, _ = exchanged(LINE[:2])
    ann.play(LINE[2]).send()
    phone = Tab().open(bob.letter()["link"]).note("Later")
    phone.merge(ann.games)
    assert [game["standing"] for game in phone.games] == ["waiting"]


def test_the_friends_export_does_not_take_my_seat():
    ann, bob, _ = exchanged(LINE[:2])
    before = ann.games
    assert "1 left out" in ann.merge(bob.games)
    assert ann.games == before


def test_an_onlooker_is_not_seated_by_an_import():
    ann, bob, _ = exchanged([LINE[0], "resign"])
    tab = Tab().open(ann.tab["address"]).note("Alas")
    assert "1 already here" in tab.merge(bob.games)
    assert [game["post"]["seat"] for game in tab.games] == [0]


def test_a_long_line_that_is_given_up_stays_as_an_ordinary_game():
    ann, _, exports = exchanged(LINE)
    ann.open(exports[0][0]["link"]).tell("settle", seat=1)
    assert lines(ann) == ["d5-d6", ".".join(LINE)]
    assert sorted(game["standing"] for game in ann.games) == ["running", "unsent"]


def test_a_later_export_of_an_ordinary_game_replaces_it_unless_the_lines_have_parted():
    home, away = Tab().open("#game=siege&computer=2").play("d5-d6"), Tab()
    early = home.games
    for games in early, home.play("c5-c6").games, early:
        away.merge(games)
    assert lines(away) == ["d5-d6.c5-c6"]
    away.merge(home.undo().play("e5-e6").games)
    assert lines(away) == ["d5-d6.c5-c6", "e5-e6"]


def test_a_game_that_this_site_lacks_is_imported_as_it_is():
    tab, game = Tab(), RELEASED[0] | {"link": "#game=unheard-of", "plain": "#game=unheard-of"}
    assert [tab.merge([game])[:10] for _ in range(2)] == ["Imported 1", "Imported 0"]
    assert tab.games == [game]


def test_the_first_releases_export_opens_whole():
    tab = Tab()
    assert tab.merge(RELEASED) == "Imported 6 games."
    for game in RELEASED:
        assert tab.open(game["link"]).tab["key"] == game["key"]
        assert tab.frame["status"]["verdict"] == game["verdict"]
        assert not game["post"] or tab.standing == game["standing"]
    assert tab.storage == {game["key"]: game for game in RELEASED}


def test_a_game_is_the_same_however_its_link_is_spelled():
    tab = Tab().open("#game=siege&size=6").play("d5-d6")
    [game] = tab.games
    game["link"] = game["plain"] = "#game=siege&size=6&moves=d5-d6"
    assert lines(tab.open("#game=SIEGE&win=first&size=6&moves=d5-d6").play("c5-c6")) == [
        "d5-d6.c5-c6"
    ]


def test_a_game_that_is_undone_to_its_start_leaves_the_list():
    tab = Tab().open("#game=siege").play("d5-d6")
    assert (lines(tab.undo()), lines(tab.redo())) == ([], ["d5-d6"])


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_an_export_is_read_however_it_was_saved(encoding):
    games = Tab().open("#game=siege&name1=Zoë Müller&name2=René").play("d5-d6").games
    text = json.dumps(
        {"format": "lostgames-my-games", "version": 1, "games": games}, indent=1, ensure_ascii=False
    )
    tab = Tab()
    assert "cut short" in tab.import_file(text.encode(encoding)[:200])
    assert (tab.import_file(text.encode(encoding)), tab.games) == ("Imported 1 game.", games)


@pytest.mark.parametrize(
    "fault",
    [
        {"link": "javascript:alert(1)"},
        {"turns": "3"},
        {"post": {"id": "k7"}},
        {"standing": "x"},
        {"level": 5},
    ],
)
def test_a_damaged_export_changes_nothing(fault):
    tab = Tab()
    assert tab.merge([RELEASED[0], RELEASED[1] | fault]).startswith(
        "Game 2 in games.json is damaged"
    )
    assert "not a file exported" in tab.import_file(b"[1]")
    assert tab.games == []


def test_finished_games_are_exported_as_one_file_of_records():
    tab = Tab()
    for moves in ["d5-d6", "resign"], ["e5-e6"], ["resign"]:
        tab.open("#game=siege").play(*moves)
    [text] = ask("kept.transfer.records", kept=tab.games)["texts"]
    assert [match.moves for match in lostgames.load_all(text)] == [["d5-d6", "resign"], ["resign"]]


@pytest.mark.parametrize(
    ("limit", "most"), [("cleanup.LARGEST", 300), ("collection.MOST_GAMES", 2)]
)
def test_an_export_past_a_limit_is_split_into_files_that_open(monkeypatch, limit, most):
    monkeypatch.setattr(f"lostgames._records.{limit}", most)
    tab, games = Tab(), [[move, "resign"] for move in ("d5-d6", "e5-e6", "e5-f5")]
    for moves in games:
        tab.open("#game=siege&size=6").play(*moves)
    texts = ask("kept.transfer.records", kept=tab.games)["texts"]
    opened = [[match.moves for match in lostgames.load_all(text)] for text in texts]
    assert opened == [games[:2], games[2:]]


def test_a_rematch_that_the_computer_opens_is_listed_once_the_visitor_has_moved():
    tab = Tab().open("#game=siege&computer=2").play("resign").act("game.actions.rematch")
    assert [game["standing"] for game in tab.play("d5-d6").games] == ["over"]
    assert [game["turns"] for game in tab.play("b5-a5").games] == [2, 1]
