"""What matters about each pawn: its run home, whom it can reach, and who can reach it."""

from chasebox.core.game import Seat
from chasebox.games.dine_and_dash.rules.state import State
from chasebox.games.dine_and_dash.rules.variant import Variant
from chasebox.games.dine_and_dash.strategy.odds import landing_chance, run_chance


class Pawn:
    depth: int = 0  # of the belly that it is in
    meals: int = 0
    direct: int = 0  # meals that are inside nobody else
    rolling: int = 0  # those of them that roll before it does
    run: float = 0  # its chance of getting home with a meal
    # A pounce is "now" if the hunter moves before its prey does, and otherwise "soon".
    prize_now: float = 0
    prize_soon: float = 0
    risk_now: float = 0
    risk_soon: float = 0

    def __init__(self, space: int, way: int, bonus: int, wait: int, seat: Seat) -> None:
        self.seat, self.space, self.bonus = seat, space, bonus
        self.way = way  # home
        self.wait = wait  # turns until its own
        self.carrier = seat  # the free pawn that it travels with, or itself


def survey(state: State) -> dict[Seat, Pawn]:
    """Of those on the board, where a roll is due."""
    pawns = _pawns(state)
    free = [pawn for pawn in pawns.values() if not pawn.depth]
    for hunter in free:
        for prey in free:
            if prey is not hunter:
                _weigh_pounce(state.variant, hunter, prey)
    return pawns


def _pawns(state: State) -> dict[Seat, Pawn]:
    """With all that does not depend on a pounce."""
    pawns = {}
    for seat, space in enumerate(state.spaces, 1):
        if space is not None:
            wait = (seat - state.turn) % state.variant.players
            pawns[seat] = Pawn(space, state.way_home(seat), state.bonus(seat), wait, seat)
    for seat, pawn in pawns.items():
        if holder := state.inside[seat - 1]:
            pawns[holder].direct += 1
            pawns[holder].rolling += pawn.wait < pawns[holder].wait
        while holder:
            pawns[holder].meals += 1
            pawn.depth += 1
            pawn.carrier, holder = holder, state.inside[holder - 1]
    for pawn in pawns.values():
        variant = state.variant.for_meals(*state.held_by(pawn.seat))
        pawn.run = run_chance(variant, pawn.way, pawn.direct, pawn.meals, pawn.rolling)
    return pawns


def _weigh_pounce(variant: Variant, hunter: Pawn, prey: Pawn) -> None:
    gap = (prey.space - hunter.space) % variant.spaces
    if hunter.meals and gap >= hunter.way:  # it would finish first
        return
    now = hunter.wait < prey.wait
    if not now:
        gap = (gap + max(1, 3 - prey.meals)) % variant.spaces  # about where the prey will be
    chance = landing_chance(variant.spaces, gap, hunter.meals, hunter.bonus)
    if not chance:
        return
    left, direct = (hunter.way - gap - 1) % variant.spaces + 1, hunter.direct + 1
    meals = hunter.meals + prey.meals + 1
    gain = run_chance(variant.for_meals(prey.seat), left, direct, meals, direct) - hunter.run
    if now:
        hunter.prize_now += chance * gain
        prey.risk_now += chance
    else:
        hunter.prize_soon += chance * gain
        prey.risk_soon += chance
