"""What other programs' records call this game, its starts and its pieces."""

NOTATION = {
    "sgf": ("9", "loa"),
    "layouts": {
        "standard": ("Standard", "Loa", "Lines of Action"),
        "scrambled": ("Scrambled-eggs", "Scrambled"),
    },
    "pieces": ("Ll", "pP"),  # PlayStrategy's, and Cute Chess's.
}
