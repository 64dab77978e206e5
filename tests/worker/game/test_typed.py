"""Turns as people type them."""

import pytest
from asking import act


@pytest.mark.parametrize("text", ["d5-d6", " D5D6 ", "d5 d6", "d5 \N{EN DASH} d6", "d5xd6"])
def test_a_move_can_be_typed_as_people_type(text):
    assert act("game.actions.enter", "#game=siege", text=text)["link"].endswith("=d5-d6")


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("d5-a1", "not a legal move"),
        ("d5-d6, b5-a5", "more than one turn"),
        ("...", "move"),
        ("resign2", "only for himself"),
    ],
)
def test_a_typed_move_is_one_legal_turn(text, cause):
    assert cause in act("game.actions.enter", "#game=siege", text=text)["error"]
