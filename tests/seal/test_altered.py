"""Each field of an honest link is altered, and each time it is refused, reported or harmless."""

import re
from collections import Counter

import pytest

from chasebox import ChaseboxError, Match
from chasebox.seal.device import Device
from chasebox.seal.line import Line
from chasebox.seal.message import FINDINGS, Kind, Message, SealError
from tests.seal.friends import (
    BASE_URL,
    begun,
    darebase,
    decipher,
    dine_and_dash,
    key_of,
    link_of,
    opened,
    play_runs,
    run,
    tell_all,
    with_baton,
)


def eventful(tags, people):
    """A game with an admitted device, a new name and an offer, and each device's link to it."""
    devices = begun(tags, people, salt=1)
    play_runs(devices, 2)
    newcomer = Device(opened(link_of(devices[1])))
    newcomer.join(key_of(7), "Gus", devices[1].seat)
    devices[0].receive(opened(link_of(newcomer)))
    devices[0].say(Kind.ADMIT, newcomer.key.device)
    devices[0].rename("Anna")
    devices[0].say(Kind.OFFER)
    devices.append(newcomer)
    tell_all(devices, devices[0])
    play_runs(devices, 2)
    assert not devices[0].line.result
    return devices


def other_texts(text):
    yield ""
    yield text + "1"
    if text.isdecimal() and len(text) < 6:
        yield from (str(int(text) + 1), str(abs(int(text) - 1)))
    elif text in set(Kind):
        yield from ("resign", "draw")
    elif text:
        yield text[:-1] + ("0" if text[-1] != "0" else "1")


def altered_tags(tags):
    for name, value in tags.items():
        yield {other: kept for other, kept in tags.items() if other != name}
        fields = re.finditer(r"[^ :@]+", value) if name.startswith("Seal") else ()
        spans = [field.span() for field in fields] or [(0, len(value))]
        for start, end in spans:
            for text in other_texts(value[start:end]):
                yield {**tags, name: value[:start] + text + value[end:]}
        for word in value.split() if name.startswith("Seal") else ():
            yield {**tags, name: value.replace(word, "")}
            yield {**tags, name: f"{value} {word}"[:500]}
    yield {**tags, "Hands": "open"}
    yield {**tags, "Dice": "real"}


def altered_matches(match):
    for tags in altered_tags(match.tags):
        yield tags, match.steps
    for count, step in enumerate(match.steps):
        other = next((s for s in match.copy(count).legal_steps() if s != step), None)
        if other:
            yield match.tags, [*match.steps[:count], other, *match.steps[count + 1 :]]
            yield match.tags, [*match.steps[:count], other]
    yield match.tags, match.steps[:-1]
    yield match.tags, [*match.steps, match.legal_steps()[0]]


def facts(device):
    line = device.line
    return line.match.steps, line.result, line.baton, line.seats.holders, line.seats.people


def verdict(devices, tags, steps):
    try:
        arriving = opened(Match(tags, steps).to_link(BASE_URL))
        twins = [Device(device.line, device.keys) for device in devices]
        for twin in twins:
            twin.receive(arriving)
    except ChaseboxError:
        return "refused"
    if any(each.kind in FINDINGS for twin in twins for each in twin.line.said):
        return "reported"
    for twin, device in zip(twins, devices, strict=True):
        assert facts(twin) == facts(device), (tags, steps)
        assert all(twin.line.name_of(d) == device.line.name_of(d) for d in device.line.values)
    return "harmless"


@pytest.mark.parametrize(
    ("tags", "people"),
    [(darebase(), 2), (dine_and_dash(3) | {"Spaces": "60"}, 2), (decipher(), 2)],
    ids=str,
)
def test_an_altered_link_never_changes_the_game_unnoticed(tags, people):
    devices = eventful(tags, people)
    honest = Match.from_link(link_of(devices[0]))
    assert verdict(devices, honest.tags, honest.steps) == "harmless"
    verdicts = Counter(verdict(devices, *altered) for altered in altered_matches(honest))
    assert set(verdicts) == {"refused", "reported", "harmless"}


def test_another_die_is_refused_with_its_step():
    devices = begun(darebase(), 2)
    match = Match.from_link(play_runs(devices, 1)[0])
    other = next(step for step in match.copy(2).legal_steps() if step != match.steps[2])
    with pytest.raises(SealError, match=f'Step 3, "{other}", does not follow from the seal'):
        Line(Message.of(Match(match.tags, [*match.steps[:2], other])))


def test_a_second_try_from_a_copied_seat_breaks_the_seal_for_all():
    devices = begun(darebase(), 2)
    play_runs(devices, 2)
    cheat = with_baton(devices)
    (friend,) = [device for device in devices if device is not cheat]
    copy = Device(opened(link_of(cheat)), cheat.keys)
    run(cheat, chooser=lambda match: match.legal_steps()[0])
    run(copy, chooser=lambda match: match.legal_steps()[-1])
    assert cheat.line.match.steps[:-1] == copy.line.match.steps[:-1]
    assert friend.receive(opened(link_of(cheat))) is None
    assert friend.receive(opened(link_of(copy))) is not None
    (broken,) = opened(link_of(friend)).of_kind(Kind.BROKEN)
    assert (broken.at, broken.text) == (len(cheat.line.authors) - 1, str(cheat.seat))


def test_a_card_that_was_not_held_is_found_after_the_end():
    devices = begun(decipher(), 2)
    play_runs(devices, 1)
    cheat = with_baton(devices)
    while cheat.due():
        cheat.play(cheat.due())
    line, held = cheat.line, {step.partition(":")[0] for step in cheat.match.legal_steps()}
    line.add(next(s for s in line.match.legal_steps() if s.partition(":")[0] not in held))
    number = len(line.authors)
    faults = line.false_hands({cheat.key.device: cheat.key.card_key})
    assert faults[cheat.key.device].number == number


def test_a_card_key_must_be_the_one_that_the_chain_grew_from():
    ann, _ = begun(decipher(), 2)
    with pytest.raises(SealError):
        ann.say(Kind.SHOW, key_of(9).card_key.hex())
