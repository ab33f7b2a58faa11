"""The rules sheet. Its diagrams are real positions, cut out of the real board."""

from chasebox.core.match import Match
from chasebox.core.words import listed, tr, tr_in
from chasebox.draw.art import figure
from chasebox.draw.board import picture
from chasebox.draw.markup import Node, h
from chasebox.draw.offer import Lesson, Picture
from chasebox.draw.scene import Box, ViewContext
from chasebox.games.darebase.presenter import lessons
from chasebox.games.darebase.presenter.art.layout import CELL, TOP, Layout
from chasebox.games.darebase.presenter.move_box import preview
from chasebox.games.darebase.presenter.scene import scene
from chasebox.games.darebase.presenter.words import rule_texts
from chasebox.games.darebase.presenter.words.rule_texts import HOUSE_RULE, Rule
from chasebox.games.darebase.rules.squares import names_of
from chasebox.games.darebase.rules.state import State, first_state
from chasebox.games.darebase.rules.teams import TEAM_NAMES
from chasebox.games.darebase.rules.variant import CLASSIC, Variant


def rulebook(variant: Variant) -> list[Node]:
    """What a house rule changes is marked."""
    whole_field = first_state(variant)._replace(dice=(2, 4, 5))
    aims = tr(
        "Blue aims for {blue}. Yellow aims for {yellow}.",
        blue=listed(names_of(variant.board.targets[1])),
        yellow=listed(names_of(variant.board.targets[2])),
    )
    return [
        *_introduction(variant),
        *_section(tr("The field"), rule_texts.field(variant)),
        _diagram(whole_field, "", aims),
        *_section(tr("Dice"), rule_texts.dice()),
        *_section(tr("Moving"), rule_texts.moving()),
        *_section(tr("Power, tags and jail"), rule_texts.tags(variant)),
        _example(lessons.POWER, tr("Blue 5 enters, so it can tag Yellow 1."), (6, 12.5)),
        _example(lessons.JAILBREAK, tr("Ending on b9 frees Blue 2."), (-0.4, 6.2)),
        *_section(tr("Flags"), rule_texts.flags()),
        _example(lessons.FLAGS, tr("Blue 2 takes the flag from c6 to a base."), (1, 7)),
        *_section(tr("Winning"), rule_texts.winning(variant)),
        *_notation(),
    ]


def _introduction(variant: Variant) -> list[Node]:
    texts = [
        tr(
            "Team tag with flags, for two. Get a flag on to every base of your colour. "
            "The pawn that left home last can tag those that left before it."
        ),
        tr(
            "This is an unofficial version of Matt Worden's DareBase (2005), made without its "
            'rulebook. Rules marked "known" come from the published notation, dice figures and a '
            'review. Those marked "ours" are our reconstruction.'
        ),
    ]
    if variant.board != CLASSIC.board:
        texts.append(tr("The first picture shows your field, and the others the classic one."))
    return [h("p", text) for text in texts]


def _section(title: str, rules: list[Rule]) -> tuple[Node, Node]:
    items = [
        h(
            "li",
            h("mark", text) if origin is HOUSE_RULE else text,
            " ",
            h("span", origin, class_="db-origin"),
        )
        for origin, text in rules
    ]
    return h("h3", title), h("ul", items)


def _example(lesson: Lesson, caption: str, rows: tuple[float, float]) -> Node:
    return _diagram(Match.from_record(lesson.record).state, lesson.solution, caption, rows)


def _diagram(
    state: State, step: str, caption: str, rows: tuple[float, float] | None = None
) -> Node:
    """A position with `step` about to be made, perhaps cut to what lies between two rows."""
    layout = Layout(state.variant)
    box: Box = (0, 0, *layout.size)
    if rows:
        top, bottom = rows
        box = 0, TOP + top * CELL, layout.right + 4, (bottom - top) * CELL
    return figure(Picture(caption, box, about_to_play(state, step).children), "db-diagram")


def about_to_play(state: State, step: str) -> Node:
    context = ViewContext(tuple(TEAM_NAMES.values()), {}, acting=True)
    return picture(scene(state, preview(state, step), context))


def _notation() -> list[Node]:
    examples = {
        "1/4:a2-a3-a4-a5-a6": tr("Pawn 1 with the distance die 4, then its squares from the start"),
        "1/4:off-b1-b2-b3-b4": tr("Entering from home"),
        "1/4:b1-off-b1-b2-b3": tr("Leaving and entering again"),
        "1/4:a2-a3-a4^-a5-a6": tr("Picking up a flag on a4"),
        "1/4:a2-a3-a4v-a5-a6": tr("Dropping a flag on a4"),
        "pass": tr("No move exists"),
    }
    headings = [h("th", text, scope="col") for text in (tr_in("noun", "Move"), tr("Meaning"))]
    rows = [h("tr", h("td", h("code", step)), h("td", text)) for step, text in examples.items()]
    return [
        h("h3", tr("Typing moves")),
        h("p", tr("You never have to type, but the move box takes the published notation.")),
        h("table", h("thead", h("tr", headings)), h("tbody", rows)),
    ]
