"""What a wheel says that it is and needs."""

import pytest

from lostgames._site.archives import zipped
from lostgames._site.errors import BuildError
from lostgames._site.outside_games import _needs
from lostgames._site.wheels import read_wheel


@pytest.fixture
def wheel(tmp_path):
    def read(name, requires="lostgames", tags=("py3-none-any",), game=True):
        about = {
            "METADATA": f"Name: {name}\nVersion: 1.0\nRequires-Dist: {requires}\n",
            "WHEEL": "".join(f"Tag: {tag}\n" for tag in tags),
            "entry_points.txt": f"[lostgames.games]\n{name} = {name}\n" if game else "",
        }
        files = {f"{name}-1.0.dist-info/{path}": text.encode() for path, text in about.items()}
        (tmp_path / name).write_bytes(zipped(files))
        return read_wheel(tmp_path / name)

    return read


@pytest.mark.parametrize(
    ("line", "requires", "wants"),
    [
        ("Dice_Cup.py[fast] (>=1, <2)", ("dice-cup-py",), ()),
        ("dice (>=1.0.*)", ("dice",), ()),
        ("dice; sys_platform == 'emscripten'", (), ("dice",)),
        ("dice; python_version >= '3.14'", (), ("dice",)),
        ("dice; python_version < '3.12'", (), ("dice",)),
        ("dice; sys_platform != 'emscripten'", (), ("dice",)),
        ("dice; extra == 'test'", (), ("dice",)),
        ("dice; os_name ~= 'posix'", (), ("dice",)),
        ("dice; no such marker", (), ("dice",)),
    ],
)
def test_a_requirement_with_any_marker_is_optional(wheel, line, requires, wants):
    read = wheel("Two_Pawns", line)
    assert (read.name, read.requires, read.wants) == ("two-pawns", requires, wants)


def test_a_requirement_under_a_marker_is_installed_if_given_and_never_demanded(wheel):
    game, dice = wheel("pawns", "dice; os_name == 'posix'"), wheel("dice", game=False)
    assert _needs([game]) == {"pawns": [game]}
    assert _needs([game, dice]) == {"pawns": [game, dice]}


@pytest.mark.parametrize("tags", [["py2-none-any", "py3-none-any"], ["py2.py3-none-any"]])
def test_a_pure_tag_among_others_will_do(wheel, tags):
    assert wheel("pawns", tags=tags).file_name == "pawns-1.0-py3-none-any.whl"


@pytest.mark.parametrize("tags", [[], ["py2-none-any"], ["cp314-abi3-win_amd64"]])
def test_other_tags_are_refused(wheel, tags):
    with pytest.raises(BuildError, match="not pure Python"):
        wheel("pawns", tags=tags)
