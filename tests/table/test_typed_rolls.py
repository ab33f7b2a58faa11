"""Real dice as people type them, and as chat apps pass them on."""

import pytest

from chasebox import AmbiguousStepError, UnreadableStepError
from chasebox.table.session.typed_rolls import read_rolls


@pytest.mark.parametrize(
    ("text", "names", "rolls"),
    [
        ("I\u015eIK 4", ["I\u015f\u0131k", "Bo"], [(4, [1])]),
        ("\u0130PEK 4 ipek 2", ["Bo", "\u0130pek"], [(4, [2]), (2, [2])]),
        ("Zoe\u0308 4, Zoe 5", ["Zo\u00eb", "Zoe"], [(4, [1]), (5, [2])]),
        ("Zo\u00eb 4", ["Zoe\u0308"], [(4, [1])]),
        ("@\u2068Mia\u2069 4 \u202aBo\u202c: 6", ["Mia", "Bo"], [(4, [1]), (6, [2])]),
        ("\u660e4\u3001Bo6\u3002", ["\u660e", "Bo"], [(4, [1]), (6, [2])]),
        ("\u0664\u060c\u0665\u30006\u30fc1", ["Bo"], [(4, []), (5, []), (6, []), (1, [])]),
        ("Oma 2: 5", ["Oma", "Oma 2"], [(5, [2])]),
        ("Oma 2: 5", ["Oma", "Oma2"], [(5, [2])]),
        ("Oma 2 5", ["Bo", "Oma 2"], [(5, [2])]),
        ("Oma: 2 5", ["Oma", "Oma 2"], [(2, [1]), (5, [])]),
        ("Oma 2", ["Oma", "Oma 2"], [(2, [1])]),
        ("Oma 7 5", ["Oma", "Oma 7"], [(5, [2])]),
        ("Bo 2b 5", ["Bo", "Bo 2b"], [(5, [2])]),
        ("2: 5 2 5", ["Bo", "2"], [(5, [2]), (2, []), (5, [])]),
        ("Bo 3", ["Bo", "bo", ""], [(3, [1, 2])]),
    ],
)
def test_one_reading(text, names, rolls):
    assert read_rolls(text, names) == rolls


@pytest.mark.parametrize(
    ("text", "names", "question"),
    [
        ("Oma 2: 5", ["Oma", "Bo"], "one roll of 5, or a 2 and then a 5"),
        ("1: 4", ["Oma", "Bo"], "one roll of 4, or a 1 and then a 4"),
        ("Bo 1 Oma 2 5", ["Oma", "Oma 2", "Bo"], "Did Oma 2 roll 5, or did Oma roll 2"),
    ],
)
def test_two_readings_get_a_question(text, names, question):
    with pytest.raises(AmbiguousStepError, match=question):
        read_rolls(text, names)


def test_a_number_of_any_length_is_refused_as_no_face():
    with pytest.raises(UnreadableStepError, match="1 to 6"):
        read_rolls("9" * 5000, ["Bo"])
