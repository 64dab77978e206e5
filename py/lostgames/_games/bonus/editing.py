"""Setting up a position of Bonus."""

from lostgames.kit import Choice, Editing, Field

from .rules import COLOURS, Bonus


class BonusEditing(Editing[Bonus]):
    def fields(self) -> list[Field]:
        squares = [Choice(name, name) for name in sorted(self.rules.places)]
        return [
            Field("bonus", "Bonus colour", [Choice(colour, colour.title()) for colour in COLOURS]),
            Field("last", "Last piece placed", [Choice("none", "None"), *squares]),
        ]


EDITING = BonusEditing
