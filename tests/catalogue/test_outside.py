"""Games from other people: installed beside the package, and given to the build as wheels."""

import os
import shutil
import subprocess
import sys

import pytest
from checkout import ROOT

import lostgames
from lostgames._catalogue import finder
from lostgames._cli import main
from lostgames._site import outside_games
from lostgames._site.archives import inside, read_folder, zipped
from lostgames._site.pages import rules
from lostgames._site.pages.layout import Site
from lostgames._site.wheels import read_wheel
from lostgames.kit import contract

EXAMPLE = ROOT / "examples/hexapawn"
SHEETS = [
    (
        "class Hexapawn(Rules",
        "from lostgames.kit.sheets import SheetRules\nclass Hexapawn(SheetRules",
    ),
    ("always_ends = True", "sealed = lambda *_: False"),
]


def package(name, *changes, requires="lostgames", tag="py3-none-any", points=None):
    """The files of a wheel: the example under another name, with text replaced."""
    files = read_folder(EXAMPLE / "src/hexapawn")
    del files["data/puzzles.json"]  # Their links are sealed with the name.
    for old, new in (("hexapawn", name), *changes):
        assert old.encode() in b"".join(files.values())
        files = {path: text.replace(old.encode(), new.encode()) for path, text in files.items()}
    about = {
        "METADATA": f"Name: {name}\nVersion: 1.0\nRequires-Dist: {requires}\n",
        "WHEEL": f"Tag: {tag}\n",
        "entry_points.txt": f"[lostgames.games]\n{name} = {name}\n" if points is None else points,
    }
    about = {path: text.encode() for path, text in about.items()}
    return inside(name, files) | inside(f"{name}-1.0.dist-info", about)


@pytest.fixture
def install(tmp_path, monkeypatch):
    def put(files):
        for name, content in files.items():
            (tmp_path / name).parent.mkdir(exist_ok=True)
            (tmp_path / name).write_bytes(content)
        monkeypatch.syspath_prepend(tmp_path)

    monkeypatch.setattr(finder, "outside", None)
    yield put
    for name in list(sys.modules):
        if (tmp_path / name.partition(".")[0] / "__init__.py").exists():
            del sys.modules[name]


@pytest.fixture
def wheel(tmp_path):
    def write(files):
        path = tmp_path / f"{len(list(tmp_path.iterdir()))}.whl"
        path.write_bytes(zipped(files))
        return path

    return write


def test_the_example_passes_its_own_tests_once_installed(tmp_path):
    def python(*arguments, **settings):
        command = [sys.executable, "-m", *arguments]
        subprocess.run(command, cwd=tmp_path / "copy", env=os.environ | settings, check=True)

    shutil.copytree(EXAMPLE, tmp_path / "copy")
    python("hatchling", "build", "-t", "wheel")
    # For a pure wheel, that is all that installing is.
    shutil.unpack_archive(next(tmp_path.rglob("*.whl")), tmp_path / "lib", "zip")
    python("pytest", "-q", PYTHONPATH=str(tmp_path / "lib"), PYTEST_DISABLE_PLUGIN_AUTOLOAD="1")


def test_a_view_that_no_parts_can_be_made_of_only_loses_its_pictures(install, monkeypatch):
    install(package("fussy"))
    match = lostgames.new("fussy")
    view = match._history.terms.view
    places = view.places(match._history.now.state)
    monkeypatch.setattr(type(view), "places", lambda self, state: {1: places}[state[0]])
    assert match.link(picture=True) == match.link()


def test_an_installed_game_is_like_any_other(install, capsys):
    install(package("pawns"))
    assert [game.slug for game in lostgames.games()][-1] == "pawns"
    match = lostgames.new("pawns", size=4)
    match.play("a1-a2")
    assert lostgames.load(match.record()).link() == match.link()
    assert "&x-pic=1" in match.link(picture=True)
    assert main(["svg", match.link()]) == 0
    assert "<svg" in capsys.readouterr().out


BROKEN = {
    "ZeroDivisionError": ("GAME = ", "GAME = 1 / 0 or "),
    "SystemExit": ("GAME = ", "raise SystemExit\nGAME = "),
    "not a lostgames.kit.Game": ("GAME = ", "GAME = 1 or "),
    "already belongs to Lines of Action": ("year=", 'aliases=("loa",), year='),
    "cannot stand in a link": ("year=", 'aliases=("A&B",), year='),
    "has no module rules": ("package=__name__", 'package="json"'),
}


@pytest.mark.parametrize("cause", BROKEN)
def test_a_broken_game_is_named_and_harms_no_other(install, cause):
    install(package("broken", BROKEN[cause]) | package("sound"))
    with pytest.warns(RuntimeWarning, match=cause):
        assert lostgames.games() == [*finder.built_in(), finder.find("sound")]
    with pytest.raises(lostgames.OptionError, match=cause):
        lostgames.new("broken")
    assert lostgames.load("#game=loa").game == "lines-of-action"


@pytest.mark.parametrize("name", ["unlisted", "unlisted:GAME", "unlisted.rules", "../unlisted"])
def test_a_link_cannot_name_code(install, name):
    install(package("unlisted", points=""))
    with pytest.raises(lostgames.Error, match="no game called"):
        lostgames.load(f"#game={name}")
    assert "unlisted" not in sys.modules


@pytest.mark.parametrize(
    ("name", "change", "problem"),
    [
        ("lesson", ('("c1-c2",)', '("c1-b2",)'), "Step 4 of the lesson"),
        ("colour", ('"felt"', '"mauve"'), "'mauve' is not in the palette"),
        ("ending", ("state.turn)} has", "state.seat)} has"), "seat"),
        ("judge", ("or [0])", "+ [None])"), "NoneType"),
    ],
)
def test_the_contract_covers_the_lesson_view_and_evaluation(install, name, change, problem):
    install(package(f"bad{name}", change))
    with pytest.raises((AssertionError, AttributeError, TypeError), match=problem):
        contract.check(f"bad{name}", games=6)


@pytest.mark.parametrize(
    ("right", "wrong"),
    [
        ("lesson.py", "lessons.py"),
        ("lesson.py", "tutorial.py"),
        ("evaluation.py", "eval.py"),
        ("page.toml", "pages.toml"),
    ],
)
def test_a_misnamed_part_is_noticed(install, right, wrong):
    files = package("slip")
    files[f"slip/{wrong}"] = files.pop(f"slip/{right}")
    install(files)
    problem = f"{wrong} is not read. Should it be called {right}"
    with pytest.warns(RuntimeWarning, match=problem):
        assert lostgames.new("slip").legal_moves()
    with pytest.raises(AssertionError, match=problem):
        contract.check("slip")


@pytest.mark.filterwarnings("error")
def test_a_module_that_the_game_imports_may_have_any_name(install):
    importing = (
        "from .rules import Hexapawn",
        "from . import solutions\nfrom .rules import Hexapawn",
    )
    install(package("tidy", importing) | {"tidy/solutions.py": b""})
    contract.check_label("tidy")


@pytest.mark.parametrize("level", range(5))
def test_the_example_plays_at_every_level(install, level):
    install(package("levels"))
    match = lostgames.new("levels")
    assert lostgames.analyse(match, level=level, nodes=200).move in match.legal_moves()


def test_the_contract_refuses_an_outside_game_with_secret_moves(install):
    install(package("secretive", *SHEETS))
    with pytest.raises(AssertionError, match="Only built-in games"):
        contract.check("secretive")


@pytest.mark.filterwarnings("error")
def test_the_names_of_private_parts_are_free_for_an_outside_game(install):
    spare = {f"free/{name}.py": b"" for name in ("notation", "solution", "solutions")}
    install(package("free", ("VIEW = ", "DRAWING = EDITING = 1\nVIEW = ")) | spare)
    contract.check("free", games=1, moves=1)
    assert lostgames.load(lostgames.new("free").record()).game == "free"


def test_a_site_has_the_games_given_and_not_those_installed(install, wheel):
    install(package("installed"))
    library = package("helper", points="")
    given = [
        read_wheel(wheel(files)) for files in (package("given", requires="Helper>=1"), library)
    ]
    with outside_games.on_the_shelf(given) as listing:
        assert [game.slug for game in lostgames.games()][-2:] == [
            finder.built_in()[-1].slug,
            "given",
        ]
    wheels = [f"wheels/{name}-1.0-py3-none-any.whl" for name in ("given", "helper")]
    assert listing == [{"names": ["given"], "target": "given", "wheels": wheels}]
    assert lostgames.games()[-1].slug == "installed"
    assert "given" not in sys.modules


UNFIT = {
    "is not a wheel": lambda: [{"notes.txt": b""}],
    "not pure Python": lambda: [package("a", tag="cp311-cp311-linux_x86_64")],
    "would replace the module json": lambda: [package("json")],
    "requires numpy": lambda: [package("a", requires="numpy>=2")],
    "has no game": lambda: [package("a", points="")],
    "the same package": lambda: [package("a"), package("a")],
    "already belongs to Siege": lambda: [package("a", ('slug="a"', 'slug="siege"'))],
    "'level' is reserved": lambda: [package("a", ('"size"', '"level"'))],
    "Starting it failed: NameError": lambda: [package("a", ("RULES = ", "RULES = No"))],
    "secret": lambda: [package("a", *SHEETS)],
    "'mauve' is not in the palette": lambda: [package("b", ('"felt"', '"mauve"'))],
    "Step 4 of the lesson": lambda: [package("c", ('("c1-c2",)', '("c1-b2",)'))],
}


@pytest.mark.parametrize("cause", UNFIT)
def test_an_unfit_wheel_stops_the_build_with_its_cause(wheel, tmp_path, capsys, cause):
    given = [f"--with={wheel(files)}" for files in UNFIT[cause]()]
    assert main(["build", str(tmp_path / "site"), *given]) == 1
    assert cause in capsys.readouterr().err
    assert not (tmp_path / "site").exists()


def test_serve_takes_wheels_too(tmp_path, capsys):
    assert main(["serve", "--port=0", f"--with={tmp_path / 'absent.whl'}"]) == 1
    assert "Cannot read the wheel" in capsys.readouterr().err


def test_other_processes_report_on_an_installed_game_for_its_rules_page(install, capsys):
    install(package("pawns"))
    assert main(["report", "#game=pawns", "--games", "4", "--jobs", "2", "--json"]) == 0
    install({"pawns/report.json": capsys.readouterr().out.encode()})
    files = rules.files(Site(ROOT / "web", "static/x"), [finder.find("pawns")])
    assert b"at level 2 of 4: 4 games" in files["rules/pawns/index.html"]
