"""A program written against a release keeps working. The files in `1/` are never changed."""

import json
import os
import subprocess
import sys
from pathlib import Path

import pytest
from released import surface

RELEASE = Path(__file__).parent / "1"
NAMES, ARGUMENTS = (
    json.loads((RELEASE / name).read_bytes()) for name in ("names.json", "arguments.json")
)


def breaks(old, new):
    """The ways in which code that used `old` could fail with `new`."""
    if new is None or old["kind"] != new["kind"]:
        return ["gone"]
    if old["kind"] == "function":
        was, now = old["parameters"], new["parameters"]
        placed = [each for each in was if each[1].startswith("POSITIONAL")]
        added = [each for each in now if each not in was]
        holds = {
            "a parameter changed": all(each in now for each in was),
            "a parameter moved": now[: len(placed)] == placed,
            "a new parameter is needed": all(default is not None for _, _, default in added),
        }
    elif old["kind"] == "class":
        count = len(old["fields"])
        holds = {
            "a base is gone": set(old["bases"]) <= set(new["bases"]),
            "a subclass must do more": set(new["abstract"]) <= set(old["abstract"]),
            "a field moved": new["fields"][:count] == old["fields"],
            "a default changed": old["defaults"].items() <= new["defaults"].items(),
            "a new field is needed": set(new["fields"][count:]) <= set(new["defaults"]),
        }
    else:
        holds = {}
    return [fault for fault, held in holds.items() if not held]


def test_every_name_can_be_used_as_it_was():
    now = surface.names()
    found = {name: breaks(old, now.get(name)) for name, old in NAMES.items()}
    assert {name: faults for name, faults in found.items() if faults} == {}


@pytest.mark.parametrize(
    ("later", "faults"),
    [
        (lambda a, b=1, *, c=2: None, []),
        (lambda a, b=2: None, ["a parameter changed", "a parameter moved"]),
        (lambda a, c=0, b=1: None, ["a parameter moved"]),
        (lambda a, b=1, *, c: None, ["a new parameter is needed"]),
        (7, ["gone"]),
    ],
)
def test_a_break_would_be_noticed(later, faults):
    assert breaks(surface.described(lambda a, b=1: None), surface.described(later)) == faults


def test_the_command_takes_every_argument_that_it_took():
    now = surface.arguments()
    assert {name: now.get(name) for name in ARGUMENTS} == ARGUMENTS
    commands = {name.split()[0] for name in ARGUMENTS}
    added = (name for name in now.keys() - ARGUMENTS.keys() if name.split()[0] in commands)
    assert [name for name in added if now[name]["required"]] == []


def test_a_game_written_against_the_first_kit_plays_on(tmp_path):
    about = tmp_path / "hexapawn-1.0.0.dist-info"
    about.mkdir()
    (about / "METADATA").write_text("Name: hexapawn\nVersion: 1.0.0\n")
    (about / "entry_points.txt").write_text("[lostgames.games]\nhexapawn = hexapawn:GAME\n")
    program = (
        "import hexapawn, lostgames; from lostgames.kit import contract;"
        "contract.check('hexapawn');"
        "match = lostgames.load('#game=hexapawn&moves=a1-a2.b3-b2.c1-c2');"
        "print(hexapawn.__file__, match.link(), match.outcome, sep='\\n')"
    )
    path = os.pathsep.join([str(RELEASE), str(tmp_path), *sys.path])
    printed = subprocess.check_output(
        [sys.executable, "-c", program], env=os.environ | {"PYTHONPATH": path}, text=True
    )
    assert printed.splitlines() == [
        str(RELEASE / "hexapawn" / "__init__.py"),
        "#v=1&check=ee4075&game=hexapawn&size=3&moves=a1-a2.b3-b2.c1-c2",
        "Outcome(winners=(1,), reason='no-move')",
    ]
