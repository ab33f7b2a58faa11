"""A record that does not know every hand still replays and is reviewed."""

from tests.games.decipher.test_endless import known_to, played
from tests.table.test_analysis import analyse, think


def test_the_review_says_which_hands_it_does_not_know(host):
    whole = played(2, 2000, Players="2", Goal="2", Suitcases="drawn", Player2="Bo")
    assert whole.over
    app = analyse(host, known_to(whole, 1))
    think(host, 1)
    app.act("summary")
    assert "Hands not known here: Bo. Their cards and moves are not judged." in host.text()
    assert host.errors == []
