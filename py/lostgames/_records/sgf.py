"""The syntax of the Smart Game Format, which is the same for every game."""

import re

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
_NODE = re.compile(r";\s*[A-Za-z]{1,20}\[")


def main_line(text: str) -> tuple[list[Node], int, int]:
    """The nodes of the text's one game, by the first variation at every fork, and its span."""
    start = SIGNATURE.search(text)
    assert start
    nodes: list[Node] = []
    node: Node = {}
    values: list[str] | None = None
    at, depth, on_main_line = start.start(), 0, True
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
                nodes += [node] if on_main_line else []
            elif token["mark"] == "(":
                depth += 1
            else:
                # Until something closes, each bracket has opened a first variation.
                depth, on_main_line = depth - 1, False
        at = token.end()
        if depth == 0:
            if SIGNATURE.search(text, at):
                raise RecordError("The SGF holds several games. Give one at a time.")
            if _NODE.search(text, at):
                line = text.count("\n", 0, at) + 1
                raise RecordError(f"The SGF goes on after its closing bracket on line {line}.")
            return nodes, start.start(), at
    if rest := text[at:].strip():
        line = text.count("\n", 0, text.index(rest, at)) + 1
        raise RecordError(f"The SGF is damaged or cut short on line {line}, at {quoted(rest)}.")
    raise RecordError("The SGF ends before its last bracket. Was it cut short?")


def _property(name: str) -> str:
    """Old files spell a name out, as in AddBlack, where only the capitals count."""
    return name.upper() if len(name) <= 2 or name.islower() else re.sub("[a-z]", "", name)


def written(node: Node) -> str:
    properties = (
        name + "".join("[" + re.sub(r"[\\\]]", r"\\\g<0>", value) + "]" for value in values)
        for name, values in node.items()
        if values
    )
    return ";" + "".join(properties)
