"""The entries of an editor's palette."""

from lostgames._worker.messages.edit import Tool
from lostgames.kit import Shape, path


def tool(name: str, label: str, picture: list[Shape], how: str) -> Tool:
    return {"name": name, "label": label[0].upper() + label[1:], "picture": picture, "help": how}


def eraser(how: str) -> Tool:
    whole = [(-0.38, 0.1), (0.1, -0.36), (0.38, -0.08), (-0.03, 0.32), (-0.17, 0.32)]
    sleeve = [(-0.18, -0.09), (0.1, -0.36), (0.38, -0.08), (0.1, 0.19)]
    picture = [path(whole, "white", "white-edge", 0.04), path(sleeve, "clay", "white-edge", 0.04)]
    return tool("erase", "Eraser", picture, how)
