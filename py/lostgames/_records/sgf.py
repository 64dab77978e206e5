"""The syntax of the Smart Game Format, which is the same for every game."""

import re
from typing import NamedTuple

from lostgames._errors import RecordError
from lostgames._words import quoted

Node = dict[str, list[str]]
"""The values of each property."""

SIGNATURE = re.compile(r"\(\s*;[\s;]*[A-Za-z]+\s*\[")
_TOKEN = re.compile(
    r"[\s\u200b]*+"
    r"(?:(?P<mark>[;()])|(?P<name>[A-Za-z][A-Za-z0-9]*+)(?=\s*\[)|\[(?P<value>(?:[^\\\]]|\\.)*+)\])",
    re.DOTALL,
)
_SPECIAL = re.compile(r"[\\\]]|(?<=\n)>")
"""The last would be taken for the mark of quoted mail."""
_NODE = re.compile(r";\s*[A-Za-z]{1,20}\[")


class Line(NamedTuple):
    """Nodes by the first variation at every fork."""

    nodes: list[Node]
    variations: "list[tuple[int, Line]]"
    """The other variations, each after so many of these nodes."""


def main_line(text: str) -> tuple[Line, int, int]:
    """The text's one game, and its span."""
    start = SIGNATURE.search(text)
    assert start
    main = Line([], [])
    # For each open bracket: its line and, once it has forked, after how many nodes.
    unclosed: list[tuple[Line, int | None]] = [(main, None)]
    node: Node = {}
    values: list[str] | None = None
    at = start.start()
    while token := _TOKEN.match(text, at):
        if token["name"]:
            values = node.setdefault(_property(token["name"]), [])
        elif token["value"] is not None:
            if values is None:
                break
            values.append(re.sub(r"\\(?:\n|(.))", r"\1", token["value"]))
        else:
            values = None
            if token["mark"] == ";":
                node = {}
                unclosed[-1] = (_onward(*unclosed[-1]), None)
                unclosed[-1][0].nodes.append(node)
            elif token["mark"] == "(":
                line, fork = unclosed.pop()
                unclosed.append((line, len(line.nodes) if fork is None else fork))
                unclosed.append((_onward(line, fork), None))
            else:
                unclosed.pop()
        at = token.end()
        if len(unclosed) == 1:
            if SIGNATURE.search(text, at):
                raise RecordError("The SGF holds several games. Give one at a time.")
            if _NODE.search(text, at):
                number = text.count("\n", 0, at) + 1
                raise RecordError(f"The SGF goes on after its closing bracket on line {number}.")
            return main, start.start(), at
    if rest := text[at:].strip():
        number = text.count("\n", 0, text.index(rest, at)) + 1
        raise RecordError(f"The SGF is damaged or cut short on line {number}, at {quoted(rest)}.")
    raise RecordError("The SGF ends before its last bracket. Was it cut short?")


def _onward(line: Line, fork: int | None) -> Line:
    if fork is None:
        return line
    line.variations.append((fork, Line([], [])))
    return line.variations[-1][1]


def _property(name: str) -> str:
    """Old files spell a name out, as in AddBlack, where only the capitals count."""
    return name.upper() if len(name) <= 2 or name.islower() else re.sub("[a-z]", "", name)


def written(node: Node) -> str:
    properties = (
        name + "".join("[" + _SPECIAL.sub(r"\\\g<0>", value) + "]" for value in values)
        for name, values in node.items()
        if values
    )
    return ";" + "".join(properties)
