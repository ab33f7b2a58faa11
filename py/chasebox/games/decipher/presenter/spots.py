"""What can be tapped now: the marked fields with their signs, and the buttons."""

from chasebox.core.words import percent, series, tr, translated
from chasebox.draw.art import danger_badge
from chasebox.draw.markup import Node, h
from chasebox.draw.scene import Button, Spot, ViewContext
from chasebox.draw.shapes import at
from chasebox.games.decipher.presenter import taps
from chasebox.games.decipher.presenter.art import layout, pieces
from chasebox.games.decipher.presenter.art.shapes import path
from chasebox.games.decipher.presenter.drafts import Draft, is_complete
from chasebox.games.decipher.presenter.standing import occupied
from chasebox.games.decipher.presenter.words.prompts import effects
from chasebox.games.decipher.rules.board import Cell
from chasebox.games.decipher.rules.city import Field
from chasebox.games.decipher.rules.danger import dangers
from chasebox.games.decipher.rules.deck import ABILITY_NAMES, TAXI
from chasebox.games.decipher.rules.moves import Move, wins
from chasebox.games.decipher.rules.notation import NO_CARD_FITS
from chasebox.games.decipher.rules.state import NO_FIT, PLACE, State

_RADIUS = layout.CELL * 0.55
_FORK = "M12 21v-8L5 6m0 5V6h5M12 13l7-7m0 5V6h-5"
_SPARK = "M12 3q1 8 9 9-8 1-9 9-1-8-9-9 8-1 9-9z"
_ANGLES = {(0, -1): -90, (1, 0): 0, (0, 1): 90, (-1, 0): 180}


def spots(
    view: State, draft: Draft | None, offers: dict[Field, Move], context: ViewContext
) -> list[Spot]:
    if view.phase == PLACE:
        chosen = draft.move.card if draft else None
        return [_suitcase_spot(view, card, card == chosen) for card in view.fitting_cards()]
    if draft is None:
        return []
    if draft.steering and not is_complete(view, draft.move):
        return [_arrow_spot(view, draft.move.walk[-1], field) for field in offers]
    moves, marked = list(offers.values()), {view.city.cells[f] for f in {*offers, *occupied(view)}}
    shows_danger = "danger" in context.options and view.turn == view.carrier
    risks = dangers(view, moves) if shows_danger else [None] * len(moves)
    return [
        _end_spot(view, move, risk, move == draft.move, marked, context)
        for move, risk in zip(moves, risks, strict=True)
    ]


def buttons(view: State, draft: Draft | None) -> list[Button]:
    if view.phase == PLACE:
        return [Button(NO_CARD_FITS, tr("No card fits"))] if NO_FIT in view.puts() else []
    move = draft.move if draft else None
    label = tr("All ends") if draft and draft.steering else tr("Steer")
    row = [
        Button(taps.BACK, tr("Back"), enabled=move is not None, icon="undo"),
        Button(taps.STEER, label, enabled=move is not None and move.ability != TAXI, icon=_FORK),
    ]
    if view.turn == view.carrier and view.deck.abilities:
        ability = view.deck.ability_of(move.card) if move else None
        label = translated(ABILITY_NAMES[ability]) if ability else tr("Ability")
        label = tr("Just walk") if move and move.ability else label
        row.append(Button(taps.ABILITY, label, enabled=ability is not None, icon=_SPARK))
    ready = move is not None and is_complete(view, move)
    return [*row, Button(taps.CONFIRM, tr("Confirm"), primary=True, enabled=ready, icon="tick")]


def _spot(view: State, field: Field, label: str, *art: Node) -> Spot:
    x, y = layout.centre(view.city, field)
    return Spot(
        field, x, y, _RADIUS, label, h("g", *art, class_=f"seat-{view.turn}") if art else None
    )


def _suitcase_spot(view: State, number: int, chosen: bool) -> Spot:
    case = at((0, 0), pieces.suitcase(number), scale=0.8, class_=None if chosen else "dc-outline")
    field = view.city.numbered[number]
    if field in view.pawns:
        art = at((12, 13), pieces.PLATE, case, scale=0.5)
    else:
        art = at((0, 0), pieces.PLATE, case, scale=1.2 if chosen else 1.05)
    return _spot(view, field, tr("Put a suitcase on field {number}", number=number), art)


def _arrow_spot(view: State, head: Field, field: Field) -> Spot:
    angle = _ANGLES[layout.heading(view.city, head, field)]
    labels = {
        -90: tr("Go up to {field}", field=field),
        0: tr("Go right to {field}", field=field),
        90: tr("Go down to {field}", field=field),
        180: tr("Go left to {field}", field=field),
    }
    arrow = h("path", d="M-8 0H7M0-8l8 8-8 8", transform=f"rotate({angle})")
    art = h("g", h("circle", r=16), arrow, class_="dc-turning")
    return _spot(view, field, labels[angle], art)


def _end_spot(
    view: State,
    move: Move,
    risk: float | None,
    chosen: bool,
    marked: set[Cell],
    context: ViewContext,
) -> Spot:
    """Signs spread beyond their field only where no `marked` field is near, so none is covered.

    A piece on the field itself makes room for them, in its top left corner.
    """
    end = move.walk[-1]
    x, y = view.city.cells[end]
    above, below = (any((x + dx, y + dy) in marked for dx in (-1, 0, 1)) for dy in (-1, 1))
    beside = (x - 1, y) in marked or (x + 1, y) in marked
    said = [end, *effects(view, move, context)]
    art = []
    if context.tells and (taken := view.taken_by(move.walk)):
        prize = _prize(tr("Win") if wins(view, move) else f"+{len(taken)}")
        if end in occupied(view):
            art.append(at((12, -9), prize, scale=0.54 if wins(view, move) else 0.66))
        else:
            art.append(at((0, -6), prize, scale=0.76) if above else at((5, -18), prize))
    elif context.tells and view.catches(move.walk):
        burst = path("burst", pieces.BURST), h("text", "!", y=9, class_="dc-burst-sign")
        art.append(at((13, -11), burst, scale=0.62))
    if risk is not None:
        is_tight = beside or below or end in occupied(view)
        said.append(tr("{chance} chance of being caught", chance=percent(risk)))
        art.append(
            danger_badge(
                risk,
                0,
                19 if chosen and not below else 14,
                38 if is_tight else 46,
            )
        )
    return _spot(view, end, translated(series(said)), *art)


def _prize(text: str) -> Node:
    width = 14 + 8 * min(3, len(text))
    plate = h("rect", x=-width / 2, y=-11, width=width, height=22, rx=6)
    return h("g", plate, h("text", text, y=6.5, textLength=width - 6), class_="dc-prize")
