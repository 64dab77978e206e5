"""Notices a part of a game that would be passed over because its file has the wrong name."""

import re
from difflib import SequenceMatcher

from lostgames._catalogue.parts import FILES, NEEDED, Parts
from lostgames.kit import Game

_ALIKE = 0.75


def misnamed(game: Game) -> list[str]:
    """A sentence for each. A file that the game's own code speaks of is taken to be in use."""
    parts = Parts(game)
    paths = sorted(path for path in parts.folder.glob("*") if path.is_file())
    paths += sorted(parts.folder.glob("data/*.json"))
    names = [path.relative_to(parts.folder).as_posix() for path in paths]
    code = {
        name: path.read_text("utf-8", "replace")
        for name, path in zip(names, paths, strict=True)
        if path.suffix == ".py"
    }
    modules = {f"{module}.py": module for module in parts.optional}
    known = [*modules, *FILES, *(f"{module}.py" for module in (*NEEDED, "__init__"))]
    absent = [name for name, module in modules.items() if not parts.has(module)]
    absent += [name for name in FILES if name not in names]

    def in_use(name: str) -> bool:
        stem, _, suffix = name.rpartition("/")[2].rpartition(".")
        word = re.escape(stem)
        imported = rf"(?m)^\s*(?:(?:from|import) .*\b{word}\b|{word},$)"
        sought = imported if suffix == "py" else rf"{word}\.{re.escape(suffix)}"
        return any(re.search(sought, text) for other, text in code.items() if other != name)

    def stands_for(name: str, wanted: str) -> bool:
        if wanted in modules and re.search(
            rf"(?m)^{modules[wanted].upper()}\b", code.get(name, "")
        ):
            return True
        (stem, _, suffix), (wanted_stem, _, wanted_suffix) = (
            each.lower().rpartition("/")[2].partition(".") for each in (name, wanted)
        )
        return suffix == wanted_suffix and SequenceMatcher(None, stem, wanted_stem).ratio() > _ALIKE

    return [
        f"{name} is not read. Should it be called {wanted}?"
        for name in names
        for wanted in absent
        if name not in known and stands_for(name, wanted) and not in_use(name)
    ]
