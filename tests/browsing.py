"""A tab that asks Python what the page's scripts ask, and stores what it is told to."""

from itertools import count

from asking import ask

from lostgames._worker.recent import open_game

SITE = "https://games.example/"
clock = count(1_800_000_000_000)


class Tab:
    """Tabs of one browser are given the same `storage`."""

    def __init__(self, storage=None):
        self.storage = {} if storage is None else storage
        self.frame, self.entry, self.instead, self.undone = None, None, "", []

    @property
    def games(self):
        return sorted(self.storage.values(), key=lambda game: -game["updated"])

    @property
    def comments(self):
        return comments(*(game["link"] for game in self.games))

    @property
    def mail(self):
        return self.frame["mail"]

    @property
    def standing(self):
        return self.frame["summary"]["standing"]

    @property
    def says(self):
        return self.frame["status"]["explanation"]

    def open(self, link):
        self.frame, self.entry, self.instead, self.undone = None, None, "", []
        frame = ask("game.actions.load", link=link)
        return self if "error" in frame else self._admit(frame, "open", link)

    def act(self, cause, op, **request):
        frame = ask(op, **{"link": self.frame["link"], **request})
        if cause in ("show", "note"):
            frame["warning"] = self.frame["warning"]
        if cause in ("move", "new"):
            self.undone = []
        return self._admit(frame, cause)

    def tell(self, op, cause="show", **request):
        return self.act(cause, f"mail.state.{op}", mail=self.mail, **request)

    def play(self, *moves):
        for move in moves:
            assert not self.frame["locked"]
            self.act("move", "game.actions.play", move=move)
        return self

    def undo(self):
        assert self.frame["canUndo"]
        self.undone.append(self.frame["link"])
        return self.act("undo", "game.actions.undo")

    def redo(self):
        display = self.frame["display"]
        return self.act("redo", "game.actions.show", link=self.undone.pop(), display=display)

    def note(self, comment):
        return self.act("note", "study.notes.write", note={"comment": comment})

    def go_on(self):
        return self.act("redo", "game.actions.load")

    def letter(self):
        return ask("mail.letters.letter", link=self.frame["link"], mail=self.mail, site=SITE)

    def send(self):
        link = self.letter()["link"]
        self.tell("sent", plain=self.frame["plain"])
        return link

    def merge(self, games):
        merged = ask("my_games.transfer.merge", kept=self.games, taken=[*self.storage], games=games)
        self._apply(merged)
        return merged["report"]

    def _admit(self, frame, cause, address=""):
        shown = self.frame
        admitted = ask(
            "my_games.follow.admit",
            link=frame["secret"] or frame["link"],
            cause=cause,
            address=address,
            warning=frame["warning"],
            summary=frame["summary"],
            mail=frame["mail"] or (shown and shown["mail"]),
            previous=shown["plain"] if shown else "",
            earlier=bool(shown) and shown["display"]["at"] is not None,
            entry=self.entry,
            kept=self.games,
            now=next(clock),
        )
        self._apply(admitted)
        self.frame = admitted["frame"] or frame
        self.entry, self.instead = admitted["entry"], admitted["instead"]
        return self

    def _apply(self, changes):
        self.storage.update({game["key"]: game for game in changes["write"]})
        for key in changes["remove"]:
            del self.storage[key]


def comments(*links):
    notes = (note for link in links for note in open_game(link).notes.values())
    return {note.comment for note in notes if note.comment}


def begun(link="#game=siege", seat=1, names=("Ann", "Bob")):
    return Tab().open(link).tell("begin", seat=seat, names=names)
