"""The colour of each role in a scene, in the light theme and in the dark."""

_BOARDS = {
    "frame": ("#46352a", "#3a2e25"),
    "label": ("#e6d6ba", "#cdbc9f"),
    "tray": ("#85694c", "#6f573f"),
    "wood": ("#ecd5a9", "#c9b187"),
    "wood-dark": ("#c79a63", "#a67d4e"),
    "buff": ("#e9dfc0", "#bfb595"),
    "felt": ("#5f8a69", "#4c7256"),
    "slate": ("#a9bcc1", "#8a9fa5"),
    "slate-dark": ("#98aeb4", "#7c9299"),
    "sand": ("#e0bf80", "#bd9f66"),
    "sand-dark": ("#d6b16d", "#b19159"),
    "clay": ("#d3936c", "#b37957"),
    "clay-dark": ("#c9845c", "#a66c4b"),
    "ivory": ("#f3e8cf", "#d3c6a8"),
    "ivory-dark": ("#e6d8b8", "#c4b595"),
    "circle": ("#4583c4", "#3a74b2"),
    "shadow": ("#20140a47", "#0000004d"),
    "last": ("#ffd426", "#ffd426"),
    "trail": ("#46352ab3", "#2a1f17bf"),
    "spotlight": ("#d8321e", "#d12a16"),
    "arrow": ("#0b6b5ed9", "#075a4fe0"),
}

# A piece is the same object in either theme: face, side, edge, groove, and marks upon it.
_PIECES = {
    "white": ("#fdfaf1", "#e9e1cd", "#5c5042", "#d6cbb2", "#2b2118"),
    "black": ("#2e2a29", "#1d1a19", "#766e68", "#57504c", "#fdfaf1"),
    "red": ("#b9342a", "#98261e", "#4a0f0b", "#d8655a", "#fff6ec"),
    "green": ("#93d39c", "#7cc087", "#1d4a27", "#62a96f", "#143a1d"),
    "blue": ("#27498f", "#1c3670", "#0c1a3a", "#5576b8", "#fff6ec"),
    "yellow": ("#fbd953", "#ecc335", "#5f4a08", "#d9ae1f", "#453505"),
    "purple": ("#6d3a93", "#572c78", "#2a1240", "#a57cc6", "#fff6ec"),
    "orange": ("#f29a3e", "#e0852a", "#63350a", "#e58a3a", "#3d2004"),
}

PALETTE: dict[str, tuple[str, str]] = _BOARDS | {
    name + part: (colour, colour)
    for name, colours in _PIECES.items()
    for part, colour in zip(("", "-side", "-edge", "-groove", "-mark"), colours, strict=True)
}
