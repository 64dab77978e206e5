"""What a release wrote opens whole, and is written again as the same text."""

import base64
import json
import pickle
from pathlib import Path

import pytest

import lostgames
from lostgames._engine.puzzles import puzzles

RELEASE = Path(__file__).parent / "1"
MATCHES = list(map(json.loads, (RELEASE / "matches.jsonl").read_text("utf-8").splitlines()))
PICKLES = json.loads((RELEASE / "pickles.json").read_bytes())
each_match = pytest.mark.parametrize(
    "kept", MATCHES, ids=[f"{n}-{kept['game']}" for n, kept in enumerate(MATCHES, 1)]
)


def unpickled(text):
    return pickle.loads(base64.b64decode(text))


@each_match
def test_the_same_calls_give_the_same_link(kept):
    match = lostgames.new(kept["game"], seed=1, **kept["given"])
    for move in kept["moves"]:
        match.play(move)
    assert (match.link(), match.options) == (kept["bare"], kept["options"])


@each_match
def test_a_link_is_written_as_it_was_read(kept):
    assert lostgames.load(kept["link"]).link() == kept["link"]


@each_match
def test_a_record_opens_and_is_written_as_it_was(kept):
    for name, text in kept["records"].items():
        match = lostgames.load(text)
        assert (match.link(), match.record(name)) == (kept["link"], text)


@each_match
def test_a_pickled_match_opens_whole(kept):
    match = unpickled(kept["pickle"])
    assert (match.link(), match.moves) == (kept["link"], kept["moves"])


def test_whatever_else_a_program_was_given_can_be_unpickled():
    analysis, outcome, error, game = (
        unpickled(PICKLES[name]) for name in ("analysis", "outcome", "error", "game")
    )
    assert (type(analysis), analysis) == (lostgames.Analysis, ("b4-b1", ["b4-b1"], "win"))
    assert (type(outcome), outcome) == (lostgames.Outcome, ((1,), "surrounded"))
    assert type(error) is lostgames.IllegalMoveError
    assert (type(game), game.slug) == (type(lostgames.games()[0]), "take-it-away")


def test_every_link_in_an_export_of_my_games_is_written_as_it_was():
    games = json.loads((RELEASE / "my-games.json").read_bytes())["games"]
    plain = [game["plain"] for game in games]
    assert len(plain) == 6
    assert [lostgames.load(link).link() for link in plain] == plain


def test_every_puzzle_that_a_visitor_may_have_solved_is_still_set():
    present = {puzzle.link for game in lostgames.games() for puzzle in puzzles(game)}
    assert set((RELEASE / "puzzles.txt").read_text().split()) - present == set()
