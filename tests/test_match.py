"""The public interface, which other programs are written against."""

import copy
import doctest
import inspect
import pickle
import re
from xml.etree import ElementTree

import pytest

import lostgames
from lostgames._cli import main

SIEGE = "#v=1&check=0a6278&game=siege&size=cross&win=first&moves=d5-d6.b5-a5"
WIN_IN_ONE = "#game=siege&setup=a1-2.a2-1.b4-1.e5-2"
CHAIN = "#game=take-it-away&setup=a1-1.b1-2.c2-3.g7-1"
SLUGS = [game.slug for game in lostgames.games()]


def seen(match):
    return match.link(), match.moves, match.turn, match.position, match.legal_moves(), match.scores


def test_the_public_names():
    errors = {"Option", "Setup", "Link", "Record", "Move", "MalformedMove", "IllegalMove", "Note"}
    names = {"games", "new", "load", "perft", "analyse", "Match", "Outcome", "Analysis", "Error"}
    names |= {"Candidate", "daily", "Daily", "duel", "Duel", "report", "load_all"}
    assert set(lostgames.__all__) == names | {"Note"} | {f"{kind}Error" for kind in errors}
    assert issubclass(lostgames.Error, ValueError)
    for kind in errors:
        assert issubclass(getattr(lostgames, f"{kind}Error"), lostgames.Error)


def test_a_match_has_no_other_public_members():
    assert {name for name in dir(lostgames.new("siege")) if not name.startswith("_")} == {
        *("game", "options", "moves", "turn", "position", "scores", "outcome"),
        *("seats", "names", "places", "key", "svg", "png"),
        *("legal_moves", "play", "undo", "copy", "link", "record"),
        *("note", "annotate", "side_lines", "add_side_line", "without_notes"),
    }


@pytest.mark.parametrize("game", lostgames.games(), ids=SLUGS)
def test_every_game_is_labelled_and_starts_with_its_defaults(game):
    assert all((game.title, game.credits))
    match = lostgames.new(game.slug)
    assert (match.game, match.turn, match.moves, match.outcome) == (game.slug, 1, [], None)
    for option in game.options:
        if option.choices:
            assert match.options[option.name] == option.choices[0].value
        assert (f"&{option.name}=" in match.link()) == (option.name in match.options)
    assert match.legal_moves() == sorted(match.legal_moves()) != []
    assert (match.scores is not None) == (
        game.slug in ("take-it-away", "bonus", "executive-decision")
    )


@pytest.mark.parametrize(
    ("alias", "slug"),
    [("loa", "lines-of-action"), ("action", "chain-reaction"), ("domination", "focus")],
)
def test_an_alias_gives_the_game_under_its_slug(alias, slug):
    assert lostgames.new(alias).game == lostgames.load(f"#game={alias}").game == slug


def test_options_are_keywords_and_may_be_numbers():
    match = lostgames.new("siege", size=8)
    assert (
        match.options == lostgames.new("siege", size="8").options == {"size": "8", "win": "first"}
    )
    assert "c3-c1" in match.legal_moves()


def test_a_seed_fixes_the_deal_and_the_link_holds_the_deal():
    first, again, other = (lostgames.new("take-it-away", seed=seed) for seed in (0, 0, 1))
    assert first.position == again.position != other.position
    assert re.search(r"&deal=[123]{64}$", first.link())
    assert "seed" not in first.link()
    assert lostgames.new("take-it-away").position != lostgames.new("take-it-away").position


def test_playing_and_undoing():
    match = lostgames.new("siege")
    before = seen(match)
    match.play(" D5-D6 ")
    assert (match.moves, match.turn, match.position["d6"]) == (["d5-d6"], 2, "1")
    assert "d5" not in match.position
    match.undo()
    assert seen(match) == before


def test_a_pile_is_written_bottom_first():
    assert lostgames.load("#game=escape&moves=b1-c1").position["c1"] == "21"


def test_a_hop_is_a_move_and_the_turn_stays_with_the_jumper():
    match = lostgames.load(f"{CHAIN}&moves=a1-c1.c1-c3")
    assert (match.turn, match.scores) == (2, [5, 0])
    match.undo()
    assert (match.turn, match.scores, match.legal_moves()) == (1, [2, 0], ["c1-c3", "stop"])
    assert match.position == {"c1": "1", "c2": "3", "g7": "1"}


def test_a_finished_game_has_no_turn_and_no_moves_until_it_is_undone():
    match = lostgames.load(f"{WIN_IN_ONE}&moves=b4-b1")
    assert (match.outcome.winners, match.outcome.reason) == ((1,), "surrounded")
    assert (match.turn, match.legal_moves()) == (None, [])
    with pytest.raises(lostgames.IllegalMoveError, match="the game is over"):
        match.play("e5-e6")
    match.undo()
    assert (match.turn, match.outcome) == (1, None)


@pytest.mark.parametrize(
    ("moves", "outcome"),
    [(["resign"], ((2,), "resignation")), (["offer", "d5-d6", "accept"], ((), "agreement"))],
)
def test_declarations_are_played_but_never_listed(moves, outcome):
    match = lostgames.new("siege")
    for move in moves:
        assert not {"resign", "offer", "accept"} & set(match.legal_moves())
        match.play(move)
    assert (match.moves, match.outcome) == (moves, outcome)


@pytest.mark.parametrize(
    "duplicate",
    [lostgames.Match.copy, copy.copy, copy.deepcopy, lambda m: pickle.loads(pickle.dumps(m))],
    ids=["method", "copy", "deepcopy", "pickle"],
)
def test_a_copy_goes_its_own_way(duplicate):
    match = lostgames.load(f"{SIEGE}&name1=Ann")
    before, other = seen(match), duplicate(match)
    assert seen(other) == before
    other.undo()
    other.play("b5-b6")
    assert seen(match) == before


def test_what_a_match_hands_out_is_not_its_own():
    match = lostgames.load(f"{CHAIN}&moves=a1-c1")
    before = copy.deepcopy(seen(match))
    for value in (match.moves, match.position, match.options, match.scores, match.legal_moves()):
        value.clear()
    assert seen(match) == before


@pytest.mark.parametrize("base", ["https://games.example/a/", "https://games.example/a/#game=loa"])
def test_a_link_may_be_given_a_site(base):
    match = lostgames.load(SIEGE)
    assert (match.link(), match.link(base)) == (SIEGE, f"https://games.example/a/{SIEGE}")
    assert lostgames.load(match.link(base)).link() == SIEGE


def test_load_gives_the_whole_game_and_drops_how_it_was_shown():
    assert lostgames.load(f"{SIEGE}&at=1&computer=2&level=4&flip=1&embed=play").link() == SIEGE


@pytest.mark.parametrize("slug", SLUGS)
def test_a_match_prints_as_text_fit_for_mail_and_as_svg_in_a_notebook(slug):
    match = lostgames.new(slug, seed=1)
    text = str(match)
    assert text.isascii()
    assert max(map(len, text.splitlines())) <= 72
    assert ElementTree.fromstring(match._repr_svg_()).tag == "{http://www.w3.org/2000/svg}svg"
    assert eval(repr(match)).link() == match.link()


def test_perft_counts_sequences_and_leaves_the_match_alone():
    match = lostgames.new("loa")
    assert [lostgames.perft(match, depth) for depth in range(3)] == [1, 36, 1244]
    assert seen(match) == seen(lostgames.new("loa"))


def test_analyse_gives_a_move_a_line_and_what_is_proven():
    match = lostgames.load(WIN_IN_ONE)
    before, analysis = seen(match), lostgames.analyse(match, nodes=2000)
    assert (analysis.move, analysis.line, analysis.proven) == ("b4-b1", ["b4-b1"], "win")
    assert seen(match) == before


@pytest.mark.parametrize("level", range(5))
def test_analyse_repeats_given_nodes_and_a_seed(level):
    match = lostgames.new("loa")
    first, again = (lostgames.analyse(match, level=level, nodes=500, seed=7) for _ in range(2))
    assert first == again
    assert (first.proven, first.line[0]) == (None, first.move)
    for move in first.line:
        match.play(move)


REFUSED = {
    "chess": (lostgames.OptionError, lambda m: lostgames.new("chess")),
    "size must be cross, 6 or 8": (lostgames.OptionError, lambda m: lostgames.new("siege", size=7)),
    'no option "sise"': (lostgames.OptionError, lambda m: lostgames.new("siege", sise=8)),
    "seed": (lostgames.OptionError, lambda m: lostgames.new("siege", seed=[1])),
    "z9": (lostgames.SetupError, lambda m: lostgames.new("siege", setup={"z9": "1"})),
    "fails its check": (lostgames.LinkError, lambda m: lostgames.load(SIEGE[:-6])),
    "Move 1 of": (lostgames.MoveError, lambda m: lostgames.load("#game=siege&moves=a1-a2")),
    "not NoneType": (lostgames.RecordError, lambda m: lostgames.load(None)),
    '"a1-a2" is not a legal': (lostgames.IllegalMoveError, lambda m: m.play("a1-a2")),
    '"pass" is not a legal': (lostgames.IllegalMoveError, lambda m: m.play("pass")),
    "offer of a draw": (lostgames.IllegalMoveError, lambda m: m.play("accept")),
    '"b2 to b1" is not a move': (lostgames.MalformedMoveError, lambda m: m.play("b2 to b1")),
    "not tuple": (lostgames.MalformedMoveError, lambda m: m.play(("b2", "b1"))),
    "no move to undo": (lostgames.MoveError, lambda m: lostgames.new("siege").undo()),
    'not as "sgf"': (lostgames.RecordError, lambda m: m.record("sgf")),
    "depth": (lostgames.Error, lambda m: lostgames.perft(m, -1)),
    "needs a match": (lostgames.Error, lambda m: lostgames.analyse(SIEGE)),
    "seconds": (lostgames.Error, lambda m: lostgames.analyse(m, seconds=float("nan"))),
    "level": (lostgames.Error, lambda m: lostgames.analyse(m, level=5)),
    "nodes": (lostgames.Error, lambda m: lostgames.analyse(m, nodes=0)),
    "over": (
        lostgames.Error,
        lambda m: lostgames.analyse(lostgames.load("#game=siege&moves=resign")),
    ),
}


@pytest.mark.parametrize("cause", REFUSED)
def test_bad_input_names_its_cause_and_changes_nothing(cause):
    kind, attempt = REFUSED[cause]
    match = lostgames.load(SIEGE)
    with pytest.raises(kind, match=cause):
        attempt(match)
    assert seen(match) == seen(lostgames.load(SIEGE))


@pytest.mark.parametrize(
    "call",
    [
        lambda: lostgames.perft("siege", 1),
        lambda: lostgames.Match("siege"),
        lambda: lostgames.new("siege").link(None),
    ],
)
def test_an_argument_of_the_wrong_kind_is_our_own_error(call):
    with pytest.raises(lostgames.Error, match=r"load|address"):
        call()


def test_diagrams_are_those_of_the_commands(capsys, tmp_path):
    match = lostgames.load("#game=siege&size=cross&name1=Zo%C3%AB")
    match.annotate(rings="d4")
    drawn = {"caption": "Café", "marks": "c3", "arrows": "d5-d6"}
    flags = [f"--{name}={value}" for name, value in drawn.items()]
    assert main(["svg", match.link() + "&flip=1", *flags]) == 0
    assert capsys.readouterr().out == match.svg(flip=True, **drawn) + "\n"
    assert main(["png", match.link(), *flags, "--width=200", "-o", str(tmp_path / "a.png")]) == 0
    assert (tmp_path / "a.png").read_bytes() == match.png(width=200, **drawn)
    for bad in ({"width": 5}, {"width": "200"}, {"marks": ["c3"]}, {"caption": None}):
        with pytest.raises(lostgames.Error, match=next(iter(bad))):
            match.png(**bad)


def test_a_match_tells_its_seats_names_and_places():
    match = lostgames.load("#game=focus&players=3&name2=Ann")
    assert (match.seats, match.names) == (3, ["Red", "Ann", "Blue"])
    assert len(match.places) == 52
    assert set(match.position) < set(match.places)
    for game in lostgames.games():
        assert lostgames.new(game).game == game.slug


def test_matches_are_equal_by_their_moves_and_keys_by_their_positions():
    one, other = (
        lostgames.load(moves, game="lines-of-action")
        for moves in ("b1-b3 h2-f2 g8-g6", "g8-g6 h2-f2 b1-b3")
    )
    assert one == one.copy() == lostgames.load(one.link() + "&name1=Ann")
    assert one != other
    assert one != one.link()
    assert len({one.key, other.key}) == 1
    other.undo()
    assert one.key != other.key
    relief, plain = (lostgames.new("siege", **options) for options in ({"win": "relief"}, {}))
    assert relief != plain
    assert relief.key != plain.key


PUBLIC = [getattr(lostgames, name) for name in lostgames.__all__]
PUBLIC += [member for name, member in vars(lostgames.Match).items() if not name.startswith("_")]


@pytest.mark.parametrize("function", list(filter(inspect.isfunction, PUBLIC)))
def test_each_public_function_has_an_example_that_holds(function):
    names = {name: getattr(lostgames, name) for name in lostgames.__all__}
    [example] = doctest.DocTestFinder().find(function, globs=names | {"lostgames": lostgames})
    failed, attempted = doctest.DocTestRunner().run(example)
    assert attempted > failed == 0


def test_the_version_is_the_commands(capsys):
    with pytest.raises(SystemExit):
        main(["--version"])
    assert capsys.readouterr().out.split() == ["lostgames", lostgames.__version__]


def test_analysis_gives_a_value_and_the_best_moves_in_order():
    match = lostgames.load("b1-b3 h2-f2", game="lines-of-action")
    found = lostgames.analyse(match, nodes=3000, top=5)
    move, line, proven = found
    assert found.top[0] == (move, found.value, proven, line)
    values = [each.value for each in found.top]
    assert 1 > values[0] > values[-1] > 0
    assert values == sorted(values, reverse=True)
    assert len({each.move for each in found.top} & set(match.legal_moves())) == 5
    assert pickle.loads(pickle.dumps(found)).top == found.top
    for bad in ({"top": 0}, {"top": "2"}, {"top": 2, "level": 3}):
        with pytest.raises(lostgames.Error, match="top"):
            lostgames.analyse(match, **bad)


@pytest.mark.parametrize("top", [1, 3])
def test_only_a_proof_is_worth_all_or_nothing(top):
    def value(match):
        return lostgames.analyse(match, nodes=2000, top=top).value

    match = lostgames.new("chain-reaction")
    assert value(match) == 1
    match.play("a3-a2")
    match.play("stop")
    assert value(match) == 0
    assert value(lostgames.new("executive-decision")) is None


@pytest.mark.parametrize("level", range(5))
def test_no_level_analyses_a_finished_game(level):
    with pytest.raises(lostgames.Error, match="the game is over"):
        lostgames.analyse(lostgames.new("watch-432", setup={"a1": "r1"}), level=level)
