"""The palette as CSS."""

from lostgames._show.palette import PALETTE


def palette() -> str:
    """`--lg-ROLE` is for a host page to set; `--_ROLE` is the colour that results."""

    def theme(index: int) -> str:
        return "".join(
            f"--_{role}:var(--lg-{role},{colours[index]});"
            for role, colours in PALETTE.items()
            if index == 0 or colours[0] != colours[1]
        )

    classes = "".join(
        f".{kind}-{role}{{{kind}:var(--_{role})}}"
        for role, (light, dark) in PALETTE.items()
        for kind in ("fill", "stroke")
        if light != dark
    )
    return (
        f":root,:host{{{theme(0)}}}\n"
        f"@media screen and (prefers-color-scheme:dark){{:root,:host{{{theme(1)}}}}}\n{classes}\n"
    )
