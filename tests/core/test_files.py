"""Files of several records: where each ends, and whose its notes are."""

import random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from chasebox import LimitError, Match
from chasebox.core import annotated, limits
from chasebox.core.formats import record
from chasebox.core.reading import game_in
from tests.core.trees import COMMENTS, grown, shape
from tests.support import GAME_IDS, case_match

DINE = '[Game "dine-and-dash"]\n'
LATER = f'[Players "3"]\n{DINE}\nroll1 move1\n'


def found_in(text):
    return [game_in(each) for each in record.read_all(text)]


def told(text):
    """Each game as its steps and notes are written, or else the line of its error."""
    return [
        each.line if each.error else " ".join((each.notes or " ".join(each.match.steps)).split())
        for each in found_in(text)
    ]


talk = st.one_of(
    st.sampled_from(COMMENTS),
    st.text(max_size=12),
    st.text('[]{}()"\\>-*1) !`:Game roll4', max_size=20),
)


@st.composite
def games(draw):
    match = case_match(draw(st.sampled_from(GAME_IDS)), 0, draw(st.sampled_from([0, 1, 2, 25])))
    values = talk.map(lambda text: "".join(filter(str.isprintable, text)))
    own = draw(st.dictionaries(st.sampled_from(["Event", "Player1", "Player2"]), values))
    tags = own | dict(match.tags) if draw(st.booleans()) else dict(match.tags) | own
    comments = [annotated.tidy_comment(text) for text in draw(st.lists(talk, min_size=1))]
    rng, note_count = random.Random(draw(st.integers(0, 99))), draw(st.integers(0, 4))
    return grown(Match(tags, match.steps), rng, comments, note_count)


@settings(max_examples=120, derandomize=True, deadline=None, database=None)
@given(
    trees=st.lists(games(), min_size=1, max_size=3),
    joint=st.sampled_from(["", "\n", "\n\n\n", "\n-----\n", "\nNext game (2)\n"]),
    line_end=st.sampled_from(["\n", "\r\n", "\n> "]),
)
def test_any_games_with_any_notes_written_and_joined_read_back_the_same(trees, joint, line_end):
    if not all(tree.match.steps for tree in trees):
        joint = joint or "\n"
    text = joint.join(map(annotated.write, trees)).replace("\n", line_end)
    sources = record.read_all(text)
    read = [annotated.tree_of(Match.replay(source), source) for source in sources]
    assert [tree.match.tags for tree in read] == [tree.match.tags for tree in trees]
    assert list(map(shape, read)) == list(map(shape, trees))


@pytest.mark.parametrize(
    ("between", "first", "second"),
    [
        ("\n\n{Rain}\n", "roll4 move4", "{Rain}"),
        ("\n\n{Rain}\n\n", "roll4 move4", "{Rain}"),
        ("\n{Rain}\n\n", "roll4 move4 {Rain}", "roll1 move1"),
        ("\n{Rain}\n", "roll4 move4 {Rain}", "roll1 move1"),
        (" 1-0\n{Rain}\n", "roll4 move4", "{Rain}"),
        (" 1-0 {Close}\n\nGame 2 {Rain}\n\n", "roll4 move4 {Close}", "{Rain}"),
        ("\n\n{Close}\n1-0\n\n", "roll4 move4 {Close}", "roll1 move1"),
        ("\n\n(Bo was lucky)\n\n", "roll4 move4 {(Bo was lucky)}", "roll1 move1"),
        ("\n```\nAnd the next:\n{Rain}\n```\n", "roll4 move4", "{Rain}"),
        *[
            (f"{above}{title}{below}", "roll4 move4", "roll1 move1")
            for title in ("Game 2", "2024-05-01", "Lost :-(", "Look :-{", "\u7b2c\u4e8c\u5c40")
            for above, below in (("\n", "\n"), ("\n\n", "\n"), ("\n\n", "\n\n"))
        ],
        (" ", "roll4 move4", "roll1 move1"),
    ],
)
def test_what_stands_between_two_games_goes_to_its_own(between, first, second):
    text = f"{DINE}roll4 move4{between}{LATER}"
    assert told(text) == [first, second]
    assert [each.match.seat_count for each in found_in(text)] == [4, 3]


@pytest.mark.parametrize("slip", ["rol2", "rlol 2", "Bo: rool2", "roll", "2", "b3 b4", "x3"])
@pytest.mark.parametrize("above", ["\n", "\n\n"])
@pytest.mark.parametrize("below", ["\n", "\n\n"])
def test_a_mistyped_last_step_is_no_title(slip, above, below):
    assert told(f"{DINE}roll4 move4{above}{slip}{below}{LATER}") == [2 + len(above), "roll1 move1"]


@pytest.mark.parametrize("fault", ["{oops", "(oops", "(roll5 {oops", '[Event "x', "roll9", "[no]"])
def test_a_fault_spoils_its_own_game_and_no_other(fault):
    good = f"{DINE}roll2 {{fine}} (roll3)\n\n"
    text = f"{good}{DINE}roll4 {{kept}}\nmove4 {fault} roll5\n\n{good}{good}"
    assert told(text) == ["roll2 {fine} (roll3)", 6, *["roll2 {fine} (roll3)"] * 2]
    part = found_in(text)[1]
    assert (part.match.steps, part.notes) == (["roll4", "move4"], "roll4 {kept}")


def test_a_game_whose_game_tag_is_broken_is_the_one_left_out():
    assert told(f"{DINE}roll4\n\n[Game darebase]\nroll2\n\n{LATER}") == ["roll4", 4, "roll1 move1"]


def test_a_tag_below_the_steps_starts_no_game():
    assert told(f'{DINE}roll4 move4\n[Players "3"]\n') == [3]


@pytest.mark.parametrize("joint", ["", "\n", "\nThe second\n"])
def test_games_with_no_steps_keep_their_tags(joint):
    tags = [{"Event": name, "Game": "darebase", "Player1": name} for name in ("a", "b", "c")]
    text = joint.join(Match(each).to_record() for each in tags)
    assert [each.match.tags for each in found_in(text)] == tags


def test_a_comment_loses_only_the_quoting_that_the_whole_record_has():
    text = f"{DINE}roll4 {{odds 3\n> 2\n---\n* and `so`\nThanks\n}} move4"
    for quoting in ("", "> ", ">> "):
        quoted = "".join(quoting + line for line in text.splitlines(keepends=True))
        assert told(quoted) == ["roll4 {odds 3 > 2 --- * and `so` Thanks}"]


def test_too_many_games_are_refused_at_once():
    with pytest.raises(LimitError, match="1,000 games"):
        record.read_all(DINE * (limits.MAX_GAMES_IN_FILE + 1))
