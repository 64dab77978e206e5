"""Expected results from a second, independent implementation of the rules."""

import json

import pytest
from checkout import CASES

import lostgames


def cases(name):
    lines = (CASES / name).read_text().splitlines()
    return [
        pytest.param(case, id=f"{number}-{case['link'][6:50]}")
        for number, case in enumerate(map(json.loads, lines), 1)
    ]


@pytest.mark.parametrize("case", cases("positions.jsonl"))
def test_position(case):
    match = lostgames.load(case["link"])
    assert {
        "link": case["link"],
        "turn": match.turn,
        "legal": match.legal_moves(),
        "position": None if case["position"] is None else match.position,
        "scores": match.scores,
        "winners": match.outcome and list(match.outcome.winners),
    } == case


@pytest.mark.parametrize("case", cases("perft.jsonl"))
def test_perft(case):
    match = lostgames.load(case["link"])
    depths = range(1, len(case["counts"]) + 1)
    assert [lostgames.perft(match, depth) for depth in depths] == case["counts"]
