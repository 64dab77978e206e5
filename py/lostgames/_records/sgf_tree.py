"""The grammar of the Smart Game Format, which is the same for every game."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from lostgames._errors import RecordError
from lostgames._records import tokens
from lostgames._words import quoted

Node = dict[str, list[str]]
"""The values of each property."""

START = r"\(\s*+;[\s;(]{0,40}[A-Za-z]{1,20}\s*\["
_VALUE = r"\[(?P<value>(?:[^\\\]]|\\.)*+)"
_TOKEN = re.compile(
    rf"(?s)[\s\u200b]*+(?:(?P<mark>[;()])|(?P<name>[A-Za-z][A-Za-z0-9]*+)(?=\s*\[)|{_VALUE}\])"
)
_SWALLOWED = re.compile(r"(?:;\s?[BW]|A[BWE])\[[-\w: ]{0,20}\Z")
_SPECIAL = re.compile(r"[\\\]]|(?<=\n)>")
"""The last would be taken for the mark of quoted mail."""


class Tree(NamedTuple):
    nodes: list[Node]
    variations: "list[Tree]"
    """The first goes on with the same line."""

    def main_line(self) -> "Iterator[Tree]":
        tree = self
        yield tree
        while tree.variations:
            yield (tree := tree.variations[0])

    def every_node(self) -> Iterator[Node]:
        trees = [self]
        while trees:
            yield from (tree := trees.pop()).nodes
            trees += reversed(tree.variations)


def end_of(text: str, start: int) -> int:
    """After the bracket that closes the tree, however damaged what it holds is."""
    depth = 0
    for found in re.compile(rf"(?s){_VALUE}|[()]").finditer(text, start):
        depth += (found[0] == "(") - (found[0] == ")")
        if not depth:
            return found.end()
    return len(text)


def read(text: str, first_line: int) -> tuple[Tree, RecordError | None]:
    """As much of the tree as can be read, and why that is not all."""
    unclosed = [Tree([], [])]
    values: list[str] | None = None
    at = count = 0
    problem = "is damaged or cut short"
    while token := _TOKEN.match(text, at):
        tree = unclosed[-1]
        tokens.check_count(count := count + 1)
        if token["mark"] == "(":
            tree.variations.append(Tree([], []))
            unclosed.append(tree.variations[-1])
        elif token["mark"] == ")":
            unclosed.pop()
        elif tree.variations or not (tree.nodes or token["mark"]):
            break
        elif token["mark"]:
            tree.nodes.append({})
        elif token["name"]:
            values = tree.nodes[-1].setdefault(_property(token["name"]), [])
        elif values is None:
            break
        elif _SWALLOWED.search(token["value"]):
            # In the wrong encoding, half of a letter may pass for a backslash, or take a bracket.
            problem = 'has lost a "]", or must be saved as UTF-8,'
            break
        else:
            values.append(re.sub(r"\\(?:\n|(.))", r"\1", token["value"]))
        values, at = None if token["mark"] else values, token.end()
    root = unclosed[0].variations[0]
    if len(unclosed) == 1:
        return root, None
    if not (rest := text[at:].lstrip()):
        return root, RecordError("The SGF ends before its last bracket. Was it cut short?")
    line = first_line + text.count("\n", 0, len(text) - len(rest))
    return root, RecordError(f"The SGF {problem} on line {line}, at {quoted(rest)}.")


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
