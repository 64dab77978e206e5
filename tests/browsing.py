"""A browser's tab: it sends each action as the page does, and stores what it is told to."""

import json
from base64 import b64encode
from itertools import count

from asking import acted, ask

from lostgames._worker.kept.lines import line_of
from lostgames._worker.recent import open_game

SITE = "https://games.example/"
clock = count(1_800_000_000_000)


class Tab:
    """Tabs of one browser are given the same `storage`."""

    def __init__(self, storage=None):
        self.storage = {} if storage is None else storage
        self.tab, self.frame, self.annotating = None, None, False

    @property
    def games(self):
        return sorted(self.storage.values(), key=lambda game: -game["updated"])

    @property
    def comments(self):
        return comments(*(game["link"] for game in self.games))

    @property
    def line(self):
        return line_of(open_game(self.tab["link"]))

    @property
    def mail(self):
        return self.tab["mail"]

    @property
    def standing(self):
        return self.mail["standing"]

    @property
    def says(self):
        return self.frame["status"]["explanation"]

    def act(self, op, **request):
        context = {"kept": self.games, "now": next(clock), "annotating": self.annotating}
        self.answer = acted(op, self.tab, **context, **request)
        if "error" not in self.answer:
            self._store(self.answer)
            self.tab, self.frame = self.answer["tab"], self.answer["frame"]
        return self

    def open(self, link):
        self.tab = self.frame = None
        return self.act("game.actions.load", link=link)

    def back_to(self, tab):
        """Or reload: the browser's history has kept the tab."""
        self.tab = tab
        return self.act("game.actions.resume")

    def play(self, *moves):
        for move in moves:
            assert "error" not in self.act("game.actions.play", move=move).answer
        return self

    def show(self, **display):
        return self.act("game.actions.show", **display)

    def undo(self):
        assert self.frame["undoTo"] is not None
        return self.act("game.actions.undo")

    def redo(self):
        return self.act("game.actions.redo")

    def note(self, comment):
        return self.act("study.notes.write", note={"comment": comment})

    def go_on(self):
        return self.act("game.actions.load", link=self.tab["link"])

    def tell(self, op, **request):
        return self.act(f"kept.mail.{op}", **request)

    def letter(self, **offer):
        return self.tell("send", site=SITE, **offer).answer.get("letter")

    def send(self):
        """The link, unless the page has a question first."""
        if letter := self.letter():
            self.tell("sent")
        return letter and letter["link"]

    def merge(self, games):
        file = {"format": "lostgames-my-games", "version": 1, "games": games}
        return self.import_file(json.dumps(file).encode())

    def import_file(self, data):
        source = {"name": "games.json", "file": b64encode(data).decode()}
        merged = ask("kept.transfer.merge", kept=self.games, taken=[*self.storage], **source)
        self._store(merged)
        return merged.get("report") or merged["error"]

    def _store(self, changes):
        self.storage.update({game["key"]: game for game in changes.get("write", [])})
        for key in changes.get("remove", []):
            del self.storage[key]


def comments(*links):
    notes = (note for link in links for note in open_game(link).notes.values())
    return {note.comment for note in notes if note.comment}


def begun(link="#game=siege", seat=1, names=("Ann", "Bob"), **more):
    return Tab().open(link).tell("begin", seat=seat, names=names, **more)
