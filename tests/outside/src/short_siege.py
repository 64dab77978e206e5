from lostgames.kit import distance
from lostgames.kit.derived import DerivedRules, derive


class ShortSiege(DerivedRules):
    def moves(self, state):
        return [m for m in super().moves(state) if distance(*self.name(m).split("-")) <= 2]


CHANGE = "A piece slides at most two squares."
GAME = derive("siege", ShortSiege, slug="short-siege", title="Short Siege", change=CHANGE)
