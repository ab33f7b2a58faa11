"""The rules in five pictures."""

from chasebox.core.words import tr, tr_plural
from chasebox.draw.markup import Child, h
from chasebox.draw.offer import Picture
from chasebox.draw.shapes import at
from chasebox.games.decipher.presenter import diagrams
from chasebox.games.decipher.presenter.art import cards, pieces
from chasebox.games.decipher.presenter.diagrams import EXAMPLE
from chasebox.games.decipher.rules.deck import Deck
from chasebox.games.decipher.rules.variant import Variant

_AWAY = ("o15", "o1", "a1")


def primer(variant: Variant) -> list[Picture]:
    walk = tr("Play a card, and walk exactly that many fields.")
    collect = tr("Whoever has the decipher collects the suitcases on their way.")
    chase = tr("The others chase. Reach the carrier, and the decipher is yours.")
    walker = EXAMPLE._replace(pawns=("o15", "c11", "o1", "a1"), turn=2)
    collector = EXAMPLE._replace(pawns=("c11", *_AWAY), suitcases=(4,))
    chaser = EXAMPLE._replace(pawns=("h11", "o15", "k10", "a1"), turn=3)
    walking = diagrams.cut_out(walker, "4:c11-d11-e11-e12-e13", ("b13", "g10"), walk)
    left, top, _, _ = walking.box
    card = at((left + 205, top + 50), cards.face(EXAMPLE.deck, 4))
    return [
        _with_headroom(walking._replace(art=(walking.art, card))),
        _with_headroom(
            diagrams.cut_out(collector, "5:c11-b11-b10-b9-b8-c8", ("a11", "f8"), collect)
        ),
        diagrams.cut_out(chaser, "5:k10-k11-j11-i11-h11-g11", ("g12", "l9"), chase),
        _abilities(variant.deck) if variant.deck.abilities else _hospital(),
        _goal(variant.goal),
    ]


def _with_headroom(picture: Picture) -> Picture:
    left, top, width, height = picture.box
    return picture._replace(box=(left, top - 20, width + 30, height + 20))


def _abilities(deck: Deck) -> Picture:
    faces = [cards.face(deck, card) for card in (1, 2, 3) if deck.ability_of(card)]
    row = [at((72 * n - 36 * (len(faces) - 1), 0), f, scale=1.2) for n, f in enumerate(faces)]
    return _on_felt(tr("The carrier's low cards have tricks for getting away."), row)


def _hospital() -> Picture:
    caught = EXAMPLE._replace(pawns=("h8", "o15", "o1", "a1"), carrier=2)
    line = tr("A carrier who is caught starts again at the hospital.")
    return diagrams.cut_out(caught, "2:h8-i8-i9", ("f10", "k7"), line)


def _goal(points: int) -> Picture:
    line = tr_plural(
        "Be the first to collect {count} suitcase!",
        "Be the first to collect {count} suitcases!",
        points,
    )
    cases = [at((-8 + 44 * (n % 3), 44 * (n // 3) - 20), pieces.suitcase()) for n in range(points)]
    return _on_felt(line, (at((-72, 4), pieces.WHEEL, pieces.pawn(1, {}), scale=1.3), cases))


def _on_felt(line: str, art: Child) -> Picture:
    felt = h("rect", x=-122, y=-82, width=244, height=164, class_="dc-frame")
    return Picture(line, (-120, -80, 240, 160), (felt, art))
