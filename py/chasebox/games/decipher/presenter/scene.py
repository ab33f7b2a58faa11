"""A view as a scene."""

from chasebox.draw.markup import h
from chasebox.draw.scene import Box, Scene, ViewContext
from chasebox.games.decipher.presenter import drafts, marks, spots
from chasebox.games.decipher.presenter.art import backdrop, header, layout
from chasebox.games.decipher.presenter.drafts import Draft
from chasebox.games.decipher.presenter.routes import best_moves
from chasebox.games.decipher.presenter.standing import pawn_id, standing_pieces
from chasebox.games.decipher.presenter.tray import shows_hands_on_board, tray
from chasebox.games.decipher.presenter.words.prompts import prompt
from chasebox.games.decipher.rules.city import Field
from chasebox.games.decipher.rules.moves import Move
from chasebox.games.decipher.rules.state import MOVE, State

FIELD_NAMES = "field-names"


def scene(view: State, draft: Draft | None, context: ViewContext) -> Scene:
    draft = draft if context.acting else None
    moving = draft if view.phase == MOVE else None
    offers = drafts.offers(view, moving, context) if moving else {}
    width, height = layout.size(view.city)
    under_pawns = [header.piles(view)]
    if shows_hands_on_board(context):
        under_pawns.append(header.open_hands(view, context.tags))
        height += header.HANDS_HEIGHT * layout.header_scale(view.city)
    paths = marks.trail(context.last_move)
    over_pawns = [*marks.bids(context.latest, context.tags), *marks.hint(view, draft, context)]
    if moving and (moving.steering or len(moving.move.walk) > 1):
        paths.append(marks.route(view, moving.move))
        over_pawns += marks.outcome(view, moving.move, context.tags)
    # A layer keeps its place when it is empty, so that the next is not redrawn in its stead.
    under_pawns += [h("g", paths), backdrop.plaques(view.city)]
    under_pawns.append(h("g", moving and marks.end_marks(view, moving, offers)))
    if FIELD_NAMES in context.options or (draft and draft.typed):
        under_pawns.append(backdrop.field_names(view.city))
    before = context.last_move.before if context.last_move else view
    targets = spots.spots(view, draft, offers, context) if context.acting else []
    standing = standing_pieces(view, before, context.tags, (spot.target for spot in targets))
    idler = pawn_id(view.turn) if context.acting else None
    return Scene(
        (width, height),
        backdrop.backdrop(view.variant, height),
        prompt(view, draft, context),
        pieces=[piece._replace(idles=True) if piece.id == idler else piece for piece in standing],
        marks=under_pawns,
        overlay=[h("g", *over_pawns)],
        spots=targets,
        tray=tray(view, draft, context),
        buttons=spots.buttons(view, draft) if context.acting else (),
        labels=marks.named_fields(view, moving.move) if moving else (),
        focus=_reach(view, moving, offers) if moving else (0, 0, width, height),
    )


def _reach(view: State, draft: Draft, offers: dict[Field, Move]) -> Box:
    """Round every walk of the card, so that it holds still while one of them is chosen."""
    card, walk, ability = draft.move
    ends = best_moves(view, card, ability) if draft.steering else offers
    walks = (walk, *(move.walk for move in ends.values()))
    xs, ys = zip(*(layout.centre(view.city, field) for field in set().union(*walks)), strict=True)
    room = 1.5 * layout.CELL  # for signs and tags
    return (
        min(xs) - room,
        min(ys) - room,
        max(xs) - min(xs) + 2 * room,
        max(ys) - min(ys) + 2 * room,
    )
