from chasebox.bots.review import TurningPoint
from chasebox.games.decipher.rules.events import Drew, RoundBegan
from chasebox.table.features.analysis.turning_points import story_of
from tests.support import case_match
from tests.table.fake_host import key_on, open_match


def test_a_card_that_starts_a_round_is_named():
    match = case_match("decipher")
    index, drew = next(
        (index, entry.events[0])
        for index, entry in enumerate(match.history)
        if [*map(type, entry.events)] == [Drew, RoundBegan]
    )
    app = open_match(match)
    app.visit(f"replay/{key_on(app)}")
    point = TurningPoint(index, 1, 0.2, False, None, 0.5, 0.3, last_index=index)
    story = story_of(point, app.screen._replay)
    assert f"draws card {drew.card}." in story
    assert "Round" not in story
