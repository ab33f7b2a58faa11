"""Every figure of a reason, counted again by listing all moves after each roll."""

import re
from collections import Counter
from itertools import product

import pytest

from chasebox import Match
from chasebox.core.dice import FACES
from chasebox.core.puzzles import SAVE
from chasebox.draw.course import themes_of
from chasebox.games import LISTINGS
from chasebox.games.darebase.presenter import PRESENTER
from chasebox.games.darebase.rules.dice import best_distances
from chasebox.games.darebase.rules.endings import _endings
from chasebox.games.darebase.rules.events import Freed, Tagged
from chasebox.games.darebase.rules.squares import JAIL, NAMES, OFF, PLACES, squares_in
from chasebox.games.darebase.rules.teams import TEAMS, number_of, rival
from chasebox.site.puzzles import shipped
from tests.games.darebase.positions import CONTEXT, GAME, all_turns, played, position

HELPED = Match({"Game": "darebase", "Rules": "3", "HeadStart2": "large"}).state.variant.head_starts


def counted(state, seat, rolls):
    """By deed, the rolls that let `seat` do it. Each pawn's moves are listed once, with a 6."""
    mover, needs = state._replace(turn=seat, dice=(6, 6, 1)), set()
    distances = best_distances(mover.steps_for_one)
    for pawn in mover.movers():
        most = max(distances[roll].get(number_of(pawn), 0) for roll in rolls)
        for move in _endings(mover, pawn, 6, most).values():
            after, _, events = GAME.apply(mover, move)
            tagged = [event.pawn for event in events if isinstance(event, Tagged)]
            deeds = {
                "win": after.winner == seat,
                "stock": len(after.stocked(seat)) > len(state.stocked(seat)),
                "tag": tagged,
                "bearer": state.bearers.intersection(tagged),
            }
            needs |= {(deed, pawn, move.count("-")) for deed in deeds if deeds[deed]}
    return Counter(
        deed
        for roll in rolls
        for deed in {d for d, p, steps in needs if distances[roll].get(number_of(p), 0) >= steps}
    )


def steps_to_a_base(state, seat):
    """By walking an empty field, a step at a time."""
    board, stocked = state.board, state.stocked(seat)
    free = [pawn for pawn in TEAMS[seat] if state.places[pawn] != JAIL]
    stands = {
        (state.places[p], p in state.bearers and state.places[p] not in stocked) for p in free
    }
    lying, goals = set(squares_in(state.flags)) - {*board.targets[seat]}, board.targets[seat]
    for steps in range(60):
        stands = {(place, has or place in lying) for place, has in stands}
        if any(has and place in goals and place not in stocked for place, has in stands):
            return steps
        onward = board.next_places[seat]
        stands = {(to, has) for at, has in stands for to in onward[at] if not (has and to == OFF)}
    return None


def test_every_figure_is_that_of_the_rules():
    told = set()
    close = position("Y4:f6* B2:c7* B1:e2", (2, 3, 4), "c3 c6")
    helped = close._replace(variant=close.variant._replace(head_starts=HELPED), dice=(2, 3, 1))
    turns = [
        (close, "2/3:c7-c8-c9v-d9"),
        (helped, "2/3:c7-d7"),
        *all_turns()[5 :: len(all_turns()) // 12],
    ]
    for state, step in turns:
        seat, other, facts = state.turn, rival(state.turn), PRESENTER.facts(state, step, CONTEXT)
        after, _, events = GAME.apply(state, step)
        if after.over:
            continue
        theirs = counted(after, other, [(state.dice[2], face) for face in FACES])
        own = counted(after, seat, list(product(FACES, FACES)))
        expected = {
            "win": 0,
            "loss": theirs["win"],
            "rival_stock": theirs["stock"],
            "tagged": theirs["tag"],
            "bearer_tagged": theirs["bearer"],
            "threat": own["win"],
            "hunt": own["tag"],
            "pace": steps_to_a_base(after, seat),
            "stock": len(after.stocked(seat)) - len(state.stocked(seat)),
            "guard": sum(after.board.signs.get(after.places[p]) in ("Y", "B") for p in TEAMS[seat]),
            "clear": len(after.stocked(other)),
            "tag": sum(isinstance(event, Tagged) for event in events),
            "free": sum(len(event.pawns) for event in events if isinstance(event, Freed)),
            "fetch": len({*TEAMS[seat]} & after.bearers) - len({*TEAMS[seat]} & state.bearers),
        }
        if expected["fetch"] < 0 < expected["stock"] + 1 and not facts["fetch"].amount:
            expected["fetch"] = 0  # the flag was left on a target
        for name, fact in facts.items():
            assert fact.amount == expected[name], (name, state, step)
            assert fact.theme in themes_of(LISTINGS["darebase"])
            if figure := re.search(r"(\d+) (of 3?6 rolls|steps?|prisoner)", fact.text):
                assert int(figure[1]) == fact.amount
            told |= {name} if fact.amount else set()
    assert told >= set(expected) - {"win", "free", "guard"}


@pytest.mark.parametrize(
    ("pawns", "flags", "step", "name", "text"),
    [
        ("B1:c8*", "f9", "1/4:c8-c9", "win", "Blue 1 wins the game."),
        ("B1:c8*", "f9", "1/4:c8-b8", "win", "A flag is missing on c9."),
        ("B1:b8 B3:jail B4:jail", "", "1/4:b8-b9", "free", "Blue 1 frees 2 prisoners."),
        ("B1:c4 B2:f9", "", "1/4:c4-c3", "guard", "Ann has a guard on c3 and f9."),
        ("B1:c5*", "", "1/4:c5-c4v", "fetch", "Blue 1 drops its flag on c4."),
        (
            "B1:c9*",
            "",
            "1/4:c9-c8",
            "stock",
            "Blue 1 takes the flag off c9, where its team needs one.",
        ),
        ("B1:f4*", "c3", "1/4:f4-f3v", "loss", "That gives Bo the game."),
        (
            "Y1:d7 B1:d4*",
            "",
            "1/4:d4-d5",
            "bearer_tagged",
            "5 of 6 rolls then let Bo tag a flag-bearer: Blue 1.",
        ),
    ],
)
def test_a_fact_in_words(pawns, flags, step, name, text):
    state = position(pawns, (1, 4, 1), flags)
    assert PRESENTER.facts(state, step, CONTEXT)[name].text == text


def can_win(state):
    rolls = [(state.dice[0], face) for face in FACES]
    return counted(state, state.turn, rolls)["win"] > 0


def test_a_save_is_told_by_what_stops_the_win():
    blocks = []
    for puzzle in (each for each in shipped(LISTINGS["darebase"]) if each.goal == SAVE):
        state, step = puzzle.match().state, puzzle.solutions[0]
        text, after = PRESENTER.explain(state, step, CONTEXT), played(state, step)
        how = re.search(
            r"(blocks the way on|takes the flag off the rival's base on|tags \w+) (\w+)", text
        )
        assert "No roll lets" in text
        if how[1].startswith("blocks"):
            blocks.append((after, after.pawn_on(PLACES[how[2]])))
        elif how[1].startswith("takes"):
            assert how[2] in {NAMES[base] for base in state.stocked(after.turn)}
            assert PLACES[how[2]] not in after.stocked(after.turn)
        else:
            assert after.places[TEAMS[after.turn][int(how[2]) - 1]] == JAIL
    for after, blocker in blocks[::33]:
        places = tuple(OFF if pawn == blocker else at for pawn, at in enumerate(after.places))
        power = tuple(pawn for pawn in after.power if pawn != blocker)
        assert can_win(
            after._replace(places=places, power=power, bearers=after.bearers - {blocker})
        )
        assert not can_win(after)
