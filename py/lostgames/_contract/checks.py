"""Checks a game's label, and its positions in random play."""

import json
import re
from collections import Counter
from collections.abc import Callable, Iterator, Mapping
from itertools import pairwise, product
from random import Random
from typing import Any

import lostgames
from lostgames import Match
from lostgames._catalogue import finder
from lostgames._catalogue.misnamed import misnamed
from lostgames._catalogue.parts import Parts
from lostgames._contract.lesson import check_lesson
from lostgames._contract.likeness import check_likeness
from lostgames._contract.puzzles import check_puzzles
from lostgames._engine.budget import finish
from lostgames._engine.thinker import LEVELS, think
from lostgames._links.codec import RESERVED_KEYS
from lostgames._play import referee
from lostgames._play.history import DECLARATIONS
from lostgames._show.palette import PALETTE
from lostgames._worker.game.frame import frame
from lostgames.kit import Game

_WORD = re.compile(r"[a-z][a-z0-9]*")
_PICK = re.compile(r"[a-z]+[0-9]*")
_VALUE = re.compile(r"([A-Za-z0-9_.-]*[A-Za-z0-9])?")


def check(slug: str, *, games: int = 2, moves: int = 60, seed: int = 0) -> None:
    """Check a game's label and lesson, then play each choice of options `games` times."""
    check_label(slug)
    random = Random(seed)
    for options in variants(slug):
        for _ in range(games):
            match = lostgames.new(slug, seed=random.getrandbits(32), **options)
            check_play(match.copy(), random, moves)
            _check_all([_it_can_be_shown, _the_computer_can_move], match, random)
    game = finder.find(slug)
    check_lesson(game)
    if not Parts(game).built_in:  # Theirs have a test of their own.
        check_puzzles(game)


def variants(slug: str) -> Iterator[dict[str, str]]:
    """Every combination of the game's listed choices or, past 24, enough to use each choice."""
    options = [option for option in finder.find(slug).options if option.choices]
    combinations = list(product(*(option.choices for option in options)))
    if len(combinations) > 24:
        Random(0).shuffle(combinations)
        using = {pair: each for each in combinations for pair in enumerate(each)}
        combinations = list(dict.fromkeys(using.values()))
    for choices in combinations:
        yield {option.name: choice.value for option, choice in zip(options, choices, strict=True)}


def check_label(slug: str) -> None:
    """The game's names and options fit in a link and clash with nothing there."""
    game: Game = finder.find(slug)
    for name in (game.slug, *game.aliases):
        _require(re.fullmatch("[a-z0-9]+(-[a-z0-9]+)*", name), f"{name!r} is not fit for a link")
        _require(finder.find(name) is game, f"{name!r} belongs to another game")
    for problem in misnamed(game):
        raise AssertionError(problem)
    keys = [*(option.name for option in game.options), *game.setup_keys]
    _require(len(set(keys)) == len(keys), "two options or set-up keys share a name")
    for key in keys:
        _require(_WORD.fullmatch(key), f"the key {key!r} is not one lower-case word")
        _require(key not in (*RESERVED_KEYS, "fbclid", "gclid"), f"the key {key!r} is reserved")
    for option in game.options:
        values = [choice.value for choice in option.choices]
        _require(len(set(values)) == len(values), f"{option.name} lists a value twice")
        for value in filter(None, (option.recommended, *option.retired)):
            _require(value in values, f"{option.name} has no value {value!r}")
        _require(option.default not in option.retired, f"{option.name} starts on a retired value")
        for value in values:
            fit = value and _VALUE.fullmatch(value) and value == value.lower()
            _require(fit, f"{option.name}={value} is not fit for a link")


def check_play(match: Match, random: Random, moves: int = 60) -> None:
    """Play on at random for up to so many moves, checking each position on the way."""
    for _ in range(moves):
        _check_all(_EVERY_POSITION, match, random)
        if match.outcome:
            break
        _check_all([_positions_can_be_told_apart], match, random)
        match.play(random.choice(match.legal_moves()))
    _check_all(_EVERY_POSITION + _LAST_POSITION, match, random)


def _check_all(checks: "list[_Check]", match: Match, random: Random) -> None:
    link = match.link()
    try:
        for one in checks:
            one(match, random)
    except Exception as error:
        error.add_note(f"The position: {link}")
        raise


def _require(holds: object, problem: str) -> None:
    """Unlike `assert`, this works under `python -O`."""
    if not holds:
        raise AssertionError(problem)


def _seen(match: Match) -> tuple[object, ...]:
    """All that a player can observe, apart from the moves so far."""
    return match.turn, match.position, match.legal_moves(), match.scores, match.outcome


def _immutable(value: object) -> bool:
    if isinstance(value, tuple | frozenset):
        return all(map(_immutable, value))
    return type(value).__hash__ not in (None, object.__hash__) or value is None


def _secrets_are_built_in(match: Match, random: Random) -> None:
    if match._history.terms.sheets:
        built_in = Parts(match._history.terms.game).built_in
        _require(built_in, "Only built-in games may have secret moves.")


def _state_is_sound(match: Match, random: Random) -> None:
    rules, state = match._history.rules, match._history.now.state
    _require(isinstance(state, tuple) and _immutable(state), "a state must be an immutable tuple")
    seats = range(1, rules.seats + 1)
    _require(state[0] in seats, "a state must begin with the seat to move")
    _require(match.scores is None or len(match.scores) == rules.seats, "each seat needs a score")
    if outcome := match.outcome:
        _require(outcome.winners == tuple(s for s in seats if s in outcome.winners), "odd winners")
        _require(re.fullmatch("[a-z]+(-[a-z]+)*", outcome.reason), "a reason must be a code")


def _pieces_are_conserved(match: Match, random: Random) -> None:
    rules = match._history.rules
    drawn = {place.name for place in match._history.terms.view.places(match._history.now.state)}
    for place, pile in match.position.items():
        _require(place in rules.places, f"{place} is not among the places")
        _require(place in drawn, f"the piece on {place} cannot be seen: the view has no such place")
        _require(0 < len(pile) <= rules.height, f"the pile on {place} is {len(pile)} high")
    for piece, count in Counter("".join(match.position.values())).items():
        _require(count <= rules.supply.get(piece, 0), f"{count} of piece {piece} exceed the supply")


def _names_can_be_picked(match: Match, random: Random) -> None:
    if match.outcome:
        return
    rules, state = match._history.rules, match._history.now.state
    moves = list(rules.moves(state))
    _require(moves == list(rules.moves(state)), "moves must come in a fixed order")
    _require(len(set(moves)) == len(moves), "a move is listed twice")
    names = {tuple(rules.name(move).split("-")) for move in moves}
    _require(len(names) == len(moves), "two moves share a name")
    for picks in names:
        name = "-".join(picks)
        well_formed = all(map(_PICK.fullmatch, picks))
        _require(well_formed, f"{name!r} is not picks joined by dashes, each {_PICK.pattern}")
        _require(name not in (*DECLARATIONS, referee.PASS), f"the name {name!r} is reserved")
        for pick, following in pairwise(picks):
            _require(pick != following, f"{name} cannot be clicked: a second {pick} lets go of it")
        for length in range(1, len(picks)):
            _require(picks[:length] not in names, f"{name} begins with another move")
    # A pick that the page makes for the player cannot be let go, so the next one goes on from it.
    if shadowed := sorted(picks[1] for picks in names if picks[1:2] in names):
        held = frame(match._opened)["held"]
        _require(not held, f"{shadowed[0]} cannot be clicked: it would go on from a held pick")


def _places_can_be_clicked(match: Match, random: Random) -> None:
    view = match._history.terms.view
    picks = {pick for move in match.legal_moves() for pick in move.split("-")}
    for place in view.places(match._history.now.state):
        if place.name in picks:
            reachable = any(
                0 <= x <= view.width and 0 <= y <= view.height and width > 0 and height > 0
                for x, y, width, height in place.cells
            )
            _require(reachable, f"{place.name} cannot be clicked: it has no area on the board")


def _positions_can_be_told_apart(match: Match, random: Random) -> None:
    check_likeness(match._history)


def _moves_can_be_undone(match: Match, random: Random) -> None:
    if match.outcome:
        return
    before, move = _seen(match), random.choice(match.legal_moves())
    copy = match.copy()
    copy.play(move)
    _require(_seen(match) == before, f"{move} on a copy changed the original")
    match.play(move)
    _require(match._history.now == copy._history.now, f"{move} does not always do the same")
    match._history.undo()  # Unlike a player's, this can cross a reveal.
    _require(_seen(match) == before, f"undoing {move} did not restore the position")


def _setup_gives_the_same_state(match: Match, random: Random) -> None:
    rules, state = match._history.rules, match._history.now.state
    extras = rules.setup_extras(state)
    if extras is None or rules.mid_turn(state):
        return
    game = match._history.terms.game
    _require(set(extras) <= set(game.setup_keys), "setup_extras uses a key not in setup_keys")
    options: Mapping[str, Any] = match._history.terms.chosen | extras
    again = lostgames.new(game.slug, setup=match.position, turn=state[0], **options)
    again = lostgames.load(again.link())
    _require(again._history.now.state == state, "a set-up of this position gives another state")


def _refusals_change_nothing(match: Match, random: Random) -> None:
    before, legal = (_seen(match), match.link()), match.legal_moves()
    for move in ("", "?", "z99-z99", referee.PASS, *match.moves[-3:]):
        if move in legal or move in DECLARATIONS:
            continue
        try:
            match.play(move)
        except lostgames.MoveError:
            _require((_seen(match), match.link()) == before, f"refusing {move!r} changed the game")
        else:
            raise AssertionError(f"{move!r} was played, though it is not a legal move")


def _link_holds_the_game(match: Match, random: Random) -> None:
    link = match.link()
    values = match._history.terms.pairs.values()
    _require(all(map(_VALUE.fullmatch, values)), "an option's value is not fit for a link")
    again = lostgames.load(link)
    _require(again.link() == link, "the link changes when it is loaded")
    public = match._history.steps[: match._history.revealed() + 1]
    _require(again._history.steps == public, "the link gives another game")


def _it_can_be_shown(match: Match, random: Random) -> None:
    sent = json.dumps(frame(match._opened), allow_nan=False)
    for role in re.findall(r'"(?:fill|stroke)": "(.*?)"', sent):
        _require(role in PALETTE, f"the colour {role!r} is not in the palette")
    _require(str(match), "there is no text board")


def _the_computer_can_move(match: Match, random: Random) -> None:
    if not match.outcome:
        for level in LEVELS:
            thought = think(match._history, level=level, nodes=100, seed=0, steady=True)
            match.copy().play(finish(thought).move)


_Check = Callable[[Match, Random], None]
_EVERY_POSITION: list[_Check] = [
    _secrets_are_built_in,
    _state_is_sound,
    _pieces_are_conserved,
    _names_can_be_picked,
    _places_can_be_clicked,
    _moves_can_be_undone,
    _setup_gives_the_same_state,
]
_LAST_POSITION: list[_Check] = [_refusals_change_nothing, _link_holds_the_game, _it_can_be_shown]
"""Checks that cover the whole game so far, or nothing particular to one position."""
