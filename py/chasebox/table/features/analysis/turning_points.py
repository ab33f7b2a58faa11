"""A review's findings in words."""

from collections.abc import Sequence

from chasebox.bots.review import Review, TurningPoint
from chasebox.core.words import listed, percent, sentences, tr
from chasebox.table.features.analysis.replay import ReplayDriver


def story_of(point: TurningPoint, replay: ReplayDriver) -> str:
    """When it was, who did what, and how that compares with what else could have been."""
    match, log = replay.tree.match, replay.main_log
    viewpoint = replay.viewpoint_of(match)
    names, last = viewpoint.names, point.last_index + 1
    when = tr("Turn {number}.", number=log.turn_number(last))
    name, chance, expected = names[point.seat - 1], percent(point.chance), percent(point.expected)
    entries = log.of_step(viewpoint, last) if point.index == point.last_index else []
    deed = sentences(*(entry.line.text for entry in reversed(entries)))
    if point.chosen:
        verdict = tr(
            "{name} is then at {chance}; a better move gives {expected}.",
            name=name,
            chance=chance,
            expected=expected,
        )
        return sentences(when, deed, verdict)
    actor = names[(match.game.turn_of(match.state_after(point.index)) or point.seat) - 1]
    faces = listed([face_of(step) for step in match.steps[point.index : last]])
    if replay.presenter.uses_dice:
        deed = deed or tr("{name} rolls {faces}.", name=actor, faces=faces)
        verdict = tr(
            "{name} is then at {chance}; an average roll gives {expected}.",
            name=name,
            chance=chance,
            expected=expected,
        )
    else:
        # The log keeps quiet about a card, and tells only of what it sets off, such as a new round.
        deed = tr("{name} draws card {card}.", name=actor, card=faces)
        verdict = tr(
            "{name} is then at {chance}; an average card gives {expected}.",
            name=name,
            chance=chance,
            expected=expected,
        )
    return sentences(when, deed, verdict)


def face_of(step: str) -> str:
    """The number on a die or card."""
    return "".join(filter(str.isdecimal, step)) or step


def luck_in_words(review: Review, names: Sequence[str]) -> str:
    most = max(review.luck)
    share = tr(
        "Of the luck and the slips that the review found, about {share} was luck.",
        share=percent(review.luck_share),
    )
    luckiest = tr("{name} had the most luck.", name=names[review.luck.index(most)])
    return sentences(share if review.luck_share else "", luckiest if most > 0 else "")
