"""Reading other people's wheels, and writing our own."""

import base64
import hashlib
import re
import sys
import zipfile
import zlib
from importlib import metadata
from pathlib import Path
from typing import NamedTuple

from lostgames._catalogue.entry_points import GROUP
from lostgames._site.archives import Files, inside, unzipped, zipped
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
    games: tuple[metadata.EntryPoint, ...]


def read_wheel(path: Path) -> Wheel:
    try:
        content = path.read_bytes()
        tops = {name.partition("/")[0] for name in unzipped(content)}
        [info] = (top for top in tops if top.endswith(".dist-info"))
        with zipfile.ZipFile(path) as archive:
            package = metadata.PathDistribution(zipfile.Path(archive, f"{info}/"))
            tags = re.findall(r"^Tag: *(\S+)", package.read_text("WHEEL") or "", re.MULTILINE)
            wheel = Wheel(
                path,
                f"{info.removesuffix('.dist-info')}-{_PURE}.whl",
                _normalised(package.name),
                content,
                frozenset(top.removesuffix(".py") for top in tops - {info}),
                tuple(_normalised(line) for line in package.requires or () if ";" not in line),
                tuple(package.entry_points.select(group=GROUP)),
            )
    except OSError as error:
        raise BuildError(f"Cannot read the wheel {path}: {error.strerror or error}.") from error
    except (zipfile.BadZipFile, zlib.error, ValueError, KeyError, TypeError) as error:
        raise BuildError(f"{path} is not a wheel, or is damaged.") from error
    if not re.fullmatch(r"[\w.]+-[\w.!+]+\.dist-info", info, re.ASCII):
        raise BuildError(f"{path} is not a wheel: {info!r} is not a name and a version.")
    if _PURE not in tags:
        raise BuildError(f"{path} is not pure Python ({_PURE}), so a browser cannot run it.")
    if taken := sorted(wheel.modules & {"lostgames", "micropip", *sys.stdlib_module_names}):
        raise BuildError(f"{path} would replace the module {taken[0]}.")
    return wheel


def own_wheel(package: Files) -> Files:
    """The running package as a wheel, by its name. An installed one has no sources to build."""
    try:
        installed = metadata.distribution("lostgames")
    except metadata.PackageNotFoundError as error:
        raise BuildError("lostgames must be installed, with pip, to build the site.") from error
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
    record = f"{stem}.dist-info/RECORD"
    lines = [f"{name},{_hash(content)},{len(content)}" for name, content in sorted(files.items())]
    files[record] = "\n".join([*lines, f"{record},,\n"]).encode()
    return {f"{stem}-{_PURE}.whl": zipped(files)}


def _normalised(requirement: str) -> str:
    return re.sub(r"[-_.]+", "-", re.split(r"[^\w.-]", requirement, maxsplit=1)[0]).lower()


def _hash(content: bytes) -> str:
    digest = base64.urlsafe_b64encode(hashlib.sha256(content).digest())
    return f"sha256={digest.decode().rstrip('=')}"
