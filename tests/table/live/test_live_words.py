"""The live screens in the made-up language of tests/table/test_words.py."""

from chasebox.core import words
from chasebox.site.catalogues import pseudo_catalogue
from tests.table.live.party import DINE, NAMES, Party
from tests.table.test_words import english_in, texts_on


def test_every_live_text_comes_from_the_catalogue(monkeypatch):
    party, texts = Party(DINE | dict.fromkeys(NAMES, "1"), [1, 2]), set()
    party.take_turn()
    party.take_turn()
    monkeypatch.setattr(words, "_catalogue", pseudo_catalogue())

    def look():
        party.wait()
        for app in party.apps:
            if app.offers("dismiss"):
                app.act("dismiss")
            texts.update(text for text in texts_on(app.host) if text not in log)

    log = {text for app in party.apps for text in texts_on(app.host)}  # drawn before the change
    party.phones[1].act("undo")
    look()
    party.phones[1].act("sheet:phones")
    party.table.host.network.camera = "refused"
    link = party.invite(3)
    party.open(link)
    party.open(link[:-5])
    party.reply("reply/cut")
    party.wait(13)
    look()
    party.switch_off(party.phones[2])
    look()
    party.table.act("close-table")
    look()
    party.table.act("close-table:yes")
    party.phones[1].visit("scan")
    look()
    assert len(texts) > 40
    assert [text for text in texts if english_in(text)] == []
