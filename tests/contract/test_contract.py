"""Every game keeps the contract under every option, and the contract notices one that does not."""

import subprocess
import sys
from importlib.util import find_spec
from random import Random

import pytest
from hypothesis import HealthCheck, given, reject, settings
from hypothesis import strategies as st

import lostgames
from lostgames._catalogue import finder
from lostgames._catalogue.parts import Parts
from lostgames.kit import Evaluation, Option, Place, contract

SLUGS = [game.slug for game in lostgames.games()]
VARIANTS = [
    pytest.param(slug, options, id="-".join([slug, *options.values()]))
    for slug in SLUGS
    for options in contract.variants(slug)
]


@pytest.mark.parametrize("slug", SLUGS)
def test_the_check_that_authors_run(slug):
    contract.check(slug, games=1, moves=8)


@pytest.mark.parametrize(("slug", "options"), VARIANTS)
@settings(max_examples=3)
@given(seed=st.integers(0, 2**32))
def test_random_play(slug, options, seed):
    contract.check_play(lostgames.new(slug, seed=seed, **options), Random(seed), moves=70)


# Piles made at random are seldom tokens on chips, so Watch 432 has a test of its own.
@pytest.mark.parametrize("slug", sorted(set(SLUGS) - {"executive-decision", "watch-432"}))
@settings(max_examples=25, suppress_health_check=[HealthCheck.filter_too_much])
@given(data=st.data())
def test_random_play_from_any_setup_that_is_accepted(slug, data):
    options = data.draw(st.sampled_from(list(contract.variants(slug))))
    rules = lostgames.new(slug, **options)._history.rules
    piles = st.text("".join(rules.supply), min_size=1, max_size=rules.height)
    setup = data.draw(st.dictionaries(st.sampled_from(list(rules.places)), piles, max_size=9))
    turn = data.draw(st.integers(1, rules.seats))
    try:
        match = lostgames.new(slug, setup=setup, turn=turn, **options)
    except lostgames.SetupError:
        reject()  # Hypothesis fails a test whose every input is rejected.
    assert match.position == setup
    contract.check_play(match, Random(0), moves=12)


@settings(max_examples=60)
@given(
    rows=st.lists(st.text("aAbB0", min_size=3, max_size=3), min_size=1, max_size=4),
    options=st.sampled_from(list(contract.variants("give-and-take"))),
)
def test_random_play_on_any_map_that_is_accepted(rows, options):
    try:
        match = lostgames.new("give-and-take", map="_".join(rows), **options)
    except lostgames.OptionError:
        reject()
    contract.check_play(match, Random(0), moves=20)


@pytest.mark.parametrize(
    ("slug", "kept"), [("chain-reaction", 16), ("siege", 16)], ids=["chain-reaction", "siege"]
)
def test_no_piece_leaves_a_game_without_captures(slug, kept):
    match, random = lostgames.new(slug), Random(1)
    while not match.outcome and len(match.moves) < 200:
        match.play(random.choice(match.legal_moves()))
        assert len("".join(match.position.values())) == kept


@pytest.mark.parametrize("seed", range(3))
def test_every_chip_is_on_the_board_or_in_a_score(seed):
    match, random = lostgames.new("take-it-away", seed=seed, players=3), Random(seed)
    while not match.outcome:
        assert sum(map(int, match.position.values())) + sum(match.scores) == 34 + 2 * 20 + 3 * 10
        match.play(random.choice(match.legal_moves()))


FAULTS = {
    "share a name": ("name", lambda real: lambda self, move: "a1"),
    "not picks": ("name", lambda real: lambda self, move: real(self, move).upper()),
    "lets go": ("name", lambda real: lambda self, move: f"a-a-{real(self, move)}"),
    "listed twice": ("moves", lambda real: lambda self, state: [*real(self, state)] * 2),
    "not among the places": ("position", lambda real: lambda self, state: {"z9": "1"}),
    "exceed the supply": (
        "position",
        lambda real: lambda self, state: dict.fromkeys(real(self, state), "1"),
    ),
    "another state": (
        "set_up",
        lambda real: lambda self, setup: real(self, setup._replace(turn=1)),
    ),
    "begins with another": (
        "name",
        lambda real: lambda self, move: "b2" if real(self, move) == "b2-b1" else real(self, move),
    ),
}


@pytest.mark.parametrize("problem", FAULTS)
def test_a_faulty_game_is_caught_and_its_position_named(problem, monkeypatch):
    rules = Parts(finder.find("siege")).rules
    method, spoil = FAULTS[problem]
    monkeypatch.setattr(rules, method, spoil(getattr(rules, method)))
    with pytest.raises(AssertionError, match=problem) as caught:
        contract.check("siege")
    assert "game=siege" in caught.value.__notes__[0]


@pytest.mark.parametrize("cells", [[], [(1, 1, 0, 1)], [(-3, 1, 1, 1)]])
def test_a_place_needs_an_area_on_the_board(cells, monkeypatch):
    match = lostgames.new("siege")
    view = match._history.terms.view
    places = [Place(name, cells) for name in view.rules.places]
    monkeypatch.setattr(type(view), "places", lambda self, state: places)
    with pytest.raises(AssertionError, match="no area"):
        contract.check_play(match, Random(0))


def test_a_piece_needs_a_place_in_the_view(monkeypatch):
    match = lostgames.new("siege")
    kind = type(match._history.terms.view)
    real = kind.places
    monkeypatch.setattr(kind, "places", lambda *a: [p for p in real(*a) if p.name != "c3"])
    with pytest.raises(AssertionError, match="the piece on c3 cannot be seen"):
        contract.check_play(match, Random(0))


def test_a_move_may_not_be_shadowed_by_a_held_pick(monkeypatch):
    rules = type(lostgames.new("siege")._history.rules)
    monkeypatch.setattr(rules, "moves", lambda self, state: ["drop-a1", "a1"])
    monkeypatch.setattr(rules, "name", lambda self, move: move)
    with pytest.raises(AssertionError, match="a1 cannot be clicked"):
        contract.check_play(lostgames.new("siege"), Random(0))


@pytest.mark.parametrize("broken", [1, 2, 3, 4])
def test_every_level_is_tried(broken, monkeypatch):
    def choose(self, state, level, random):
        assert level != broken, "a faulty level"

    monkeypatch.setattr(Evaluation, "choose", choose)
    with pytest.raises(AssertionError, match="a faulty level"):
        contract.check("siege", games=1, moves=0)


@pytest.mark.parametrize("slug", SLUGS)
def test_a_state_has_named_fields_and_keeps_them_through_a_pass(slug):
    rules = lostgames.new(slug)._history.rules
    start = rules.start()
    assert (start.turn, rules.skip(start).turn) == (1, 2)


def test_an_option_may_not_take_a_reserved_name(monkeypatch):
    game = finder.find("siege")._replace(options=(Option("level", "Level"),))
    monkeypatch.setattr(finder, "find", lambda name: game)
    with pytest.raises(AssertionError, match="'level' is reserved"):
        contract.check_label("siege")


def test_opening_a_link_imports_neither_the_contract_nor_records():
    code = (
        "import sys; from lostgames._links.replay import open_link;"
        "open_link('#game=loa&moves=b1-b3'); print(*sys.modules)"
    )
    loaded = subprocess.check_output([sys.executable, "-c", code], text=True).split()
    assert "lostgames._links.codec" in loaded
    for module in ("kit.contract", "_contract", "_records"):
        assert find_spec(f"lostgames.{module}"), "renamed, so its absence would show nothing"
        assert f"lostgames.{module}" not in loaded
