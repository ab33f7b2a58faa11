"""Records as people type them: each means its steps or is refused, and never loses one."""

import json
from pathlib import Path

import pytest

from chasebox import IllegalStepError, Match, RecordError, UnreadableStepError
from chasebox.core.formats import record
from tests.support import GAME_IDS, case_match

SAMPLES = Path(__file__).with_name("records.jsonl").read_text("utf-8").splitlines()
every_game = pytest.mark.parametrize("game_id", GAME_IDS)


@pytest.mark.parametrize("sample", list(map(json.loads, SAMPLES)), ids=lambda s: s["shows"])
def test_sample(sample):
    if "refused" in sample:
        with pytest.raises(RecordError, match="steps"):
            Match.from_record(sample["text"])
    else:
        assert Match.from_record(sample["text"]).steps == sample["steps"]


@pytest.mark.parametrize(
    "dash", [*"\u2010\u2013\u2212\u30fc\uff70\uff0d\u301c\u05be\u0640\u2500\u2043", "\u2014\u2014"]
)
def test_any_keyboards_dash_is_a_dash_in_a_record_and_in_a_typed_move(dash):
    match, step = Match({"Game": "darebase"}, ["roll1", "roll4", "roll5"]), "1/4:off-b1-b2-b3-b4"
    assert Match.from_record(match.to_record() + step.replace("-", dash)).steps[-1] == step
    match.play(step.replace("-", dash))
    assert match.steps[-1] == step


def spaced(step):
    if ":" in step:
        return step.replace(":", ": ").replace("-", " ")
    return step.replace("x", " x ").replace("ll", "ll ").replace("ve", "ve ").replace("rd", "rd ")


WAYS_TO_WRITE_A_STEP = [
    "{step}!? ",
    "{step} ?? $4 +- ",
    "{step}. ",
    "{step}\u2026\n",
    "{step} ({step} {{or :-) }} (roll1\n[no] card2)) ",
    "{step}(hm)",
    "{n}) {step}\n",
    "{n}) {step} ",
    "({n}) {step}\n",
    "{n}.) {step}\n",
    "{n}... {step} ",
    "{n}: {step}\n",
    "Turn {n}: {step}\n",
    "- {step}\n",
    "* {step}\n",
    "\u2022\t{step}\n",
    "> \u2013 {step}\n",
    " - {step}",
    "**{step}** ",
    "`{step}` ",
    "`{n}. {step}`\n",
    "| {step} |\n",
    "{step}\n-----\n",
    "Mary Ann: {step} ",
    "mary ann:{step}\n",
    "Mary Ann:\n{step}\n",
    "{n}. Blue (Bo): {step}\n",
    "{spaced}\n",
    "{spaced}. ",
    "{n}. {spaced}, ",
    "- Bo: {spaced}!\n",
    "{arrows}\n",
    "{no_colon}\n",
    "{step}\u3001",
    "{spaced}\u3002",
    "{step}\u060c\u2009",
    "\u30fb{step}\n",
    "\u2066{step}\u2069\u3000",
]


@every_game
@pytest.mark.parametrize("way", WAYS_TO_WRITE_A_STEP)
def test_a_whole_game_in_one_style(game_id, way):
    match = case_match(game_id)
    match.set_tag("Player1", "Mary Ann")
    written = (
        way.format(
            n=n,
            step=step,
            spaced=spaced(step),
            arrows=step.replace("-", " \u2192 "),
            no_colon=step.replace(":", " "),
        )
        for n, step in enumerate(match.steps, 1)
    )
    assert Match.from_record(match.copy(0).to_record() + "".join(written)).steps == match.steps


@every_game
@pytest.mark.parametrize(
    "ending",
    [
        *("*", "1-0", "0 - 1", "1/2-1/2", "\u00bd\u2013\u00bd", "0-0-1-0", "1-0 {well played}"),
        "\nSent from my iPhone 15",
        "Von meinem iPad gesendet",
        "Get Outlook for iOS",
        "Thanks,\nAnn\nI will pass by on 1/4 at 5:30",
    ],
)
def test_a_closing_result_or_a_signature_is_skipped(game_id, ending):
    match = case_match(game_id, step_count=40)
    assert Match.from_record(match.to_record() + ending).steps == match.steps


@every_game
@pytest.mark.parametrize(
    "layout",
    [
        "{step}\n{record}",
        "Then I played {step}.\n{record}",
        "- ({step})\n{record}",
        "{step} {record}",
        "```{step}\n{record}",
        "{record}--\n{step}",
        "{record}```\nBo: _{step}_!",
        "{record}```{step}",
        "{record}Sent from my phone\n{step}",
        "{record}Thanks, {step}",
        "{record}1) (a slow start\n2) {step}",
        "{record}:( {step}",
        "{record}{step}: {step}",
        "{record}1-0 {step}",
    ],
)
def test_no_step_is_dropped_in_silence(game_id, layout):
    whole = case_match(game_id)
    for count in (*range(6), *range(50, 60)):
        record, step = whole.copy(count).to_record(), whole.steps[count]
        for typed in {step, spaced(step).upper(), step.replace("-", "")}:
            try:
                steps = Match.from_record(layout.format(record=record, step=typed)).steps
            except RecordError:
                continue
            assert steps == whole.steps[: count + 1]


@pytest.mark.parametrize("talk", ["pass", "I pass.", "1/4 off b1", "b1-b2", "taxi a1 c3"])
def test_a_short_or_partial_step_in_a_signature_is_refused(talk):
    with pytest.raises(RecordError, match=r"line 4: .* after the end"):
        Match.from_record(f'[Game "darebase"]\nroll1\n--\n{talk}')


@every_game
@pytest.mark.parametrize("word", ["hello", "rolling", "4", "passing", "card"])
def test_a_word_that_is_no_step_is_refused_as_that(game_id, word):
    for count in range(40):
        match = case_match(game_id, step_count=count)
        cause = f'"{word}" is not a step of {match.listing.title}'
        with pytest.raises(UnreadableStepError, match=f"^{cause}") as refusal:
            match.play(word)
        assert "must be" not in str(refusal.value)
        with pytest.raises(RecordError, match=rf"^On line \d+: {cause}"):
            Match.from_record(match.to_record() + word)


@pytest.mark.parametrize(
    ("game_id", "step"),
    [("darebase", "pass"), ("dine-and-dash", "move4"), ("decipher", "taxi:a1-c3")],
)
def test_a_step_out_of_turn_is_still_a_step(game_id, step):
    with pytest.raises(IllegalStepError, match="first"):
        Match({"Game": game_id}).play(step)


def test_a_step_does_not_go_on_past_a_turn_number():
    with pytest.raises(RecordError, match='"roll" is not a step'):
        Match.from_record('[Game "dine-and-dash"] roll\n2) 4')


def test_the_question_mark_of_an_unseen_card_is_no_mark():
    line = record.read('[Game "decipher"] 1. card? card??, card7?').line()
    assert [step for _, step in line.steps] == ["card?", "card?", "card7"]
    assert line.marks == [(2, "?"), (3, "?")]


def test_figures_that_might_be_a_roll_and_a_move_are_no_result():
    with pytest.raises(RecordError, match='"2-2" is not a step'):
        Match.from_record('[Game "dine-and-dash"] roll4 move4 2-2')
