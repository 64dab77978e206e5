"""Reading other people's wheels, and writing our own."""

import re
import sys
import tempfile
import zipfile
import zlib
from email import message_from_string
from importlib import metadata
from pathlib import Path
from typing import Any, NamedTuple

from packaging.tags import parse_tag
from packaging.utils import canonicalize_name
from wheel.wheelfile import WheelFile

from lostgames._catalogue.entry_points import GROUP
from lostgames._site.archives import Files, inside, unzipped
from lostgames._site.errors import BuildError

_PURE = "py3-none-any"
_OWN_FIELDS = ("Name", "Version", "Summary", "License-Expression", "Requires-Python")


class Wheel(NamedTuple):
    path: Path
    file_name: str
    """As the standard spells it, whatever the file was called: micropip reads it."""
    name: str
    content: bytes
    modules: frozenset[str]
    """The names at its top."""
    requires: tuple[str, ...]
    wants: tuple[str, ...]
    """Required under a marker. They are installed if they are given."""
    games: tuple[metadata.EntryPoint, ...]


def read_wheel(path: Path) -> Wheel:
    try:
        content = path.read_bytes()
        tops = {name.partition("/")[0] for name in unzipped(content)}
        [info] = (top for top in tops if top.endswith(".dist-info"))
        with zipfile.ZipFile(path) as archive:
            package = metadata.PathDistribution(zipfile.Path(archive, f"{info}/"))
            tags = message_from_string(package.read_text("WHEEL") or "").get_all("Tag", [])
            pure = any(parse_tag(tag.strip()) >= parse_tag(_PURE) for tag in tags)
            needs = package.requires or ()
            wheel = Wheel(
                path,
                f"{info.removesuffix('.dist-info')}-{_PURE}.whl",
                canonicalize_name(package.name),
                content,
                frozenset(top.removesuffix(".py") for top in tops - {info}),
                tuple(_name_in(need) for need in needs if ";" not in need),
                tuple(_name_in(need) for need in needs if ";" in need),
                tuple(package.entry_points.select(group=GROUP)),
            )
    except OSError as error:
        raise BuildError(f"Cannot read the wheel {path}: {error.strerror or error}.") from error
    except (
        zipfile.BadZipFile,
        zlib.error,
        ValueError,
        KeyError,
        TypeError,
        AttributeError,
    ) as error:
        raise BuildError(f"{path} is not a wheel, or is damaged.") from error
    if not re.fullmatch(r"[\w.]+-[\w.!+]+\.dist-info", info, re.ASCII):
        raise BuildError(f"{path} is not a wheel: {info!r} is not a name and a version.")
    if not pure:
        raise BuildError(f"{path} is not pure Python ({_PURE}), so a browser cannot run it.")
    if taken := sorted(wheel.modules & {"lostgames", "micropip", *sys.stdlib_module_names}):
        raise BuildError(f"{path} would replace the module {taken[0]}.")
    return wheel


def own_wheel(package: Files) -> Files:
    """The running package as a wheel, by its name. An installed one has no sources to build."""
    installed = _installed()
    fields = [("Metadata-Version", "2.4"), *((key, installed.metadata[key]) for key in _OWN_FIELDS)]
    fields += [("License-File", "LICENSE")]
    fields += [("Requires-Dist", line) for line in installed.requires or () if "extra " not in line]
    about = {
        "METADATA": "".join(f"{key}: {value}\n" for key, value in fields),
        "WHEEL": f"Wheel-Version: 1.0\nGenerator: lostgames\nRoot-Is-Purelib: true\nTag: {_PURE}\n",
        **{name: installed.read_text(name) for name in ("entry_points.txt", "licenses/LICENSE")},
    }
    stem = f"lostgames-{installed.version}"
    files = inside("lostgames", package)
    files |= {f"{stem}.dist-info/{name}": text.encode() for name, text in about.items() if text}
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, f"{stem}-{_PURE}.whl")
        with _UndatedWheel(path, "w") as wheel:
            for name, content in sorted(files.items()):
                wheel.writestr(name, content)
        return {path.name: path.read_bytes()}


def own_licence() -> bytes:
    if not (text := _installed().read_text("licenses/LICENSE")):
        raise BuildError("This installation of lostgames lacks its LICENSE file. Install it again.")
    return text.encode()


def _installed() -> metadata.Distribution:
    try:
        return metadata.distribution("lostgames")
    except metadata.PackageNotFoundError as error:
        raise BuildError("lostgames must be installed, with pip, to build the site.") from error


class _UndatedWheel(WheelFile):
    """Its entries, the RECORD too, are dated 1980, so that every build writes the same bytes."""

    def writestr(self, name: Any, content: Any, *_: Any) -> None:
        super().writestr(zipfile.ZipInfo(name), content, zipfile.ZIP_DEFLATED)


def _name_in(requirement: str) -> str:
    """Versions are not compared, so an old wheel's ">=1.0.*" does no harm."""
    return canonicalize_name(re.split(r"[^\w.-]", requirement, maxsplit=1)[0])
