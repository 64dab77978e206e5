"""What a release wrote opens whole. The files in `1/` are never changed."""

import base64
import json
import pickle
import re
from pathlib import Path

import pytest
from asking import ask

import lostgames
from lostgames._links.replay import open_link
from lostgames._worker.kept.envelope import addressee
from lostgames._worker.study.challenge import Challenge

RELEASE = Path(__file__).parent / "1"
MATCHES, ANNOTATED = (
    list(map(json.loads, (RELEASE / name).read_text("utf-8").splitlines()))
    for name in ("matches.jsonl", "annotated.jsonl")
)
NEWER = ("win=first", "variant=none")
each_match = pytest.mark.parametrize(
    "kept", MATCHES, ids=[f"{n}-{kept['game']}" for n, kept in enumerate(MATCHES, 1)]
)


def unpickled(text):
    return pickle.loads(base64.b64decode(text))


def restated(link):
    """Its pairs, less its check and any option that is newer than the release."""
    return [pair for pair in link.split("&") if pair not in NEWER and "check=" not in pair]


@each_match
def test_a_link_a_record_and_a_pickle_open_as_the_same_game(kept):
    texts = [kept["link"], *kept["records"].values()]
    for match in [*map(lostgames.load, texts), unpickled(kept["pickle"])]:
        assert (restated(match.link()), match.moves) == (restated(kept["link"]), kept["moves"])


@pytest.mark.parametrize("kept", ANNOTATED, ids=range(1, len(ANNOTATED) + 1))
def test_notes_and_whom_a_link_is_for_outlive_a_new_option(kept):
    stored = lostgames.load(kept["link"]), lostgames.load(kept["record"]), unpickled(kept["pickle"])
    for match in (*stored, lostgames.load(stored[0].link())):
        assert kept["options"].items() <= match.options.items()
        assert (match.moves, match.side_lines(0)) == (kept["moves"], [[kept["side"]]])
        assert match.note(1)[:2] == ("A comment.", "!")
    assert addressee(kept["sent"], open_link(kept["sent"])) == 1


def test_old_notes_do_not_pass_to_another_reading():
    link = re.sub("check=[^&]*", "win=relief", ANNOTATED[0]["link"])
    assert "fail their check" in open_link(link).lost_notes


def test_every_link_in_an_export_of_my_games_opens():
    games = json.loads((RELEASE / "my-games.json").read_bytes())["games"]
    plain = [game["plain"] for game in games]
    assert len(plain) == 6
    assert [restated(lostgames.load(link).link()) for link in plain] == list(map(restated, plain))


@pytest.mark.parametrize("slug", ["siege", "lines-of-action", "escape"])
def test_a_solved_puzzle_keeps_its_mark_and_its_number(slug):
    links = [link for link in (RELEASE / "puzzles.txt").read_text().split() if slug in link]
    solved = [f"{link}&x-puzzle=1" for link in links[1:]] + ["#game=gone", "nonsense"]
    listed = ask("study.puzzles.collection", link=f"#game={slug}", solved=solved)
    entries = [entry for each in (listed, *listed["others"]) for entry in each["puzzles"]]
    assert sum(entry["solved"] for entry in entries) == len(links) - 1
    [first] = [entry for entry in entries if lostgames.load(links[0]).link() in entry["link"]]
    assert not first["solved"]
    assert Challenge(links[0], first["link"].rpartition("=")[2]).number == 1
