"""Side lines, comments and marks: in a tree, and in records."""

import random
from functools import partial, reduce
from itertools import permutations

import pytest

from chasebox import ChaseboxError, LimitError, Match
from chasebox.core import annotated
from chasebox.core.tree import Tree
from tests.core.trees import grown, shape
from tests.support import GAME_IDS, case_match

DINE = '[Game "dine-and-dash"]\n'


def side_lines(tree):
    return [" ".join(node.step for node in line) for level, line in tree.lines() if level]


@pytest.mark.parametrize("step_count", [0, 1, 30])
@pytest.mark.parametrize("game_id", GAME_IDS)
def test_any_tree_comes_back_from_its_record_and_its_notes(game_id, step_count):
    match = case_match(game_id, 0, step_count)
    for seed in range(3):
        tree = grown(match, random.Random(seed))
        text = annotated.write(tree)
        assert shape(annotated.read(text)) == shape(tree)
        assert Match.from_record(text).steps == match.steps
        fresh = Tree(match)
        for _ in range(2):
            annotated.add_notes(fresh, annotated.write_notes(tree))
        assert shape(fresh) == shape(tree)


def test_a_tree_without_notes_writes_the_plain_record():
    match = case_match("darebase")
    assert annotated.write(Tree(match)) == match.to_record()
    assert annotated.write_notes(Tree(match)) == ""


def test_notes_as_people_write_them_are_all_kept():
    tree = annotated.read(
        DINE + "{Rainy\nday} 1. roll 4 $1 $14 (roll5 move5 ⁉ (move9)) move4?? (Bo was lucky)"
        " (roll2 {next} move2) 1-0"
    )
    start, rolled, moved = tree.main_line
    assert (start.comment, rolled.mark, rolled.signs) == ("Rainy day", "!", ["$14"])
    assert (moved.mark, moved.comment) == ("??", "(Bo was lucky)")
    assert side_lines(tree) == ["roll5 move5", "roll2 move2"]
    other = tree.line_from(tree.forks(start)[0])[1]
    assert (other.mark, other.comment, tree.forks(moved)[0].comment) == ("!?", "(move9)", "next")


def test_a_brace_in_a_comment_does_not_end_it():
    tree = annotated.read(DINE + "roll4")
    tree.main_line[1].comment = "a } move4 {"
    again = annotated.read(annotated.write(tree))
    assert (again.match.steps, again.main_line[1].comment) == (["roll4"], "a ) move4 (")


def test_notes_on_steps_that_were_taken_back_become_a_side_line():
    notes = annotated.write_notes(annotated.read(DINE + "roll4 move4 {oops} roll1 move1"))
    tree = Tree(Match.from_record(DINE + "roll2 move2"))
    annotated.add_notes(tree, notes)
    assert side_lines(tree) == ["roll4 move4"]
    assert tree.nodes[-1].comment == "oops"


def test_promoting_and_deleting_leave_the_game_as_it_was_played():
    tree = annotated.read(DINE + "roll1 (roll2) (roll3 move3 roll4 (roll5)) move1")
    inner = tree.nodes[-1]
    tree.promote(inner)
    assert side_lines(tree) == ["roll2", "roll3 move3 roll5", "roll4"]
    tree.promote(inner)
    assert side_lines(tree) == ["roll3 move3 roll5", "roll4", "roll2"]
    assert not tree.can_promote(inner)
    tree.delete(tree.parent(inner))
    assert side_lines(tree) == ["roll3", "roll2"]
    with pytest.raises(ChaseboxError, match="game itself"):
        tree.delete(tree.main_line[1])
    assert Match.from_record(annotated.write(tree)).steps == ["roll1", "move1"]


def test_deep_brackets_are_read_without_recursion_or_refused():
    assert side_lines(annotated.read(DINE + "roll1" + "(roll2" * 2000 + ")" * 2000)) == ["roll2"]
    with pytest.raises(LimitError, match="80,000 bytes"):
        annotated.read(DINE + "roll1" + "(" * 30_000 + ")" * 30_000)


@pytest.mark.parametrize(
    ("typed", "written"),
    [
        ("roll4 ({Better} roll6 {B} move6) move4", "roll4 (roll6 {Better} {B} move6)"),
        ("roll4 move4 ({or} roll2 move2)", "roll4 move4 (move4 roll2 {or} move2)"),
        ("roll4 move4 ({or} move4 roll2)", "roll4 move4 (move4 roll2 {or})"),
        (
            "roll4 (roll5 {a} roll9 {b} roll3 (roll6))",
            "roll4 (roll5 {a} {(roll5 roll9 (b) roll3 (roll6))})",
        ),
        ("roll4 (he said (roll6) twice) (!)", "roll4 {(he said (roll6) twice)} {(!)}"),
        ("Bo {a}: roll {b} 4 {c}, Bo: move4 {d}", "{a} roll4 {b} {c} move4 {d}"),
        ("roll4 \uff08roll5\uff09 move4! $2", "roll4 (roll5) move4! ?"),
        ('roll4 (see [Event "x"]) move4', 'roll4 {(see [Event "x"])}'),
        ("roll4 (in May\n2024) move4", "roll4 {(in May 2024)}"),
    ],
)
def test_a_note_stays_with_its_step(typed, written):
    assert annotated.write_notes(annotated.read(DINE + typed)).split() == written.split()


def merged(*notes):
    return annotated.merged_notes(Match.from_record(DINE + "roll4 move4"), *notes)


def test_a_merge_keeps_each_comment_once_and_each_mark():
    assert merged("roll4! {no}", "roll4? {a note}", "roll4 {no}") == "roll4! ? {a note} {no}"
    assert merged("roll4 {b} {a}", "", "roll4 {b} {a}") == "roll4 {b} {a}"


def test_damaged_notes_are_kept_as_text():
    notes = merged("roll4 {fine} move4 {cut sho")
    assert notes == "roll4 {fine} move4 {roll4 (fine) move4 (cut sho}"
    assert merged(notes, notes) == notes


def all_notes(match, notes):
    tree, found = Tree(match), set()
    annotated.add_notes(tree, notes)
    for node in tree.nodes:
        way = (node.depth, *(each.step for each in tree.off_main(node)))
        found |= {(way, note) for note in ("", *node.comments, *node.marks)}
    return found


@pytest.mark.parametrize("game_id", GAME_IDS)
def test_a_merge_loses_nothing_whatever_the_order_and_however_often(game_id):
    match = case_match(game_id, 0, 2)
    merge = partial(annotated.merged_notes, match)
    for seed in range(4):
        rng = random.Random(seed)
        copies = [annotated.write_notes(grown(match, rng, note_count=5)) for _ in range(3)]
        whole = merge(*copies)
        assert {reduce(merge, order) for order in permutations(copies)} == {whole}
        assert merge(whole, *copies) == whole
        assert all_notes(match, whole) == set().union(*(all_notes(match, c) for c in copies))
