import random
import re
from pathlib import Path

import pytest

from chasebox.core.bits import BitWriter
from chasebox.draw.markup import to_html
from chasebox.games import decipher
from chasebox.games.decipher.city import City
from chasebox.games.decipher.deck import Deck
from chasebox.games.decipher.presenter import PRESENTER
from chasebox.games.decipher.rules import Decipher
from tests.games.decipher.positions import (
    CONTEXT,
    GAME,
    after,
    case_matches,
    chase,
    markup,
    move_to,
    placing,
    seen_step_of,
    tapped,
    variant_matches,
)
from tests.support import reader_of

VILLAGE = City("A.1.2.B .#.#.#. <3.H.4> .#.#.#. D5.6.7C")


def told(state, step):
    return " ".join(line.text for line in PRESENTER.narrate(seen_step_of(state, step), CONTEXT))


@pytest.mark.parametrize(
    ("state", "step", "words"),
    [
        (GAME.start({}), "card8", "Ann draws an 8."),
        (
            after(GAME.start({}), "card8 card8 card1"),
            "card2",
            "Di draws a 2. Ann and Bo tie, and draw again.",
        ),
        (after(chase(), "1:a15-b15"), "card4", ""),
        (placing(), "put7", "Bo puts a suitcase on field 7."),
        (chase(), "taxi:a15-h12", "Ann takes a taxi to h12."),
        (chase(), "smoke:a15-b15-c15", "Ann walks 2 to c15 and hides in smoke."),
        (chase(), "block:a15-b15-c15-d15", "Ann walks 3 to d15 and puts the roadblock on c15."),
        (
            chase(roadblock="c15"),
            "7:a15-b15",
            "Ann plays a 7, but the roadblock stops the walk at b15.",
        ),
        (
            chase("b10 o15 o1 a1", suitcases=(4, 6), points=(4, 0, 0, 0)),
            "3:b10-b9-b8-b7",
            "Ann walks 3 to b7. Ann takes suitcases 4 and 6: 6 points. Ann wins!",
        ),
        (
            chase("n15 o15 o1 a1", turn=2),
            "2:o15-n15-m15",
            "Bo walks 2 to m15. Bo catches Ann on n15 and takes the decipher. "
            "Ann goes to the hospital.",
        ),
    ],
)
def test_the_log(state, step, words):
    assert told(state, step) == words


def test_a_catch_and_a_new_round_get_a_banner_a_sound_and_time():
    catch = seen_step_of(chase("n15 o15 o1 a1", turn=2), "2:o15-n15-m15")
    caught, began = (
        PRESENTER.animate(b, CONTEXT) for b in (catch, seen_step_of(catch.after, "card5"))
    )
    assert (caught.banner, caught.sound) == ("Bo catches Ann!", "catch")
    assert (began.banner, began.sound) == ("Round 2: catch Bo!", "round")
    assert min(caught.rest, began.rest) > 1
    assert {piece: len(route) for piece, route in caught.routes.items()} == {"dc-pawn-2": 2}


def test_the_position_in_words():
    state = chase(suitcases=(4, 10), roadblock="c15", smoke=True, turn=2, points=(1, 0, 2, 0))
    assert PRESENTER.describe(GAME.view(state, 2), CONTEXT).splitlines() == [
        "Decipher, round 1. Bo is chasing Ann.",
        "Ann, carrier in smoke: on a15, 1 point.",
        "Bo: on o15, 0 points.",
        "Cy: on o1, 2 points.",
        "Di: on a1, 0 points.",
        "Suitcases: 4 (b9), 10 (k1).",
        "Roadblock: c15.",
        "Deck: 40 cards. Discards: 0.",
        "Bo holds 1, 2, 3, 7, 9.",
    ]


def test_the_discards_panel_lists_the_pile_and_counts_what_is_unseen():
    view = GAME.view(chase(discards=(7, 7, 1)), 1)
    panel = to_html(*PRESENTER.panel("discards", view, CONTEXT))
    assert re.findall('aria-label="([^"]*)"', panel) == ["1, Taxi", "7", "7"]
    assert ">7</th><td>2</td><td>3</td>" in panel


def test_equal_scores_share_a_place():
    standings = PRESENTER.standings(chase(phase="over", points=(2, 7, 2, 0)), CONTEXT)
    assert [(row.seat, row.place) for row in standings] == [(2, 1), (1, 2), (3, 2), (4, 4)]


def test_pawns_and_a_suitcase_on_one_field_all_stay_in_sight():
    scene = PRESENTER.scene(chase("b9 b9 b9 b9", suitcases=(4,)), None, CONTEXT)
    crowd = [p for p in scene.pieces if p.id.startswith(("dc-pawn", "dc-suitcase"))]
    assert len({(piece.x, piece.y) for piece in crowd}) == 5


def test_whole_games_are_drawn_with_distinct_ids_short_prompts_and_styled_classes():
    used = set()
    for match in (*case_matches()[:2], *variant_matches()[:6]):
        for count, entry in enumerate(match.history):
            seen = seen_step_of(match.state_after(count), entry.step)
            seat = GAME.to_act(seen.after)
            view = GAME.view(seen.after, seat)
            context = CONTEXT._replace(viewer=seat, acting=bool(seat), latest=seen, last_move=seen)
            assert all(line.text for line in PRESENTER.narrate(seen, context))
            draft = tapped(view, "hand0") if view.phase == "move" else None
            scene = PRESENTER.scene(view, draft, context)
            shown = markup(scene)
            ids = re.findall(' id="([^"]*)"', shown)
            assert len(ids) == len(set(ids))
            assert len(scene.prompt) <= 84
            assert shown.count("</") < 600
            used |= set(" ".join(re.findall('class="([^"]*)"', shown)).split())
    style = (Path(decipher.__file__).parent / "style.css").read_text()
    unstyled = {name for name in used if name.startswith("dc-") and f".{name}" not in style}
    assert not unstyled


@pytest.mark.parametrize(
    ("state", "step", "prompt"),
    [
        (chase(), "2:a15-b15-c15", "Ann walks 2."),
        (
            chase("d15 o15 o1 a1", suitcases=(1,)),
            "smoke:d15-e15-f15",
            "Ann hides in smoke and takes 1 suitcase.",
        ),
        (chase("n15 o15 o1 a1", turn=2), "1:o15-n15", "Bo catches Ann and takes the decipher!"),
    ],
)
def test_while_a_pawn_walks_the_prompt_says_what_it_does(state, step, prompt):
    latest = seen_step_of(state, step)
    context = CONTEXT._replace(acting=False, latest=latest)
    assert PRESENTER.scene(latest.after, None, context).prompt == prompt


def test_a_chaser_is_shown_no_danger():
    view, context = chase(turn=2), CONTEXT._replace(options=frozenset(["danger"]))
    scene = PRESENTER.scene(view, tapped(view, "hand3"), context)
    assert scene.spots
    assert 'class="danger' not in markup(scene)


def test_no_path_hides_the_number_of_a_field():
    view = chase()
    context = CONTEXT._replace(last_move=seen_step_of(view, "2:a15-b15-c15"))
    shown = markup(PRESENTER.scene(view, tapped(view, "hand3 steer b15"), context))
    assert shown.index('"trail"') < shown.index('"route"') < shown.index('"dc-plaque"')


def test_the_rules_sheet_has_diagrams_and_says_what_is_ours():
    sheet = to_html(*PRESENTER.rules())
    assert sheet.count("<figure") == 3
    assert "The rules are by relo" in sheet
    assert "board, the deck and the three abilities are our own design" in sheet


def test_a_deck_must_match_its_city():
    with pytest.raises(ValueError, match="one numbered field for each number"):
        Decipher(VILLAGE)


def test_another_map_and_deck_are_played_by_taps_drawn_and_packed_with_no_new_code():
    game, rng = Decipher(VILLAGE, Deck(7, 12, (5, 1, 4))), random.Random(1)
    state, played = game.start({}), set()
    while not game.is_over(state):
        if game.to_act(state):
            view = game.view(state, state.turn)
            opening = f"hand{rng.randrange(5)}" if state.phase == "move" else ""
            scene = PRESENTER.scene(view, tapped(view, opening), CONTEXT)
            assert markup(scene).count('class="dc-number"') == 7
            spot = rng.choice(scene.spots)
            assert PRESENTER.locate(view, (spot.x, spot.y), CONTEXT) == spot.target
            step = move_to(view, opening, spot.target)
        else:
            step = rng.choice(game.chances(state))[0]
        writer = BitWriter()
        game.pack(state, step, writer)
        assert game.unpack(state, reader_of(writer)) == step
        state = game.apply(state, step)[0]
        played.add(step.partition(":")[0])
    assert {"taxi", "smoke", "block"} <= played
    assert max(state.points) >= 6


def test_every_end_has_a_tile_or_a_frame_until_it_is_chosen():
    def marked(taps):
        scene = PRESENTER.scene(view, tapped(view, taps), CONTEXT)
        outlines = re.findall('d="([^"]*)" class="dc-end(?:-tile)?"', markup(scene))
        corners = re.findall(r"M(\S+) (\S+?)h", "".join(outlines))
        return scene, {(float(x) + 9, float(y) + 18) for x, y in corners}

    view = chase()
    scene, centres = marked("hand3")
    first, *others = scene.spots
    assert others
    assert centres == {(spot.x, spot.y) for spot in scene.spots}
    assert "dc-passed-over" not in markup(scene)
    scene, centres = marked(f"hand3 {first.target}")
    assert centres == {(spot.x, spot.y) for spot in others}
    assert "dc-passed-over" in markup(scene)
