"""Compiles solve.c, and asks it about positions."""

import subprocess
from collections.abc import Sequence
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from lostgames._games.give_and_take.rules import GiveAndTake, State
from lostgames.kit.solutions import DRAWN, Solved, decided_in


class Findings(NamedTuple):
    positions: int
    """Those of phase two in which each side has a piece, including any that no game leads to."""
    drawn: int
    verdicts: list[Solved]


def solve(rules: GiveAndTake, states: Sequence[State]) -> Findings:
    """A verdict on each of these unfinished games, taking endless play for a draw."""
    if not rules.switch_together:
        raise ValueError("Only switch=both can be solved.")
    questions = "".join(f"{state.mine} {state.theirs} {state.my_phase}\n" for state in states)
    with TemporaryDirectory() as folder:
        program, source = Path(folder, "solve"), Path(__file__).with_name("solve.c")
        subprocess.run(["cc", "-O3", source, "-o", program], check=True)
        command = [str(program), *map(str, rules.borders.neighbours)]
        output = subprocess.check_output(command, input=questions, text=True)
    positions, drawn, *answers = output.split()
    verdicts = [DRAWN if answer == "draw" else decided_in(int(answer)) for answer in answers]
    return Findings(int(positions), int(drawn), verdicts)
