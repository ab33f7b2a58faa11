"""Games with expected positions, from an independent implementation of the rulebooks."""

import json

import pytest

from chasebox import Match, StepError
from tests.support import GAME_IDS, cases

CASES = [
    pytest.param(case, id=f"{game_id}-{index}")
    for game_id in GAME_IDS
    for index, case in enumerate(cases(game_id))
]


def count_outcomes(match, keys):
    outcomes = set()
    for step in match.legal_steps():
        match.play(step)
        position = match.position()
        outcomes.add(json.dumps([position[key] for key in keys]))
        match.undo()
    return len(outcomes)


@pytest.mark.parametrize("case", CASES)
def test_case(case):
    match = Match(case["tags"])
    for check in case["checks"]:
        for step in case["steps"][len(match.history) : check["after"]]:
            match.play(step)
        position = match.position()
        assert {key: position[key] for key in check["position"]} == check["position"]
        if "outcomes" in check:
            assert count_outcomes(match, check["position"]) == check["outcomes"]
        for step in check.get("illegal", ()):
            with pytest.raises(StepError):
                match.play(step)
            assert match.position() == position
