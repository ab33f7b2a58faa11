"""What stands beside the board: the dice row and the buttons."""

from chasebox.core.words import tr, tr_in, tr_plural
from chasebox.draw.art import die
from chasebox.draw.markup import Node, h
from chasebox.draw.scene import Button, ViewContext
from chasebox.games.darebase.presenter.draft import Draft
from chasebox.games.darebase.presenter.routes import emptied_base
from chasebox.games.darebase.presenter.taps import flag_action
from chasebox.games.darebase.rules.dice import DICE_IN_ROW, WILD, steps_of
from chasebox.games.darebase.rules.moves import Walk
from chasebox.games.darebase.rules.state import State
from chasebox.games.darebase.rules.teams import rival

_DICE = ("translate(62 66)", "translate(168 66)", "translate(290 50) scale(.72)")


def buttons(state: State, draft: Draft | None) -> tuple[Button, ...]:
    walk = draft.walk if draft else None
    return (
        Button("cancel", tr("Cancel"), enabled=bool(walk), icon="close"),
        Button("back", tr_in("one step of a move", "Back"), enabled=bool(walk), icon="undo"),
        Button(
            "flag",
            tr("Drop") if walk and walk.carrying else tr("Pick up"),
            enabled=bool(walk and flag_action(state, walk)),
            icon="flag",
        ),
        Button(
            "confirm",
            _confirm_label(state, draft),
            primary=True,
            enabled=bool(walk and len(walk.path) > 1),
            icon="tick",
        ),
    )


def _confirm_label(state: State, draft: Draft | None) -> str:
    if not (draft and draft.asked):
        return tr("Confirm")
    return tr("Leave it") if emptied_base(state, draft.walk) is None else tr("Take it")


def tray(state: State, walk: Walk | None, context: ViewContext) -> Node | None:
    if state.over:
        return None
    meaning = _steps(walk) if walk else _meaning(state)
    row = _row(state.dice, state.turn, context.name(rival(state.turn)))
    return h("div", row, meaning, class_=f"db-tray seat-{state.turn}")


def _row(dice: tuple[int, ...], seat: int, next_name: str) -> Node:
    faces = [*dice, *[None] * (DICE_IN_ROW - len(dice))]
    pictures = [
        h(
            "g",
            h("g", die(face), id=f"row-{index}", class_="turns-in-place"),
            transform=_DICE[index],
        )
        for index, face in enumerate(faces)
    ]
    label = tr("Rolling the dice.")
    if len(dice) == DICE_IN_ROW:
        label = tr(
            "Dice: {first} and {second}. The next, for {name}: {third}.",
            name=next_name,
            **dict(zip(("first", "second", "third"), dice, strict=True)),
        )
    return h(
        "svg",
        h("rect", x=2, y=4, width=226, height=124, rx=28, class_="db-pair"),
        pictures,
        h("text", tr_in("die", "next"), x=290, y=122),
        viewBox="0 0 336 132",
        role="img",
        aria_label=label,
    )


def _meaning(state: State) -> Node:
    if not state.rolled:
        return h("p")
    low, high = sorted(state.dice[:2])
    wild, steps = high in (low, WILD), steps_of(low, state.steps_for_one)
    uses = [] if wild and steps >= high else [_use(low, high)]
    uses.append(tr("Any pawn up to {steps}", steps=steps) if wild else _use(high, steps))
    return h("p", [h("b", use) for use in uses])


def _use(number: int, steps: int) -> str:
    return tr("Pawn {number} up to {steps}", number=number, steps=steps)


def _steps(walk: Walk) -> Node:
    left = h("b", tr_plural("{count} step left", "{count} steps left", walk.steps_left))
    pips = [h("i")] * walk.distance
    return h("p", left, h("span", pips, class_=f"db-pips db-spent-after-{walk.steps_left}"))
