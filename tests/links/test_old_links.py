"""Links that people may hold must give the same game for ever, so their file only grows."""

import hashlib
import json

import checkout
import pytest

import lostgames

LINES = (checkout.CASES / "links.jsonl").read_text("utf-8").splitlines()
CASES = [json.loads(line) for line in LINES]
SEALS = {
    190: "bed8df61e14bb4bb",
    199: "d05664af86d819a9",
    211: "2e9a2845df07f914",
    215: "2cff7c52badce592",
    218: "47e76c51cbb4ce75",
    223: "53e165e554d2c7a1",
    231: "6eb18ba67ad03119",
    249: "289337c2dfc60c1c",
}
"""The digest of the first so many lines. Add a seal with new lines, and never change one."""


def digest(count):
    return hashlib.sha256("\n".join(LINES[:count]).encode()).hexdigest()[:16]


@pytest.mark.parametrize("case", CASES, ids=range(1, len(CASES) + 1))
def test_an_old_link_gives_its_old_result(case):
    match = lostgames.load(case["link"])
    assert {
        "link": case["link"],
        "turn": match.turn,
        "legal": match.legal_moves(),
        "position": match.position,
        "scores": match.scores,
        "winners": match.outcome and list(match.outcome.winners),
        "reason": match.outcome and match.outcome.reason,
    } == case


def test_lines_are_only_ever_added():
    assert {count: digest(count) for count in SEALS} == SEALS
    assert len(LINES) in SEALS, f'Seal the new lines with {len(LINES)}: "{digest(len(LINES))}".'


@pytest.mark.parametrize("game", lostgames.games(), ids=lambda game: game.slug)
def test_every_choice_of_every_option_has_a_link(game):
    matches = (lostgames.load(case["link"]) for case in CASES if game.slug in case["link"])
    covered = {pair for match in matches for pair in match._history.terms.values.items()}
    choices = {(option.name, choice.value) for option in game.options for choice in option.choices}
    assert choices <= covered
