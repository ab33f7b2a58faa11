"""The places that can be tapped, and the signs that say what each offers."""

from chasebox.core.words import percent, phrase, series, tr, translated
from chasebox.draw.art import danger_badge
from chasebox.draw.markup import Node, h
from chasebox.draw.scene import Spot, ViewContext
from chasebox.draw.shapes import at, disc
from chasebox.games.darebase.presenter.art import pieces
from chasebox.games.darebase.presenter.art.layout import Layout
from chasebox.games.darebase.presenter.danger import danger_after, danger_now
from chasebox.games.darebase.presenter.offers import target_of
from chasebox.games.darebase.presenter.routes import emptied_base, wins
from chasebox.games.darebase.presenter.words.position import pawn_at
from chasebox.games.darebase.rules import turn
from chasebox.games.darebase.rules.moves import Walk
from chasebox.games.darebase.rules.squares import NAMES, OFF, Place
from chasebox.games.darebase.rules.state import State
from chasebox.games.darebase.rules.teams import Pawn, pawn_name, seat_of

_SPOT_RADIUS = 30
# A badge stays inside its square, clear of a pawn's number, power and flag.
_BADGE_WIDTH = 46
_OVER_THE_EYES = -6
_UNDER_A_SIGN = 15
_SIGN_WORDS = {"win": phrase("wins"), "jailbreak": phrase("jailbreak"), "fetch": phrase("flag")}
_DOT_RADIUS = {"step": 10, "detour": 5.5}


def standing_danger(state: State, layout: Layout) -> Node:
    """For each of the mover's pawns, the chance of a tag if nothing moved."""
    badges = [
        at(
            layout.pawn(state, pawn),
            h(
                "g",
                danger_badge(danger_now(state, pawn), 0, _OVER_THE_EYES, _BADGE_WIDTH),
                class_="upright",
            ),
            turned=layout.turned(state.turn),
        )
        for pawn in state.power
        if seat_of(pawn) == state.turn
    ]
    return h("g", badges)


def spots(
    state: State,
    layout: Layout,
    walk: Walk | None,
    offered: dict[Place, Walk],
    context: ViewContext,
    power: tuple[Pawn, ...],
) -> tuple[list[Spot], Node]:
    """The spots, and the dots of those with no other sign: two elements, however many.

    `power` is the scale as the move so far leaves it.
    """
    found = {}
    ranked = state._replace(power=power)
    for pawn, distance in state.movers().items():
        place = state.places[pawn]
        reach = tr("moves up to {steps}", steps=distance)
        label = translated(series([pawn_at(pawn_name(pawn), place), reach]))
        target = target_of(pawn, place)
        found[target] = Spot(target, *layout.pawn(state, pawn), _SPOT_RADIUS, label)
    dots: dict[str, list[str]] = {kind: [] for kind in _DOT_RADIUS}
    for place, way in sorted(offered.items()):
        signs = _signs_of(state, way, context)
        chance = danger_after(state, way) if "danger" in context.options else None
        picture = _picture(ranked, layout, way, signs if way != walk else None, chance)
        target, point = target_of(way.pawn, place), layout.point(way.pawn, place)
        label = _label(state, way, signs, chance)
        found[target] = Spot(target, *point, _SPOT_RADIUS, label, picture)
        if picture is None and way != walk:
            kind = "step" if not walk or way.path[: len(walk.path)] == walk.path else "detour"
            dots[kind].append(disc(*point, _DOT_RADIUS[kind]))
    shapes = [pieces.shape("".join(discs), kind) for kind, discs in dots.items()]
    return [*found.values()], h("g", *shapes, id="dots", class_=f"seat-{state.turn}")


def tag_sign(state: State, layout: Layout, victim: Pawn, turned: bool = False) -> Node:
    """A burst, with the victim's power and flag on top. `turned` is the way up of its parent."""
    worn = pieces.belongings(victim, pieces.power_of(state, victim), victim in state.bearers)
    upside_down = layout.turned(seat_of(victim)) != turned
    return h("g", pieces.sign("tag"), at((0, 0), worn, turned=upside_down), class_="upright")


def _signs_of(state: State, way: Walk, context: ViewContext) -> list[str]:
    applies = {
        "tag": way.tagged is not None,
        "win": context.tells and wins(state, way),
        "jailbreak": turn.freed_by(state, way.place),
    }
    signs = [sign for sign, true in applies.items() if true]
    return ["fetch"] if not signs and state.flags >> way.place & 1 else signs


def _label(state: State, way: Walk, signs: list[str], chance: float | None) -> str:
    words = [tr("home") if way.place == OFF else NAMES[way.place]]
    if way.tagged is not None:
        words.append(tr("tags {pawn}", pawn=pawn_name(way.tagged)))
    words += [_SIGN_WORDS[sign] for sign in signs if sign in _SIGN_WORDS]
    if (base := emptied_base(state, way)) is not None:
        words.append(tr("takes the flag off your base on {square}", square=NAMES[base]))
    if chance is not None:
        words.append(tr("{chance} chance of being tagged", chance=percent(chance)))
    return translated(series(words))


def _picture(
    state: State, layout: Layout, way: Walk, signs: list[str] | None, chance: float | None
) -> Node | None:
    """`signs` is None for the head of the move so far, where the pawn itself is drawn."""
    if not signs and chance is None:
        return None
    turned = layout.turned(state.turn)
    pictures = [pieces.sign(name) for name in signs or () if name != "tag"]
    if signs and way.tagged is not None:
        corners = [
            at((x, 17), each, scale=0.55) for x, each in zip((20, -20), pictures, strict=False)
        ]
        pictures = [tag_sign(state, layout, way.tagged, turned), *corners]
    elif len(pictures) > 1:
        pictures[1] = at((18, -18), pictures[1], scale=0.6)
    if chance is not None:
        if signs is None or way.tagged is not None or way.place == way.path[0]:
            height = _OVER_THE_EYES
        elif signs and signs != ["fetch"]:
            pictures, height = [at((0, -11), pictures, scale=0.8)], _UNDER_A_SIGN
        else:
            height = _UNDER_A_SIGN if signs else 0
        pictures.append(danger_badge(chance, 0, height, _BADGE_WIDTH))
    return h(
        "g",
        pictures,
        class_=f"upright seat-{state.turn}",
        transform="rotate(180)" if turned else None,
    )
