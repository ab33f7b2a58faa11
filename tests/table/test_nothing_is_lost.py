"""Two tabs do anything in any order, on storage that may refuse any write.

What the device holds is a set of steps, notes, titles and results. An action adds to it, and takes
away only what the user asked to be rid of. It does so in an open game and in a sealed one.
CHASEBOX_STORE_RUNS=10 runs ten times as many.
"""

import json
import os
from contextlib import contextmanager
from functools import lru_cache

import pytest
from hypothesis import HealthCheck, settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, rule, run_state_machine_as_test

from chasebox import Match
from chasebox.core import annotated
from chasebox.core.tree import Tree
from chasebox.seal.device import Device as Player
from chasebox.seal.message import Kind
from chasebox.table.players import announcements
from chasebox.table.store import backup, save, sealed
from chasebox.table.store.facts import FACT_PREFIX
from chasebox.table.store.library import BIN_PREFIX, GAME_PREFIX, Library
from chasebox.table.store.merge import family_in
from chasebox.table.store.open_game import Notebook, OpenGame, record_with
from chasebox.table.store.storage import Store
from tests.seal.friends import begun, decipher
from tests.table.fake_host import FakeStorage

RESULT_PREFIX = f"{FACT_PREFIX}results:"
LASTING = (GAME_PREFIX, BIN_PREFIX, FACT_PREFIX)

tabs, picks = st.integers(0, 1), st.integers(0, 5)
words = st.sampled_from(["a", "a b", "b", "good", "no good"])  # some are part of others
moods = st.tuples(st.sampled_from(["roomy", "roomy", "full", "refusing", "flaky"]), picks)
kinds = st.sampled_from(["move", "move", "move", "note", "rename", "tag", "delete", "resign"])
edits = st.tuples(kinds, picks)


class MoodyStorage(FakeStorage):
    refuses = ()  # the numbers of the coming writes
    writes = 0

    def set(self, key, value):
        self.writes += 1
        if self.writes in self.refuses:
            raise OSError("refused")
        super().set(key, value)


@lru_cache(maxsize=4096)
def contents(family, text):
    saved = save.read(text)
    tree = Tree(saved.to_match())
    annotated.add_notes(tree, saved.notes)
    found = {("title", family, title) for title in saved.titles}
    found |= {("replaced", family, title) for title in saved.old_titles}
    found |= {("tag", family, e) for e in tree.match.tags.get("Event", "").split(" / ") if e}
    for node in tree.nodes:
        path = tuple(tree.match_at(node).steps)
        found |= {("step" if tree.is_main(node) else "try", family, path)}
        found |= {("note", family, path, comment) for comment in node.comments}
    return found | ({("result", family)} if saved.finished else set())


def held_in(texts, *prefixes):
    found = set()
    for key, text in texts:
        if key.startswith(RESULT_PREFIX):
            found.add(("result", key.removeprefix(RESULT_PREFIX)))
        elif key.startswith(prefixes or (GAME_PREFIX, BIN_PREFIX)):
            found |= contents(family_in(key.rpartition(":")[2]), text)
    return found


def missing(owed, held):
    """A title goes when it is renamed, and a tried step may since have been played."""
    stands_in = {"title": "replaced", "try": "step"}
    return {each for each in owed - held if (stands_in.get(each[0]), *each[1:]) not in held}


def lasting(library):
    return {key: library.store.get(key) for key in library.store.keys_from(*LASTING)}


def file_of(library, as_records):
    saves = [game.save for game in library.everything()]
    records = tuple(record_with(each.to_match(), each.notes) for each in saves)
    return records if as_records else backup.write(library)


def take_file(library, file):
    if isinstance(file, str):
        return backup.restore(library, file)
    trees = [annotated.read(record) for record in file]
    return backup.take_records(library, [(t.match, annotated.write_notes(t)) for t in trees])


def in_file(file):
    if isinstance(file, str):
        saves = json.loads(file)["saves"]
        return len(saves), held_in((GAME_PREFIX + key, text) for key, text in saves.items())
    return len(file), set().union(*map(in_record, file))


@lru_cache(maxsize=1024)
def in_record(record):
    library = Library(Store(FakeStorage()), lambda: 1)
    tree = annotated.read(record)
    library.admit(tree.match, annotated.write_notes(tree))
    return held_in(lasting(library).items())


def in_play(games):
    """The line that a sealed game has left stays as it was, even if the game returns to it."""
    return [game for game in games if not (game.save.summary.sealed and game.save.side_line)]


def standing(library):
    """Each line of play with whether it is the one that goes on, and all results."""
    saves = [(family_in(game.key), game.save) for game in in_play(library.everything())]
    ranks = {(family, *each.to_match().steps, each.side_line) for family, each in saves}
    return ranks, sorted(library.all_results())


def new_game(kind, name):
    """A sealed game has the keys of both players here, so that it can always go on."""
    if kind == "sealed":
        ann, bo = begun(decipher() | {"Players": "2"}, 2, name)
        return sealed.saved(Player(ann.line, [*ann.keys, *bo.keys]), save.Save(name))
    match = Match({"Game": kind, "Id": name})
    return match, None


def play_sealed(game, kind, pick):
    player = sealed.device_of(game.save, game.match)
    if kind == "resign":
        player.say(Kind.RESIGN)
    while player.has_baton and (step := player.due()):
        player.play(step)
    if player.has_baton:
        player.play(player.match.legal_steps()[-(pick % 2)])
    game.match, game.save = sealed.saved(player, game.save)


class Tab:
    def __init__(self, storage, now):
        self.library, self.game = Library(Store(storage), now), None
        self.library.catch_up()

    def key(self, pick):
        keys = sorted(self.library.keys_of())
        return keys[pick % len(keys)] if keys else None

    def edit(self, kind, pick, word):
        """Gives what it has added. A move is made on the game as this tab last saw it."""
        library, key = self.library, self.key(pick)
        if key is None:
            return set()
        if kind == "delete":
            library.move_to_bin(key)
            return set()
        if kind == "rename":
            library.rename(key, word)
            return {("title", family_in(key), word)}
        if kind == "note":
            book = Notebook(library, key)
            node = book.tree.main_line[-1 if pick % 2 else 0]
            path = book.save.to_match().steps[: node.depth]  # which names no secret card
            if pick > 3 and (steps := book.tree.match_at(node).legal_steps()):
                node = book.tree.add(node, steps[-1])
                path.append(node.step)
            node.comments = sorted({*node.comments, word})
            book.store()
            return {("note", family_in(key), tuple(path), word)}
        game = self.game = self.game or OpenGame(library, key)
        if game.save.summary.sealed:
            play_sealed(game, kind, pick)
        elif kind == "resign":
            announcements.announce(game.match, announcements.Kind.RESIGN, 1 + pick % 2)
        elif kind == "tag" and "Event" not in game.match.tags:
            game.match.set_tag("Event", word)
        else:
            steps = game.match.legal_steps()
            game.match.play(steps[pick % min(2, len(steps))])
        added = {("step", family_in(game.key), tuple(game.match.steps))}
        game.store()
        if game.deleted:  # the page says so, and offers this
            game.undelete()
        return added | ({("result", family_in(game.key))} if kind == "resign" else set())


class Device(RuleBasedStateMachine):
    def __init__(self, kind):
        super().__init__()
        self.kind = kind
        self.storage, self.clock = MoodyStorage(), 1_800_000_000
        self.tabs = [self.new_tab(), self.new_tab()]
        self.files, self.has_undone = [], False

    def now(self):
        return self.clock

    def new_tab(self):
        return Tab(self.storage, self.now)

    @property
    def is_roomy(self):
        return not self.storage.refuses and self.storage.room > 2**20

    def held(self, *prefixes):
        """In storage, and in the memory of a tab that shows the warning."""
        texts = list(self.storage.items.items())
        for tab in self.tabs:
            texts += [(key, each.value) for key, each in tab.library.store._waiting.items()]
        return held_in(texts, *prefixes)

    @contextmanager
    def losing_nothing(self):
        def outside_bin():
            items = self.storage.items.items()
            return {item for item in items if item[0].startswith((GAME_PREFIX, FACT_PREFIX))}

        self.clock += 7
        owed, binned, stored = self.held(GAME_PREFIX), self.held(BIN_PREFIX), outside_bin()
        yield owed
        if self.is_roomy or outside_bin() <= stored:  # the bin gives way only to what is written
            owed |= binned
        assert not missing(owed, self.held())

    def set_mood(self, mood="roomy", pick=0):
        storage = self.storage
        storage.room = storage.size() + 60 * pick if mood == "full" else 5 * 2**20
        storage.writes = 0
        storage.refuses = {"refusing": range(10**9), "flaky": range(pick, 10**9, 3)}.get(mood, ())

    @initialize()
    def begin(self):
        """With one game saved and one in the bin, and an older backup of both."""
        library = self.tabs[0].library
        keys = [library.add(*new_game(self.kind, name)) for name in "ab"]
        self.back_up(0, False)
        library.rename(keys[1], "deleted")
        library.move_to_bin(keys[1])

    @rule(batch=st.lists(st.tuples(tabs, edits, words, moods), min_size=1, max_size=4))
    def edit(self, batch):
        for tab, edit, word, mood in batch:
            self.set_mood(*mood)
            with self.losing_nothing() as owed:
                owed |= self.tabs[tab].edit(*edit, word)

    @rule(both=st.tuples(edits, edits), said=st.tuples(words, words), closing=st.sets(tabs))
    def edit_at_once_and_close_unheard(self, both, said, closing):
        self.set_mood()
        for number in (0, 1):
            self.hear(number, follows=False)
        with self.losing_nothing() as owed:
            before = dict(self.storage.items)
            owed |= self.tabs[0].edit(*both[0], said[0])
            first, self.storage.items = self.storage.items, dict(before)
            owed |= self.tabs[1].edit(*both[1], said[1])
            second = self.storage.items
            kept = {key: text for key, text in first.items() if key in second or key not in before}
            self.storage.items = kept | dict(sorted(second.items() - before.items()))
            for number in closing:
                self.tabs[number] = self.new_tab()
            self.tabs[1].library.catch_up()

    @rule(tab=tabs, follows=st.booleans())
    def hear(self, tab, follows):
        with self.losing_nothing():
            self.tabs[tab].library.catch_up()
            if follows and (game := self.tabs[tab].game):
                game.follow()
        assert not (self.is_roomy and self.tabs[tab].library.store.has_unsaved)

    @rule(tab=tabs, pick=picks)
    def reload(self, tab, pick):
        if self.tabs[tab].library.store.has_unsaved:  # the user has been warned
            self.tabs[tab].library.store._waiting.clear()
        with self.losing_nothing():
            self.tabs[tab] = fresh = self.new_tab()
            fresh.game = (key := fresh.key(pick)) and OpenGame(fresh.library, key)

    @rule(tab=tabs)
    def undo(self, tab):
        game = self.tabs[tab].game
        if game and game.match.history and not (game.save.finished or game.save.summary.sealed):
            self.set_mood()
            with self.losing_nothing() as owed:
                owed.discard(("step", family_in(game.key), tuple(game.match.steps)))
                game.match.undo()
                game.store()
            self.has_undone = True

    @rule(tab=tabs, pick=picks, for_good=st.sampled_from([False, False, True]), mood=moods)
    def empty_bin(self, tab, pick, for_good, mood):
        self.set_mood(*mood)
        library = self.tabs[tab].library
        for game in library.binned()[-(pick % 2) :][:1]:
            if for_good:
                library.erase(game)
                return
            with self.losing_nothing():
                is_back = library.take_from_bin(game)
            assert is_back == (game not in library.binned())
            shown = held_in(lasting(library).items(), GAME_PREFIX)
            assert not (is_back and missing(contents(family_in(game.key), game.text), shown))

    @rule(tab=tabs, as_records=st.booleans())
    def back_up(self, tab, as_records):
        self.files.append(file_of(self.tabs[tab].library, as_records))

    @rule(tab=tabs, pick=picks, mood=moods)
    def open_file(self, tab, pick, mood):
        self.set_mood(*mood)
        library, file = self.tabs[tab].library, self.files[-1 - pick % len(self.files)]
        self.hear(tab, follows=False)
        count, inside = in_file(file)
        before, keys = lasting(library), set(library.keys_of())
        with self.losing_nothing():
            report = take_file(library, file)
        after = lasting(library)
        assert report.added == len(set(library.keys_of()) - keys)
        assert report.added + report.updated + report.known + report.no_room >= count
        assert report.added + report.updated + report.known <= count
        games = {key for key, _ in after.items() - before.items() if key.startswith(GAME_PREFIX)}
        assert bool(games) == bool(report.added + report.updated) or not self.is_roomy
        if not report.no_room:
            assert not missing(inside, held_in(after.items(), GAME_PREFIX))
        if self.is_roomy:
            assert report.no_room == 0
            assert take_file(library, file) == backup.Report(known=count)
            assert lasting(library) == after

    @rule(order=st.permutations(range(3)))
    def open_files_in_two_orders(self, order):
        first, second = self.merged_both_ways(self.storage.items, (self.files * 3)[-3:], order)
        assert first == second or self.kind == "sealed"  # of which no move has been sent here

    def merged_both_ways(self, items, files, order):
        outcomes, standings = [], []
        for each in (files, [files[number] for number in order]):
            storage = FakeStorage()
            storage.items = dict(items)
            library = Tab(storage, self.now).library
            for file in each:
                take_file(library, file)
            standings.append(standing(library))
            outcomes.append(held_in(storage.items.items()))
        assert not missing(*outcomes)
        assert not missing(*reversed(outcomes))
        return standings

    @rule(
        batches=st.lists(
            st.lists(st.tuples(edits, words), min_size=1, max_size=4), min_size=3, max_size=3
        ),
        as_records=st.lists(st.booleans(), min_size=3, max_size=3),
        order=st.permutations(range(3)),
    )
    def play_apart_and_merge_in_two_orders(self, batches, as_records, order):
        """Three other devices go on from the first backup, and each hands over a file."""
        files = []
        for batch, is_records in zip(batches, as_records, strict=True):
            other = Tab(FakeStorage(), self.now)
            take_file(other.library, self.files[0])
            other.game = OpenGame(other.library, other.key(0))
            for edit, word in batch:
                self.clock += 7
                other.edit(*edit, word)
            for game in other.library.everything():  # a move that is not sent would give way
                sent = game.save.link._replace(shared=game.save.step_count)
                other.library.put(game.key, game.save.having(sent))
            files.append(file_of(other.library, is_records))
        first, second = self.merged_both_ways(FakeStorage().items, files, order)
        assert first == second

    @rule(tab=tabs)
    def look_at_the_lists(self, tab):
        self.set_mood()
        for number in (0, 1, tab):
            self.hear(number, follows=False)
        library = self.tabs[tab].library
        games = library.everything()
        current = [game for game in games if game.save.is_current]
        assert len(current) > 12 or sorted(library.unfinished()) == sorted(current)
        lines = [(family_in(game.key), *game.save.to_match().steps) for game in in_play(games)]
        behind = [a for a in lines for b in lines if a is not b and b[: len(a)] == a]
        assert self.has_undone or not behind, "two games that look alike"


@pytest.mark.parametrize(("kind", "runs"), [("dine-and-dash", 40), ("darebase", 12), ("sealed", 6)])
def test_nothing_is_lost_and_no_order_matters(kind, runs):
    run_state_machine_as_test(
        lambda: Device(kind),
        settings=settings(
            max_examples=runs * int(os.environ.get("CHASEBOX_STORE_RUNS", "1")),
            stateful_step_count=30,
            derandomize=True,
            database=None,
            deadline=None,
            suppress_health_check=list(HealthCheck),
        ),
    )
