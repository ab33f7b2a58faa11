"""A Host with a clock that the test moves, and a page that it can read."""

import gzip
import heapq
import itertools
import json
from functools import cache

from chasebox import Match, bots
from chasebox.draw.markup import Node, to_html
from chasebox.site import puzzles
from chasebox.site.sources import read_sources
from chasebox.table import thinking
from chasebox.table.app import App
from chasebox.table.store.settings import SECRET_KEY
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

    def answer(self):
        (request, on_answer, _, on_progress), self.pending = self.pending, None
        asked = json.loads(request)
        if "level" in asked:  # the real search would take a second
            on_answer(bots.choose(Match.from_packed(bytes.fromhex(asked["match"])), "easy"))
        else:
            on_answer(thinking.answer(request, on_progress))

    def fail(self):
        (_, _, on_failure, _), self.pending = self.pending, None
        on_failure()


class FakeHost:
    base_url = BASE_URL
    language = "en"
    reloads = 0
    can_share = can_install = is_ios_tab = False

    def __init__(self, storage=None):
        self.storage = storage or FakeStorage()
        self.thinker = FakeThinker()
        self.network = FakeNetwork(self)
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

    def tick(self, until=float("inf")):
        """Runs the next timer, and tells whether there was one."""
        while self._timers and self._timers[0][0] <= until:
            due, number, callback = heapq.heappop(self._timers)
            if number not in self._cancelled:
                self.clock = max(self.clock, due)
                callback()
                return True
        return False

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

    def play_sound(self, name, delay):
        self.sounds.append(name)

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

    def make_qr(self, text, done):
        done([[True, False], [False, True]])

    def prepare_decoding(self, done):
        done(True)

    has_extras = True

    def load_network(self, done):
        self.later(0, lambda: done(self.network))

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


def start_app(host, fragment=""):
    app = App(host)
    app.visit(fragment)
    return app


def open_match(match, host=None):
    """An app that has followed the match's link."""
    return start_app(host or FakeHost(), match.to_link("")[1:])


def type_move(app, text):
    app.edit("move", text)
    app.act("typed")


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
