"""Notes and side lines, from the Python interface to a link and back."""

import pickle
import zlib
from base64 import urlsafe_b64encode
from random import Random
from urllib.parse import quote

import pytest
from annotated import BOARD_GAMES, annotated, play_turn
from asking import act

import lostgames
from lostgames import Note, NoteError
from lostgames._links import notes
from lostgames._links.replay import open_link
from lostgames._play.history import History

MOVES = ["b1-b3", "h2-f2", "c1-c3"]
STORED = (
    "#v=1&check=2f539d&game=lines-of-action&layout=standard&both=draw&stuck=pass&x-notes=1.ac53"
    "6f76.i4420FFS0lFySk3LL0pVSMzJ0VOK1Yk2AgsG5-SX6wFpe0UgkWYEJDKMdMF0momVI0idIVDIRDfNRC_ZUDfZG"
    "CSiC9SaYqibAuTEAgA&moves=b1-b3.h2-f2.c1-c3"
)


def game():
    return lostgames.load(" ".join(MOVES), "loa")


def commented():
    match = game()
    match.annotate("Before all.", after=0)
    match.annotate("Slow.", mark="?!", rings="f2", arrows="h2-f2", letters="f4:A", after=2)
    match.add_side_line(["h4-f4", "c1-c3"], after=1)
    match.add_side_line(["d1-d3"], after=["b1-b3", "h4-f4"])
    return match


def with_notes(value):
    head, _, last = game().link().rpartition("&")
    return f"{head}&x-notes={value}&{last}"


def test_a_link_that_was_once_written_gives_the_same_notes():
    match = lostgames.load(STORED)
    assert match.moves == MOVES
    assert match.note(0) == Note("Before all.")
    assert match.note(2) == Note("Slow.", "?!", "f2", "h2-f2", "f4:A")
    assert match.note() == Note()
    assert match.side_lines(1) == [["h4-f4", "c1-c3"]]
    assert match.side_lines(["b1-b3", "h4-f4"]) == [["d1-d3"]]


@pytest.mark.parametrize("slug", BOARD_GAMES)
def test_any_notes_survive_a_link_and_a_pickle(slug):
    for seed in range(12):
        match = annotated(slug, seed)
        stored = {lostgames.load: match.link(picture=True), pickle.loads: pickle.dumps(match)}
        for read, data in stored.items():
            # Or the notes would be remembered, and not read.
            notes._recent.clear()
            again = read(data)
            assert again.moves == match.moves
            assert list(again._opened.notes.items()) == list(match._opened.notes.items())


def test_a_note_that_is_removed_leaves_the_link_as_it_was():
    match = game()
    match.annotate("Hm.", mark="!")
    match.annotate("")
    assert match.note() == Note(mark="!")
    match.annotate(mark="")
    assert match.link() == commented().without_notes().link() == game().link()


def test_side_lines_keep_the_order_in_which_they_were_added():
    match = game()
    for first in ("h4-f4", "a2-c2", "h7-f7"):
        match.add_side_line([first], after=1)
    match.add_side_line(["c1-c3"], after=["b1-b3", "h4-f4"])
    assert match.side_lines(1) == [["h4-f4", "c1-c3"], ["a2-c2"], ["h7-f7"]]


def test_undo_keeps_a_noted_move_as_a_side_line_and_a_copy_is_apart():
    match = game()
    match.annotate("Kept.")
    other = match.copy()
    match.undo()
    assert lostgames.load(match.link()).side_lines() == [["c1-c3"]]
    match.play("c1-c3")
    match.annotate("Changed.")
    assert (other.note().comment, match.side_lines(2)) == ("Kept.", [])


@pytest.mark.parametrize(
    ("note", "cause"),
    [
        ({"mark": "!!!"}, "A mark is"),
        ({"mark": "!", "after": 0}, "before the first"),
        ({"rings": "z9"}, "not on this board"),
        ({"arrows": "a1"}, "not an arrow"),
        ({"letters": "a1:ABC"}, "not a letter"),
        ({"comment": 7}, "must be text"),
        ({"comment": "x" * 200_001}, "too long"),
        ({"comment": "x", "after": 4}, "from 0 to 3"),
        ({"comment": "x", "after": "b1-b3"}, "list of moves"),
        ({"comment": "x", "after": ["b1-b4"]}, "not a legal move"),
    ],
)
def test_a_bad_note_names_its_cause_and_changes_nothing(note, cause):
    match = commented()
    with pytest.raises(lostgames.Error, match=cause):
        match.annotate(**note)
    assert match.link() == commented().link()


def test_a_note_cannot_stand_in_the_middle_of_a_turn():
    match = game()
    match.play("offer")
    with pytest.raises(NoteError, match="whole turn"):
        match.annotate("Hm.")


def test_secret_sheets_have_comments_but_no_side_lines():
    match = lostgames.new("executive-decision")
    match.annotate("A tight market.")
    assert lostgames.load(match.link()).note().comment == "A tight market."
    with pytest.raises(NoteError, match="no side lines"):
        match.add_side_line(match.legal_moves()[:1])


def test_side_lines_stand_eight_deep_and_no_more():
    match, position, random = lostgames.new("loa"), lostgames.new("loa"), Random(1)

    def deepen():
        match.add_side_line(position.legal_moves()[:1], after=position.moves)
        position.play(position.legal_moves()[1])
        play_turn(position, random)
        match.add_side_line(position.moves, after=0)
        position.undo()

    for _ in range(8):
        deepen()
    with pytest.raises(NoteError, match="8 deep"):
        deepen()


def test_notes_that_a_link_cannot_hold_are_refused():
    match, random = lostgames.load("b1-b3 h2-f2 c1-c3 a2-c2 d1-d3", "loa"), Random(1)
    for after in range(4):
        match.annotate(urlsafe_b64encode(random.randbytes(3000)).decode(), after=after)
    with pytest.raises(NoteError, match="too long"):
        match.annotate(urlsafe_b64encode(random.randbytes(3000)).decode())
    assert lostgames.load(match.link()).note(3).comment


def test_any_damage_to_the_notes_costs_them_alone():
    value = commented().link().partition("x-notes=")[2].partition("&")[0]
    bomb = urlsafe_b64encode(zlib.compress(b"[" * 10**7, wbits=-15)).decode().rstrip("=")
    damaged = [f"1.00000000.{bomb}", "A" * 20_001, "2" + value[1:], "%26moves%3Db1-b3"]
    damaged += [value[:cut] for cut in range(len(value) - 2)]
    damaged += [value[:at] + value[at + 1 :] for at in range(len(value) - 3)]
    for each in damaged:
        with pytest.warns(UserWarning, match="notes could not be read"):
            assert lostgames.load(with_notes(each)).link() == game().link()


@pytest.mark.parametrize("key", ["x-ntoes", "x-note", "xnotes", "notes", "x_notes", ""])
def test_notes_are_known_by_their_value_whatever_has_become_of_their_key(key):
    link = commented().link()
    assert lostgames.load(link.replace("x-notes", key)).link() == link


def test_notes_are_not_put_on_other_moves():
    unchecked = "#" + commented().link().split("&", 2)[2]
    assert lostgames.load(f"{unchecked}.a2-c2").note(2).comment == "Slow."
    with pytest.warns(UserWarning, match="fail their check"):
        assert lostgames.load(unchecked.replace("h2-f2", "h7-f7")).note(2) == Note()


def test_notes_survive_what_mail_does_to_a_link():
    link = commented().link("https://games.example/")
    wrapped = "\n> ".join(link[at : at + 60] for at in range(0, len(link), 60))
    tracked = f"https://www.google.com/url?q={quote(link, safe='')}&sa=D"
    for text in (f"> {wrapped}\n", f"See <{link}>.", link.replace("&", "&amp;"), tracked):
        assert lostgames.load(text).link() == commented().link()


@pytest.mark.parametrize(
    ("keys", "shown"),
    [
        ("at=1&x-line=h4-f4", ["b1-b3", "h4-f4"]),
        ("x-line=a2-c2", [*MOVES, "a2-c2"]),
        ("at=1&x-line=h4-f4.nonsense", ["b1-b3"]),
        ("x-line&x-line=?", MOVES),
    ],
)
def test_a_link_may_show_a_side_line(keys, shown):
    opened = open_link(f"#game=loa&{keys}&moves={'.'.join(MOVES)}")
    assert opened.history.moves == MOVES
    assert open_link(opened.link()).shown().moves == shown


def test_a_side_line_is_played_once_to_open_it_and_not_again_to_step(monkeypatch):
    line, random = game(), Random(1)
    for _ in range(40):
        play_turn(line, random)
    match = game()
    for count in range(len(MOVES) + 1, len(line.moves) + 1):
        match.annotate(rings="a1", after=line.moves[:count])
    link, played, play = match.link(), [], History.play
    monkeypatch.setattr(History, "play", lambda *given: played.append(play(*given)))
    notes._recent.clear()
    open_link(link)
    assert len(played) == len(line.moves)
    act("game.actions.load", link)
    played.clear()
    assert act("game.actions.show", link, at=1)["commentary"]["sequels"]
    assert not played


def test_adding_a_note_plays_only_its_new_moves_and_checks_only_itself(monkeypatch):
    match, random, work = game(), Random(1), []
    for name, owner in (("play", History), ("checked", notes)):
        real = getattr(owner, name)
        monkeypatch.setattr(owner, name, lambda *given, f=real: work.append(f) or f(*given))
    for _ in range(30):
        played, other = random.sample(match.legal_moves(), 2)
        match.add_side_line([other])
        match.annotate("Why not?", after=[*match.moves, other])
        match.play(played)
    assert len(work) == 30 * 3
    assert lostgames.load(match.link()).side_lines(32) == [[other]]


def test_the_last_note_that_fits_is_taken_and_the_next_refused_at_once():
    match, random = lostgames.load("b1-b3 h2-f2 c1-c3 a2-c2 d1-d3", "loa"), Random(1)
    noise = urlsafe_b64encode(random.randbytes(15_000)).decode()
    for after in range(4):
        match.annotate(noise[after * 4000 :][:4000], after=after)
    with pytest.raises(NoteError, match="too long"):  # noqa: PT012
        for length in range(3600, 4000):
            match.annotate(noise[16_000:][:length])
    value = match.link().partition("x-notes=")[2].partition("&")[0]
    assert notes.LONGEST - 3 <= len(value) <= notes.LONGEST
    assert len(match.note().comment) == length - 1


def test_a_comment_is_listed_in_its_one_spelling_as_soon_as_it_is_written():
    written = act("study.notes.write", game().link(), note={"comment": " Too \u202e slow. "})
    assert written["commentary"]["entries"][-1]["comment"] == "Too slow."
