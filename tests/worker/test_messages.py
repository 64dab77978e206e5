"""The page's types are Python's, and cover what `mypy` cannot see."""

import sys
from typing import get_args, get_type_hints, is_typeddict

import msgspec
import pytest
from asking import act
from checkout import ROOT

import lostgames
from lostgames._worker.messages.actions import Move
from lostgames._worker.messages.shapes import AnyShape


@pytest.fixture
def boundary(monkeypatch):
    monkeypatch.syspath_prepend(ROOT)
    from tools import boundary

    return boundary


def test_every_operation_takes_one_typed_request(boundary):
    requests = {name: get_type_hints(each)["request"] for name, each in boundary.operations()}
    assert requests["game.actions.play"] is Move
    assert all(map(is_typeddict, requests.values()))


def test_a_renamed_key_makes_the_declarations_stale(boundary, monkeypatch):
    monkeypatch.setattr(sys, "argv", ["boundary", "--check"])
    boundary.main()
    monkeypatch.setattr(Move, "__annotations__", {"link": str, "turn": str})
    with pytest.raises(SystemExit, match="stale"):
        boundary.main()


@pytest.mark.parametrize("game", lostgames.games(), ids=lambda game: game.slug)
def test_a_shape_has_the_keys_and_types_that_the_page_is_told_of(game):
    kinds = {get_args(get_type_hints(kind)["kind"])[0]: kind for kind in get_args(AnyShape)}
    scene = act("game.actions.load", link=f"#game={game.slug}")["scene"]
    for shape in [*scene["under"], *(each for pile in scene["sprites"].values() for each in pile)]:
        assert msgspec.convert(shape, kinds[shape["kind"]]).keys() == shape.keys()
