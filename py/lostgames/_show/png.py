"""SVG as PNG, drawn by resvg. Text is in Source Serif, so that a build is the same anywhere."""

from importlib.resources import files

from resvg_py import svg_to_bytes

_FAMILY = "Source Serif Pro"
_FONTS = [
    str(files("font_source_serif_pro") / "files" / f"SourceSerifPro-{style}.otf")
    for style in ("Regular", "It", "Semibold")
]


def png(svg: str, width: int | None = None, *, system_fonts: bool = False) -> bytes:
    """At the SVG's own size, or so many pixels wide."""
    return svg_to_bytes(
        svg,
        width=width,
        skip_system_fonts=not system_fonts,
        font_files=_FONTS,
        font_family=_FAMILY,
        serif_family=_FAMILY,
        sans_serif_family=_FAMILY,
    )


def width_of(markup: str) -> int:
    """How far to the right these SVG elements reach: resvg fits a picture of no size to them."""
    # Without the dot, an empty picture would be given a size of its own.
    picture = png(f'<svg xmlns="http://www.w3.org/2000/svg"><path d="M0 0h1v1z"/>{markup}</svg>')
    return int.from_bytes(picture[16:20])
