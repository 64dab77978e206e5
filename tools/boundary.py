"""Writes the worker's operations and messages as TypeScript."""

import argparse
import json
import sys
import types
import typing
from collections import abc
from collections.abc import Callable, Iterator
from importlib import import_module
from inspect import isgeneratorfunction
from pathlib import Path
from pkgutil import walk_packages
from typing import Any, Literal, get_args, get_origin, get_type_hints, is_typeddict

from lostgames import _worker
from lostgames._worker import messages
from lostgames._worker.messages.actions import Answer, Context
from lostgames._worker.messages.built import Catalogue, PictureFile
from lostgames._worker.messages.edit import Draft
from lostgames._worker.messages.frame import Introduction
from lostgames._worker.messages.shapes import AnyShape
from lostgames.kit import Shape
from lostgames.kit.shapes import Point

TARGET = Path(__file__).parents[1] / "web/static/python/messages.d.ts"
_HEAD = "// Written by `python -m tools.boundary` from py/lostgames/_worker, where it is explained."
_SIMPLE = {str: "string", int: "number", float: "number", bool: "boolean", type(None): "null"}


def operations() -> Iterator[tuple[str, Callable[..., Any]]]:
    for module in _modules(_worker):
        home = module.__name__.removeprefix(f"{_worker.__name__}.")
        for name in getattr(module, "__all__", ()):
            yield f"{home}.{name}", getattr(module, name)


def declarations() -> str:
    writer = _Writer()
    actions: list[str] = []
    calls: list[str] = []
    tasks: list[str] = []
    for name, operation in sorted(operations()):
        hints = get_type_hints(operation)
        if "change" in hints:
            actions.append(f'  "{name}": {writer.spelled(hints["request"])};')
            continue
        parts = {"request": hints["request"], "reply": hints["return"]}
        if task := isgeneratorfunction(operation):
            parts["news"], _, parts["reply"] = get_args(hints["return"])
        members = "; ".join(f"{key}: {writer.spelled(kind)}" for key, kind in parts.items())
        (tasks if task else calls).append(f'  "{name}": {{ {members} }};')
    for kind in (Catalogue, PictureFile, Introduction, Draft, Context, Answer):
        writer.spelled(kind)
    blocks = [
        _HEAD,
        _interface("Actions", actions),
        _interface("Calls", calls),
        _interface("Tasks", tasks),
        f"export type Point = [x: number, y: number];\n"
        f"export type Shape = {writer.spelled(AnyShape)};",
        *(writer.interfaces[name] for name in sorted(writer.interfaces)),
    ]
    return "\n\n".join(blocks) + "\n"


class _Writer:
    """Spells types, and collects an interface for each TypedDict that it meets."""

    def __init__(self) -> None:
        self.interfaces: dict[str, str] = {}
        self._classes: dict[str, type] = {}
        # Some messages name others without importing them, to keep the browser's start short.
        self._names = {
            name: value for module in _modules(messages) for name, value in vars(module).items()
        }

    def spelled(self, kind: Any) -> str:
        kind = type(None) if kind is None else kind
        origin, arguments = get_origin(kind), get_args(kind)
        if kind in _SIMPLE:
            return _SIMPLE[kind]
        if kind in (Shape, Point):
            return "Shape" if kind == Shape else "Point"
        if is_typeddict(kind):
            return self._declared(kind)
        if origin is Literal:
            return " | ".join(map(json.dumps, arguments))
        parts = list(map(self.spelled, arguments))
        if origin in (typing.Union, types.UnionType):
            return " | ".join(parts)
        if origin in (list, abc.Sequence):
            return f"({parts[0]})[]" if " | " in parts[0] else f"{parts[0]}[]"
        if origin is tuple:
            return f"[{', '.join(parts)}]"
        if origin is dict:
            return f"Record<{', '.join(parts)}>"
        raise TypeError(f"{kind} cannot cross the boundary.")

    def _declared(self, kind: Any) -> str:
        name: str = kind.__name__
        if name not in self._classes:
            self._classes[name] = kind
            members = []
            for key, value in get_type_hints(kind, localns=self._names).items():
                mark = "?" if key in kind.__optional_keys__ else ""
                members.append(f"  {key}{mark}: {self.spelled(value)};")
            self.interfaces[name] = _interface(name, members)
        if self._classes[name] is not kind:
            raise TypeError(f"Two messages are called {name}.")
        return name


def _modules(package: types.ModuleType) -> Iterator[types.ModuleType]:
    for module in walk_packages(package.__path__, f"{package.__name__}."):
        yield import_module(module.name)


def _interface(name: str, members: list[str]) -> str:
    if not members:
        return f"export type {name} = Record<never, never>;"
    return "\n".join([f"export interface {name} {{", *members, "}"])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--check", action="store_true", help="only say if the file is stale")
    if not parser.parse_args().check:
        TARGET.write_text(declarations(), "utf-8")
    elif TARGET.read_text("utf-8") != declarations():
        sys.exit(f"{TARGET.name} is stale. Run: python -m tools.boundary")


if __name__ == "__main__":
    main()
