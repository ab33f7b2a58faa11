"""The computer's opponents on screen: a face, and the ladder to choose one from."""

from chasebox.bots.opponents import Rung
from chasebox.core.words import tr
from chasebox.draw.markup import Child, Node, h
from chasebox.draw.opponents import portrait
from chasebox.table.store.climb import Climb
from chasebox.table.ui.actions import Action, Edit
from chasebox.table.ui.controls import avatar, level_name
from chasebox.table.ui.icons import icon
from chasebox.table.ui.portraits import chip


def face(level: str) -> Node:
    return avatar(portrait(level))


def ladder_picker(climb: Climb, choose: Edit, chosen: str) -> Node:
    """Weakest first, with a tick on those that have been beaten."""

    def step(rung: Rung) -> Node:
        is_beaten, label = rung.level in climb.beaten, level_name(rung.level)
        return chip(
            rung.name,
            h("div", face(rung.level), icon("tick") if is_beaten else None),
            Action(f"{choose}:{rung.level}", choose.run, rung.level),
            aria_pressed=str(rung.level == chosen).lower(),
            aria_label=tr("{opponent}: beaten", opponent=label) if is_beaten else label,
        )

    about = [_about(rung) for rung in climb.rungs if rung.level == chosen]
    return h(
        "fieldset",
        h("legend", tr("Computer, from easiest to hardest")),
        h("div", map(step, climb.rungs), class_="chips"),
        h("p", about, class_="aside", aria_live="polite"),
        class_="ladder",
    )


def _about(rung: Rung) -> Child:
    rating = tr("Rating: {rating}.", rating=rung.rating) if rung.rating else ""
    return h("span", rung.manner), " ", h("span", rating)
