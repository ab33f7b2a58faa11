"""A Host with a clock that the test moves, and a page that it can read."""

import gzip
import heapq
import itertools
from functools import cache

from chasebox import Match, bots
from chasebox.draw.markup import Node, to_html
from chasebox.site import puzzles
from chasebox.site.sources import read_sources
from chasebox.table import jobs
from chasebox.table.app import App, NoSuchControlError
from chasebox.table.store.settings import SECRET_KEY
from chasebox.table.ui.about import Primer
from tests.support import BASE_URL
from tests.table.fake_network import FakeNetwork


class FakeStorage:
    def __init__(self):
        self.items = {SECRET_KEY: "secret"}
        self.room = 5 * 2**20
        self.blocked = False
        self.reads = 0

    def _check(self):
        if self.blocked:
            raise OSError("blocked")

    def get(self, key):
        self._check()
        self.reads += 1
        return self.items.get(key)

    def set(self, key, value):
        self._check()
        if self.room < 2**20 and self.size(self.items | {key: value}) > self.room:
            raise OSError("full")
        self.items[key] = value

    def remove(self, key):
        self._check()
        self.items.pop(key, None)

    def keys(self):
        self._check()
        return list(self.items)

    def size(self, items=None):
        return sum(len(key) + len(value) for key, value in (items or self.items).items())


class FakeThinker:
    """Holds the request until the test answers it."""

    def __init__(self):
        self.pending = None

    def ask(self, request, on_answer, on_failure, on_progress):
        self.pending = (request, on_answer, on_failure, on_progress)

    def cancel(self):
        self.pending = None

    @property
    def job(self):
        return self.pending and jobs.decoded(self.pending[0])

    def answer(self, **changes):
        job = self.job._replace(**changes)
        if isinstance(job, jobs.Examine) and not changes:  # so that no clock decides how far
            job = job._replace(seconds=float("inf"))
        if isinstance(job, jobs.ChooseMove):  # the real search would take a second
            self.give(bots.choose(Match.from_packed(job.packed), "easy"))
        else:
            self.give(job.run(self.pending[3]))

    def give(self, answer):
        (_, on_answer, _, _), self.pending = self.pending, None
        on_answer(jobs.encoded(answer))

    def fail(self):
        (_, _, on_failure, _), self.pending = self.pending, None
        on_failure()


class FakeHost:
    board_size = (760, 760)
    base_url = BASE_URL
    language = "en"
    reloads = 0
    is_online = True
    can_share = can_install = is_ios_tab = False

    def __init__(self, storage=None):
        self.storage = storage or FakeStorage()
        self.thinker = FakeThinker()
        self.network = FakeNetwork(self)
        self.parts = {"extras"}
        self.clock = 1_800_000_000.0
        self.can_copy = True
        self.voiced, self.read_aloud = False, []
        self.shared, self.share_result = [], "shared"
        self.page = self.fragment = self.clipboard = self.awake = self.theme = None
        self.errors, self.spoken, self.sounds, self.motions, self.downloads = [], [], [], [], []
        self._timers, self._order, self._cancelled = [], itertools.count(), set()

    def now(self):
        return self.clock

    def later(self, seconds, callback):
        number = next(self._order)
        heapq.heappush(self._timers, (self.clock + seconds, number, callback))
        return lambda: self._cancelled.add(number)

    def tick(self, until=None):
        """Runs the next timer, by default within the hour, and tells whether there was one."""
        until = self.clock + 3600 if until is None else until
        while self._timers and self._timers[0][0] <= until:
            due, number, callback = heapq.heappop(self._timers)
            if number not in self._cancelled:
                self.clock = max(self.clock, due)
                callback()
                return True
        return False

    def close_page(self):
        self._timers.clear()
        self.thinker.cancel()

    def settle(self):
        while self.tick():
            pass

    def go_to(self, fragment, replace):
        self.fragment = fragment

    def show(self, page, title):
        self.page, self.title = page, title

    def animate(self, motions):
        self.motions += motions

    def announce(self, text):
        self.spoken.append(text)

    def has_voice(self):
        return self.voiced

    def speak(self, text):
        self.read_aloud.append(text)

    def play_sound(self, sound, delay):
        self.sounds.append(sound)

    def board_pixels(self):
        return self.board_size

    def set_theme(self, theme):
        self.theme = theme

    def keep_awake(self, awake):
        self.awake = awake

    def copy(self, text, done):
        self.clipboard = text if self.can_copy else None
        done(self.can_copy)

    def share_message(self, text, done):
        self.shared.append(text)
        done(self.share_result)

    def languages(self):
        return {"zh-Hans": "简体中文"}

    def reload(self):
        self.reloads += 1

    def install(self):
        self.can_install = False

    def download(self, file_name, text):
        self.downloads.append((file_name, text))

    def share_picture(self, file_name, source, failed):
        self.downloads.append((file_name, source))

    def make_qr(self, text, done):
        done([[True, False], [False, True]])

    def prepare_decoding(self, done):
        done(True)

    def has_part(self, name):
        return name in self.parts

    def load_part(self, name, done):
        self.parts |= {name} if self.is_online else set()
        self.later(0, lambda: done(self.is_online))

    def make_network(self):
        return self.network

    def load_puzzles(self, done):
        self.later(0, lambda: done(puzzle_bundle()))

    def report_error(self, details):
        self.errors.append(details)

    def finish_animations(self):
        pass

    hush = ask_to_persist = apply_update = finish_animations

    @property
    def html(self):
        return to_html(self.page)

    def text(self, element_id=None):
        (root,) = self.find("id", element_id) if element_id else [self.page]
        return " ".join(c for node in walk(root) for c in node.children if isinstance(c, str))

    def find(self, attribute, value=None):
        nodes = (node for node in walk(self.page) if attribute in node.attributes)
        return [node for node in nodes if value in (None, node.attributes[attribute])]

    @property
    def waits_for(self):
        return self.find("data-wait")[0].attributes["data-wait"]

    @property
    def steps_shown(self):
        return int(self.find("data-steps")[0].attributes["data-steps"])


@cache
def puzzle_bundle():
    return gzip.decompress(puzzles.bundle(read_sources().package)).decode()


def match_on(app):
    return Match.from_record(app.screen.record())


def key_on(app):
    return app.shell.fragment.split("/")[1]


class LiveMatch:
    """The match on the present screen, as it stands each time that it is asked."""

    def __init__(self, app):
        self._screen = app.screen

    def __getattr__(self, name):
        return getattr(Match.from_record(self._screen.record()), name)


def walk(node):
    yield node
    for child in node.children:
        if isinstance(child, Node):
            yield from walk(child)


#: For a control in a sheet, by how its name begins: the controls that open such a sheet.
WAYS = {
    ("resign:",): ["resign"],
    ("offer-draw:",): ["offer-draw"],
    ("sit:",): ["sheet:seats"],
    ("comment",): ["tab:lines"],
    ("resign", "offer-draw", "agree-draw", "panel:", "sheet:players"): ["sheet:menu"],
    ("sheet:settings", "sheet:position", "sheet:fairness", "sheet:results"): ["sheet:menu"],
    ("toggle:", "set:", "option:", "real-dice"): ["settings", "sheet:settings", "more-options"],
    ("variant:", "choose:", "switch:", "shuffle", "keep-rules"): ["more-options"],
    ("rematch",): ["sheet:results"],
    ("send", "save-record", "qr"): ["sheet:share"],
    ("sheet:seats",): ["sheet:players", "sheet:share"],
    ("copy-position",): ["sheet:position"],
    ("copy-report",): ["sheet:log"],
    ("invite", "close-table", "leave-table", "sheet:share"): ["sheet:phones"],
    ("branch", "export:", "typed"): ["more"],
}


class UsedApp(App):
    """Finds a control as a person would: behind the sheet that is open, or in the one that has it.

    Everything is done by controls that are on screen, so one that is not there is an error.
    """

    def act(self, name):
        if not self.reach(name):
            raise NoSuchControlError(name)
        super().act(name)
        if name == "start" and isinstance(self.sheet, Primer):
            self.escape()

    def reach(self, name):
        if not self.offers(name) and self.sheet:
            self.escape()
        for way in next((ways for starts, ways in WAYS.items() if name.startswith(starts)), []):
            if not self.offers(name) and self.reach(way):
                super().act(way)
        return self.offers(name)

    def clear(self):
        """Puts any sheet and notice away."""
        for name in ("close", "dismiss"):
            if self.offers(name):
                self.act(name)


def start_app(host, fragment=""):
    app = UsedApp(host)
    app.visit(fragment)
    return app


def open_match(match, host=None):
    """An app that has followed the match's link."""
    return start_app(host or FakeHost(), match.to_link("")[1:])


def type_move(app, text):
    app.reach("typed")
    app.edit("move", text)
    app.act("typed")


def paste(app, text):
    if not app.reach("open"):
        app.visit("")
    app.act("open")
    app.edit("pasted", text)
    app.act("pasted")


def add_person(app, name):
    """In set-up, which seats them too."""
    app.act("add-person")
    app.edit("person-name", name)
    app.act("add-person:done")


def give_seat(app, seat, played_by):
    app.act(f"seat:{seat}")
    app.act(f"played-by:{seat}:{played_by}")
    app.act("close")


def take_back(app):
    app.act("undo")
    if app.sheet:
        app.act("undo:yes")


def choose_option(app, name, value):
    """By its button or in its list, whichever the screen has."""
    if app.offers(f"{name}:{value}"):
        app.act(f"{name}:{value}")
    else:
        app.edit(name, value)


def take_turn(app):
    """Does the next thing that the game on screen waits for, by typing."""
    host = app.host
    if host.waits_for == "hand-over":
        app.act("reveal")
    type_move(app, "roll" if host.waits_for == "roll" else bots.choose(match_on(app)))
    host.settle()


def solve_lesson(app, lesson):
    """A lesson of dice takes as many rolls as its script has for the learner."""
    for _ in lesson.script or [lesson.solution]:
        if app.screen.board.moment.context.acting:
            type_move(app, lesson.solution)
        app.host.settle()
