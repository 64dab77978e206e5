"""Links that people may hold must give the same game for ever."""

import json

import checkout
import pytest

import lostgames

LINES = (checkout.CASES / "links.jsonl").read_text("utf-8").splitlines()
CASES = [json.loads(line) for line in LINES]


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


@pytest.mark.parametrize("game", lostgames.games(), ids=lambda game: game.slug)
def test_every_choice_of_every_option_has_a_link(game):
    matches = (lostgames.load(case["link"]) for case in CASES if game.slug in case["link"])
    covered = {pair for match in matches for pair in match._history.terms.options.items()}
    choices = {(option.name, choice.value) for option in game.options for choice in option.choices}
    assert choices <= covered
