"""The example game as it was released keeps working."""

import os
import subprocess
import sys
from pathlib import Path

RELEASE = Path(__file__).parent / "1"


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
