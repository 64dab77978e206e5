"""What a program can name and call, as data that two releases can be compared by."""

import argparse
import inspect
from importlib import import_module

from lostgames import _cli

MODULES = (
    "lostgames",
    "lostgames.kit",
    "lostgames.kit.contract",
    "lostgames.kit.derived",
    "lostgames.kit.geometry",
)
SPECIAL = ("__init__", "__copy__", "__deepcopy__", "__str__", "__repr__", "_repr_svg_")


def described(thing):
    if isinstance(thing, property):
        return {"kind": "attribute"}
    if inspect.isfunction(thing):
        parameters = [
            [each.name, each.kind.name, None if each.default is each.empty else repr(each.default)]
            for each in inspect.signature(thing).parameters.values()
        ]
        return {"kind": "function", "parameters": parameters}
    if inspect.isclass(thing):
        return {
            "kind": "class",
            "bases": [base.__name__ for base in thing.__mro__[1:]],
            "abstract": sorted(getattr(thing, "__abstractmethods__", ())),
            "fields": list(getattr(thing, "_fields", ())),
            "defaults": {k: repr(v) for k, v in getattr(thing, "_field_defaults", {}).items()},
        }
    return {"kind": "attribute"}


def names():
    """Every public name by its dotted path, members of classes included."""
    found = {}
    for module in map(import_module, MODULES):
        for name in module.__all__:
            thing = getattr(module, name)
            found[f"{module.__name__}.{name}"] = described(thing)
            ours = [c for c in getattr(thing, "__mro__", ()) if "lostgames" in c.__module__]
            for member in sorted({member for owner in ours for member in vars(owner)}):
                if member in SPECIAL or not member.startswith("_"):
                    value = inspect.getattr_static(thing, member)
                    found[f"{module.__name__}.{name}.{member}"] = described(value)
    return found


def arguments():
    """Every argument of the command, by its subcommand and its flag or its place."""
    top = _cli._parser()
    [commands] = (each for each in top._actions if isinstance(each, argparse._SubParsersAction))
    found = {}
    for command, parser in {"": top, **commands.choices}.items():
        for each in (action for action in parser._actions if action is not commands):
            for flag in each.option_strings or [f"<{each.metavar}>"]:
                found[f"{command} {flag}".strip()] = {
                    "action": type(each).__name__,
                    "values": each.nargs,
                    "type": each.type and each.type.__name__,
                    "default": each.default,
                    "required": each.required,
                }
    return found
