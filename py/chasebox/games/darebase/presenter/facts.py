"""What a move does and what it lets the next roll do, counted by the rules."""

from collections.abc import Sequence
from functools import lru_cache

from chasebox.core.game import Seat
from chasebox.core.words import listed, sentences, tr, tr_plural
from chasebox.draw.reasons import Fact, Facts, Mark, gains
from chasebox.draw.scene import Point, ViewContext
from chasebox.games.darebase.presenter.art.layout import layout_of
from chasebox.games.darebase.presenter.danger import farthest, hunters_of, odds_of_any
from chasebox.games.darebase.rules import turn
from chasebox.games.darebase.rules.moves import Walk
from chasebox.games.darebase.rules.notation import PASS, read_walk
from chasebox.games.darebase.rules.squares import JAIL, NAMES, OFF, Place, names_of, squares_in
from chasebox.games.darebase.rules.state import State
from chasebox.games.darebase.rules.teams import TEAMS, Pawn, pawn_name, rival, seat_of
from chasebox.games.darebase.rules.threats import stocking_walk

WIN, DEFENCE, SAFETY = "win", "defence", "safety"
POWER, FLAGS, JAILBREAK = "power", "flags", "jailbreak"


def facts(state: State, step: str, context: ViewContext) -> Facts:
    """A pass need not be legal: it stands for doing nothing."""
    move = _Move(state, None if step == PASS else read_walk(state, step), context)
    found = {"win": move.win(), "loss": move.loss()}
    if move.after.over:
        return found
    return found | {
        "stock": move.stock(),
        "clear": move.clear(),
        "tag": move.tag(),
        "free": move.free(),
        "fetch": move.fetch(),
        "guard": move.guard(),
        "rival_stock": move.rival_stock(),
        "bearer_tagged": move.bearer_tagged(),
        "tagged": move.tagged(),
        "threat": move.threat(),
        "hunt": move.hunt(),
        **move.pace(),
    }


def merits(state: State, step: str, context: ViewContext) -> Facts:
    """What it gains over doing nothing: two things at most, or the one that decides the game."""
    own, idle = facts(state, step, context), facts(state, PASS, context)
    names = [name for name in gains(own, idle) if name not in ("pace", "guard")]
    for implied, by in (("tagged", "bearer_tagged"), ("fetch", "stock"), ("fetch", "clear")):
        if implied in names and by in names:
            names.remove(implied)
    for name in () if names else ("pace", "guard"):
        if name in own and name in idle and own[name].worth > idle[name].worth:
            return {name: own[name]}
    found = {}
    for name in [name for name in ("win", "loss") if name in names][:1] or names[:2]:
        found[name] = fact = own[name]
        if name != "clear" and fact.weight < 0 < fact.amount:
            less = tr("Without this move it would be {number} of 6.", number=idle[name].amount)
            found[name] = fact._replace(text=sentences(fact.text, less))
    return found


def way_of(state: State, step: str, context: ViewContext) -> list[list[Point]]:
    walk = None if step == PASS else read_walk(state, step)
    return [layout_of(state, context).route(walk.pawn, walk.path)] if walk else []


@lru_cache(maxsize=16)
def _runs(state: State, seat: Seat, known: int | None, to_go: int = 0) -> tuple[Walk, ...]:
    """For each pawn that some roll lets leave only `to_go` bases empty, its shortest way."""
    mover = state._replace(turn=seat)
    free = (pawn for pawn in TEAMS[seat] if state.places[pawn] != JAIL and not state.over)
    walks = (stocking_walk(mover, pawn, farthest(state, pawn, known), to_go) for pawn in free)
    return tuple(sorted(filter(None, walks), key=lambda walk: len(walk.path)))


def _rolls_for(state: State, walks: Sequence[Walk], known: int | None) -> int:
    return odds_of_any(state, [(walk.pawn, len(walk.path) - 1) for walk in walks], known).hits


class _Move:
    def __init__(self, state: State, walk: Walk | None, context: ViewContext) -> None:
        self._state, self._walk, self._layout = state, walk, layout_of(state, context)
        self.after = (turn.finish(state, walk) if walk else turn.pass_turn(state))[0]
        self._seat, self._other, self._known = state.turn, rival(state.turn), state.dice[-1]
        self._name, self._rival = context.name(self._seat), context.name(self._other)
        self._pawn = pawn_name(walk.pawn) if walk else ""

    # What it does

    def win(self) -> Fact:
        stocked = self.after.stocked(self._seat)
        empty = [base for base in self._state.board.targets[self._seat] if base not in stocked]
        if not empty:
            return Fact(WIN, 1, 1000, tr("{pawn} wins the game.", pawn=self._pawn))
        text = tr("A flag is missing on {squares}.", squares=listed(names_of(empty)))
        return Fact(WIN, 0, 1000, text, self._rings(empty, harms=True))

    def stock(self) -> Fact:
        before, now = self._state.stocked(self._seat), self.after.stocked(self._seat)
        changed = [base for base in (*now, *before) if (base in now) != (base in before)][:1]
        values = {"pawn": self._pawn, "square": listed(names_of(changed))}
        if len(now) == len(before):
            text = tr("{name} has a flag on just as many bases as before.", name=self._name)
            return Fact(FLAGS, 0, 14, text)
        if len(now) > len(before):
            text = tr("{pawn} brings a flag to the base on {square}.", **values)
        else:
            text = tr("{pawn} takes the flag off {square}, where its team needs one.", **values)
        marks = self._rings(changed, harms=len(now) < len(before))
        return Fact(FLAGS, len(now) - len(before), 14, text, marks)

    def clear(self) -> Fact:
        now = self.after.stocked(self._other)
        cleared = [base for base in self._state.stocked(self._other) if base not in now]
        if cleared:
            where = listed(names_of(cleared))
            text = tr(
                "{pawn} takes the flag off the rival's base on {square}.",
                pawn=self._pawn,
                square=where,
            )
            return Fact(DEFENCE, len(now), -12, text, self._rings(cleared))
        if not now:
            return Fact(DEFENCE, 0, -12, tr("{rival} has no flag on a base.", rival=self._rival))
        where = listed(names_of(now))
        text = tr("{rival} has a flag on {squares}.", rival=self._rival, squares=where)
        return Fact(DEFENCE, len(now), -12, text, self._rings(now, harms=True))

    def tag(self) -> Fact:
        if not self._walk or (victim := self._walk.tagged) is None:
            return Fact(POWER, 0, 7, tr("Nobody is tagged."))
        text = tr("{pawn} tags {rival}.", pawn=self._pawn, rival=pawn_name(victim))
        weight = 12 if victim in self._state.bearers else 7
        return Fact(POWER, 1, weight, text, self._rings([self._walk.place]))

    def free(self) -> Fact:
        if not self._walk or not (freed := turn.freed_by(self._state, self._walk.place)):
            return Fact(JAILBREAK, 0, 5, tr("Nobody is freed from jail."))
        text = tr_plural(
            "{pawn} frees {count} prisoner.",
            "{pawn} frees {count} prisoners.",
            len(freed),
            pawn=self._pawn,
        )
        marks = self._rings([*map(self._cell_of, freed)])
        return Fact(JAILBREAK, len(freed), 5, text, marks)

    def fetch(self) -> Fact:
        """A flag that is left on one of the team's targets is not lost."""
        walk, state = self._walk, self._state
        more = walk.carrying - (walk.pawn in state.bearers) if walk else 0
        if walk and more > 0:
            return Fact(FLAGS, 1, 4, tr("{pawn} gains a flag.", pawn=self._pawn))
        dropped = walk.flags & ~state.flags if walk and more else 0
        if loose := squares_in(dropped & ~state.board.goals[self._seat])[:1]:
            text = tr("{pawn} drops its flag on {square}.", pawn=self._pawn, square=NAMES[loose[0]])
            return Fact(FLAGS, -1, 4, text, self._rings(loose, harms=True))
        return Fact(FLAGS, 0, 4, tr("No pawn gains a flag or loses one."))

    def guard(self) -> Fact:
        """Only a stronger pawn can get onto a base that a pawn stands on."""
        after, bases = self.after, self._state.board.goals[1] | self._state.board.goals[2]
        places = (after.places[pawn] for pawn in TEAMS[self._seat])
        held = sorted(place for place in places if bases >> place & 1)
        text = tr(
            "{name} has a guard on {squares}.", name=self._name, squares=listed(names_of(held))
        )
        none = tr("{name} has no pawn on a base to guard it.", name=self._name)
        return Fact(DEFENCE, len(held), 1.1, text if held else none, self._rings(held))

    # What the rival's roll can do. One of its dice is known, so there are six rolls.

    def loss(self) -> Fact:
        if self.after.winner == self._other:
            return Fact(DEFENCE, 6, -20, tr("That gives {rival} the game.", rival=self._rival))
        if runs := _runs(self.after, self._other, self._known):
            count = _rolls_for(self.after, runs, self._known)
            text = tr_plural(
                "{count} of 6 rolls then lets {rival} win.",
                "{count} of 6 rolls then let {rival} win.",
                count,
                rival=self._rival,
            )
            return Fact(DEFENCE, count, -15, text, self._way(runs[0], harms=True))
        how, marks = self._how_it_saves()
        safe = tr("No roll lets {rival} win next turn.", rival=self._rival)
        return Fact(DEFENCE, 0, -15, sentences(how, safe), marks)

    def _how_it_saves(self) -> tuple[str, Sequence[Mark]]:
        """The part of the move without which the rival could win after all."""
        state, after, walk = self._state, self.after, self._walk
        idle = turn.pass_turn(state)[0]
        if not walk or after.over or not (runs := _runs(idle, self._other, self._known)):
            return "", ()
        values = {"pawn": self._pawn, "square": NAMES[walk.place], "rival": self._rival}
        if len(after.stocked(self._other)) < len(state.stocked(self._other)):
            return self.clear().text, self.clear().marks
        if any(run.pawn == walk.tagged for run in runs):
            return self.tag().text, self.tag().marks
        places = tuple(OFF if pawn == walk.pawn else at for pawn, at in enumerate(after.places))
        power = tuple(pawn for pawn in after.power if pawn != walk.pawn)
        lifted = after._replace(places=places, power=power, bearers=after.bearers - {walk.pawn})
        if blocked := _runs(lifted, self._other, self._known):
            text = tr("{pawn} blocks the way on {square}.", **values)
            return text, [*self._way(blocked[0], harms=True), *self._rings([walk.place])]
        gone = idle.flags & ~after.flags
        for run in _runs(after._replace(flags=after.flags | gone), self._other, self._known):
            for square in filter(run.path.__contains__, squares_in(gone)):
                values["square"] = NAMES[square]
                text = tr("{pawn} leaves no flag on {square} for {rival} to fetch.", **values)
                return text, [*self._way(run, harms=True), *self._rings([square])]
        if any(run.tagged == walk.pawn for run in runs):
            text = tr(
                "{pawn} can no longer be tagged on the base and lose its flag.", pawn=self._pawn
            )
            return text, self._way(runs[0], harms=True)
        return "", self._way(runs[0], harms=True)

    def rival_stock(self) -> Fact:
        to_go = self.after.bases_to_go(self._other) - 1
        runs = _runs(self.after, self._other, self._known, to_go)
        if not (count := _rolls_for(self.after, runs, self._known)):
            text = tr("No roll lets {rival} bring a flag to a base next turn.", rival=self._rival)
            return Fact(DEFENCE, 0, -1.6, text)
        text = tr_plural(
            "{count} of 6 rolls then lets {rival} bring a flag to a base.",
            "{count} of 6 rolls then let {rival} bring a flag to a base.",
            count,
            rival=self._rival,
        )
        return Fact(DEFENCE, count, -1.6, text, self._way(runs[0], harms=True))

    def bearer_tagged(self) -> Fact:
        bearers = [pawn for pawn in TEAMS[self._seat] if pawn in self.after.bearers]
        count, victims, marks = self._tags(bearers, self._known)
        text = tr_plural(
            "{count} of 6 rolls then lets {rival} tag a flag-bearer: {pawns}.",
            "{count} of 6 rolls then let {rival} tag a flag-bearer: {pawns}.",
            count,
            rival=self._rival,
            pawns=victims,
        )
        safe = tr("No roll lets {rival} tag a flag-bearer next turn.", rival=self._rival)
        return Fact(SAFETY, count, -2, text if count else safe, marks)

    def tagged(self) -> Fact:
        count, victims, marks = self._tags(TEAMS[self._seat], self._known)
        text = tr_plural(
            "{count} of 6 rolls then lets {rival} tag a pawn: {pawns}.",
            "{count} of 6 rolls then let {rival} tag a pawn: {pawns}.",
            count,
            rival=self._rival,
            pawns=victims,
        )
        safe = tr("No roll lets {rival} tag a pawn next turn.", rival=self._rival)
        return Fact(SAFETY, count, -1.2, text if count else safe, marks)

    # What the mover's next roll could do, of 36, if the rival changed nothing.

    def threat(self) -> Fact:
        runs = _runs(self.after, self._seat, None)
        if not (count := _rolls_for(self.after, runs, None)):
            return Fact(FLAGS, 0, 0.6, tr("{name} does not threaten to win.", name=self._name))
        text = tr_plural(
            "{name} then threatens to win with {count} of 36 rolls.",
            "{name} then threatens to win with {count} of 36 rolls.",
            count,
            name=self._name,
        )
        return Fact(FLAGS, count, 0.6, text, self._way(runs[0]))

    def hunt(self) -> Fact:
        count, victims, marks = self._tags(TEAMS[self._other], None)
        text = tr_plural(
            "{name} then threatens a tag with {count} of 36 rolls: {pawns}.",
            "{name} then threatens a tag with {count} of 36 rolls: {pawns}.",
            count,
            name=self._name,
            pawns=victims,
        )
        none = tr("{name} threatens no tag.", name=self._name)
        return Fact(POWER, count, 0.13, text if count else none, marks)

    def pace(self) -> Facts:
        """The shortest errand across an empty field. A flag on a target stays there."""
        after, seat, board = self.after, self._seat, self._state.board
        stocked = after.stocked(seat)
        errands: list[tuple[int, Pawn, tuple[Place, ...]]] = []
        for base in (base for base in board.targets[seat] if base not in stocked):
            to_base = board.distances(seat, base)
            for pawn in TEAMS[seat]:
                if (place := after.places[pawn]) == JAIL:
                    continue
                if pawn not in after.bearers or place in stocked:
                    errands += [
                        (board.fewest_steps(seat, place, flag) + to_base[flag], pawn, (flag, base))
                        for flag in squares_in(after.flags & ~board.goals[seat])
                    ]
                else:
                    errands.append((to_base[place], pawn, (base,)))
        if not errands:
            return {}
        steps, pawn, way = min(errands)
        text = tr_plural(
            "{pawn} is then {count} step from bringing a flag to {square}, if the way is clear.",
            "{pawn} is then {count} steps from bringing a flag to {square}, if the way is clear.",
            steps,
            pawn=pawn_name(pawn),
            square=NAMES[way[-1]],
        )
        mark = Mark(self._layout.route(pawn, (after.places[pawn], *way)))
        return {"pace": Fact(FLAGS, steps, -0.7, text, [mark])}

    def _tags(self, pawns: Sequence[Pawn], known: int | None) -> tuple[int, str, list[Mark]]:
        """The rolls that tag any of them, those in reach, and an arrow from each nearest hunter."""
        after = self.after
        hunted = {pawn: needs for pawn in pawns if (needs := hunters_of(after, pawn, known))}
        marks = []
        for victim, needs in hunted.items():
            hunter = min(needs, key=lambda need: need[1])[0]
            ends = [self._layout.pawn(after, pawn) for pawn in (hunter, victim)]
            marks.append(Mark(ends, harms=seat_of(victim) == self._seat))
        count = odds_of_any(
            after, [need for needs in hunted.values() for need in needs], known
        ).hits
        return count, listed([pawn_name(pawn) for pawn in hunted]), marks

    def _cell_of(self, prisoner: Pawn) -> Place:
        held = self._state.jails[self._other - 1]
        return self._state.board.jails[self._other][held.index(prisoner)]

    def _rings(self, squares: Sequence[Place], harms: bool = False) -> list[Mark]:
        return [Mark([self._layout.square(square)], harms) for square in squares]

    def _way(self, walk: Walk, harms: bool = False) -> list[Mark]:
        return [Mark(self._layout.route(walk.pawn, walk.path), harms)]
