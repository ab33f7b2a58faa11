"""Rules version 3: endless draws, and hands that the record does not know."""

from random import Random

import pytest

from chasebox import Match, PositionError, StepError, bots
from chasebox.bots.review import review
from chasebox.core.house_rules import plainest
from chasebox.draw.board import board
from chasebox.draw.markup import to_html
from chasebox.games.decipher.presenter import PRESENTER
from chasebox.games.decipher.rules.danger import danger
from chasebox.games.decipher.rules.moves import Move
from chasebox.games.decipher.rules.state import TURN_UP
from tests import conformance
from tests.games.decipher.positions import CONTEXT, seen_step_of, tapped
from tests.support import play_at_random

ENDLESS = {"Game": "decipher", "Rules": "3", "Draws": "endless"}
UNKNOWN = [0] * 5


def set_up(*hands, **more):
    """Seat 1 carries. With `to_place`, seat 2 places."""
    position = {"carrier": 1, "pawns": ["a15", "o15"], "points": [0, 0], "hands": hands, **more}
    position["to_act"] = 2 if "to_place" in more else 1
    return Match.from_position(ENDLESS | {"Players": "2"}, position)


def placing(hand):
    return set_up(UNKNOWN, hand, suitcases=[4, 5], to_place=4)


def played(seed, step_count, **tags):
    """A random match in which all is known, with the steps that its public record asks for."""
    rng, whole, public = Random(seed), Match(ENDLESS | tags), Match(ENDLESS | tags)
    game = whole.game
    while not whole.over and len(whole.history) < step_count:
        if public.to_act and rng.random() < 0.05:
            whole.play(game.redeal(public.state, rng.randint(1, whole.seat_count)))
        elif public.to_act and not whole.to_act:
            whole.play(game.no_choice_step)
        else:
            play_at_random(whole, rng)
        public.play(game.unknown_step if game.draws_for(public.state) else whole.steps[-1])
    return whole


def known_to(whole, *seats):
    game = whole.game
    hidden = (game.draws_for(whole.state_after(n)) for n in range(len(whole.history)))
    steps = zip(whole.steps, hidden, strict=True)
    return Match(whole.tags, [s if to in (None, *seats) else game.unknown_step for s, to in steps])


def test_a_card_is_drawn_as_from_the_full_deck_and_none_is_discarded():
    match = Match(ENDLESS | {"Players": "2"}, ["card9", "card1", *["card7"] * 9])
    assert match.game.chances(match.state) == [(f"card{n}", 6) for n in range(1, 11)]
    position = match.position()
    assert (position["deck"], position["discards"], position["discarded"]) == (60, 0, [])


@pytest.mark.parametrize("seed", range(4))
def test_what_is_known_changes_only_the_hands(seed):
    whole = played(seed, 250, Players=str(2 + seed % 3), Deck="20 20 1 1 1 1 1 1 1 1")
    assert "nofit" in whole.steps
    for seats in ((), (1,)):
        part = known_to(whole, *seats)
        assert "card?" in part.steps
        for ours, theirs in zip(part.history, whole.history, strict=True):
            if theirs.state.phase != TURN_UP:
                assert ours.state == whole.game.view(theirs.state, *seats or [None])
        assert Match.from_packed(part.to_packed()).steps == part.steps
    assert whole.game.unknown_hands(whole.state) == []
    assert part.game.unknown_hands(part.state) == list(range(2, part.seat_count + 1))


def test_an_open_card_cannot_be_unknown():
    with pytest.raises(StepError, match="for all to see"):
        Match(ENDLESS, ["card?"])


@pytest.mark.parametrize("version", "123")
def test_the_new_steps_need_endless_draws(version):
    match = Match({"Game": "decipher", "Rules": version}, ["card9", "card1", "card2", "card3"])
    assert match.game.draws_for(match.state) is None
    with pytest.raises(StepError, match="endless"):
        match.play("card?")
    while not match.to_act:
        play_at_random(match, Random(len(match.history)))
    assert match.game.redeal(match.state, 2) is None
    for step in ("nofit", "redeal2"):
        with pytest.raises(StepError, match="endless"):
            match.play(step)


@pytest.mark.parametrize(
    ("step", "left"), [("1:a15-b15", [0, 0, 0, 3]), ("2:a15-b15-c15", [0, 0, 1, 3])]
)
def test_an_unknown_card_is_any_number_and_a_known_one_goes_first(step, left):
    match = set_up([0, 0, 0, 1, 3], UNKNOWN)
    match.play(step)
    assert match.position()["hands"][0] == left


@pytest.mark.parametrize(
    ("hand", "may"), [(UNKNOWN, True), ([0, 4, 4, 5, 5], True), ([0, 0, 0, 0, 6], False)]
)
def test_nofit_is_allowed_unless_a_known_card_fits(hand, may):
    match = placing(hand)
    assert ("nofit" in match.legal_steps()) == may
    if not may:
        with pytest.raises(StepError, match="fits"):
            match.play("nofit")


def test_after_nofit_a_drawn_card_places_one_suitcase():
    match = placing(UNKNOWN)
    for step in ("nofit", "card4", "card1"):
        match.play(step)
    assert (match.position()["suitcases"], match.to_act) == ([1, 4, 5], 2)
    conformance.check_position_plays_on_alike(match, 0)


@pytest.mark.parametrize("said", ["", "nofit", "redeal1 card? card? card? card? card? nofit"])
def test_a_known_hand_with_no_fit_is_not_asked_but_takes_what_an_unknown_one_said(said):
    match = placing([1, 4, 4, 5, 5])
    for step in ("put1", *said.split()):
        match.play(step)
        assert match.to_act is None
    match.play("card2")
    assert match.position()["suitcases"] == [1, 2, 4, 5]
    assert Match.from_packed(match.to_packed()).steps == match.steps


def test_a_redeal_draws_as_many_cards_and_the_same_decision_follows():
    match = placing([1, 2, 3, 6, 7])
    match.play("put1")
    before = match.position()
    for step in ["redeal2", *["card9"] * 4, "redeal1", *["card8"] * 5]:
        match.play(step)
    assert match.position() == before | {"hands": [[8] * 5, [9] * 4]}
    with pytest.raises(StepError, match="no seat 3"):
        match.play("redeal3")


def test_a_game_goes_on_from_its_position_with_unknown_hands():
    match = Match({"Game": "decipher"})
    while len(match.history) < 60 or not match.to_act:
        play_at_random(match, Random(len(match.history)))
    latest, position = match.listing.rules(), match.position()
    tags = plainest({**match.tags, **latest.sealing_tags})
    sealed = Match.from_position(tags, latest.undealt(position))
    assert sealed.tags["Rules"] == "3"
    assert latest.unknown_hands(sealed.state) == [1, 2, 3, 4]
    assert sealed.position()["pawns"] == position["pawns"]
    with pytest.raises(PositionError, match="no discards"):
        Match.from_position(tags, position)
    with pytest.raises(PositionError, match="hands"):
        Match.from_position(match.tags, latest.undealt(position))


def test_each_unknown_card_is_a_danger_of_its_own():
    view = set_up([1, 1, 1, 1, 1], UNKNOWN, pawns=["a15", "e15"]).state
    assert danger(view, Move(1, ("a15", "b15"))) == pytest.approx(1 - 0.2**5)


def test_records_keep_every_step():
    match = placing(UNKNOWN)
    for step in ["redeal1", *["card?"] * 5, "nofit", "card1", "put2", "card?", "put3"]:
        match.play(step)
    conformance.check_round_trips(match)
    for seed in range(4):
        conformance.check_point_of_match(known_to(played(seed, 60 + 31 * seed), 1))


def shown(view, draft=None, context=CONTEXT):
    scene = PRESENTER.scene(view, draft, context)
    return to_html(scene.tray) + to_html(board(scene))


def test_each_tap_turns_an_unknown_card_to_the_next_number():
    view = set_up([0, 0, 0, 0, 9], UNKNOWN).state
    assert "Card 4" in shown(view, tapped(view, "hand0 hand0 hand0 hand0"))
    assert tapped(view, "hand0 hand0 hand0 hand0 e15 confirm").step == "4:a15-b15-c15-d15-e15"


def test_an_unknown_hand_places_by_field_or_says_that_nothing_fits():
    view = placing(UNKNOWN).state
    (button,) = PRESENTER.scene(view, None, CONTEXT).buttons
    assert tapped(view, button.target).step == "nofit"
    assert tapped(view, view.city.numbered[7]).step == "put7"
    with pytest.raises(StepError, match="numbered field"):
        tapped(view, "hand0")


def test_a_replay_says_which_hands_it_does_not_know():
    view = set_up([1, 2, 3, 4, 5], UNKNOWN).state
    replay = CONTEXT._replace(acting=False, options=frozenset({"all-hands"}))
    assert "Hands not known here: Bo." in PRESENTER.describe(view, replay)
    assert "Hands not known here: Bo." in shown(view, context=replay)
    assert "not known" not in PRESENTER.describe(view, CONTEXT)
    assert "Discards" not in shown(view)


def test_every_step_is_drawn_and_told_with_unknown_hands():
    part = known_to(played(1, 120, Deck="20 20 1 1 1 1 1 1 1 1"), 1)
    told = []
    for index, step in enumerate(part.steps):
        seen = seen_step_of(part.state_after(index), step)
        acting = seen.after.to_act is not None
        context = CONTEXT._replace(
            acting=acting, latest=seen, last_move=seen if seen.step else None
        )
        assert PRESENTER.scene(seen.after, None, context).prompt
        told += [line.text for line in PRESENTER.narrate(seen, context)]
    assert sum("gets new cards" in text for text in told) == "".join(part.steps).count("redeal") > 0


@pytest.mark.parametrize("level", bots.LEVELS)
def test_the_computer_plays_whatever_it_knows(level):
    part = known_to(played(5, 110), 1)
    turns = [part.copy(n) for n, entry in enumerate(part.history) if entry.seat]
    for match in (*turns[::3], placing(UNKNOWN)):
        match.play(bots.choose(match, level, seconds=0.002))


def test_analysis_works_from_an_unknown_hand():
    for match in (placing(UNKNOWN), set_up(UNKNOWN, UNKNOWN)):
        match.play(bots.analyse(match, seconds=0.01)[0].step)


def test_the_review_judges_only_what_it_knows():
    part = known_to(played(1, 70, Players="2", Deck="20 20 1 1 1 1 1 1 1 1"), 1)
    found = review(part)
    assert all(sum(chances) == pytest.approx(1, abs=0.001) for chances in found.chances)
    judged = [part.history[point.index] for point in found.turning_points]
    assert judged
    assert not any(entry.seat == 2 or entry.step == "card?" for entry in judged)
