import pytest

from chasebox.draw.scene import SeenStep, ViewContext
from chasebox.draw.sound import PLAIN_SOUNDS, footfalls
from tests.games.playthrough import NAMES
from tests.support import GAME_IDS, case_match


@pytest.mark.parametrize("game_id", GAME_IDS)
def test_every_sound_that_a_game_asks_for_is_described_and_playable(game_id):
    match = case_match(game_id)
    presenter, context = match.listing.part("presenter", "PRESENTER"), ViewContext(NAMES, {})
    asked = {"step", "pick", "score", "win"}
    for number, entry in enumerate(match.history):
        before = match.state_after(number)
        seen = SeenStep(number + 1, before, entry.state, entry.events, entry.seat, entry.step)
        asked.add(presenter.animate(seen, context).sound)
    assert asked - {""} <= set(presenter.sounds)
    assert all(presenter.sounds[name] != PLAIN_SOUNDS[name] for name in ("step", "win"))
    for tone in sum(presenter.sounds.values(), ()):
        assert 0 < tone.swell < tone.seconds
        assert tone.start + tone.seconds < 2


def test_a_foot_falls_on_each_place_on_the_way_but_never_in_a_blur():
    step = PLAIN_SOUNDS["step"]
    assert [tone.start for tone in footfalls(step, 4, 1)] == [0.25, 0.5, 0.75]
    assert len(footfalls(step, 40, 2)) < 20
    assert footfalls(step, 4, 0) == footfalls(step, 0, 0) == ()
