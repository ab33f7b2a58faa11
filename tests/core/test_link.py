import textwrap
import zlib
from urllib.parse import quote

import pytest

from chasebox import ChaseboxError, LimitError, LinkError, Match, NewerVersionError
from chasebox.core import limits
from chasebox.core.formats import link
from tests.support import BASE_URL, case_match

MATCH = case_match("dine-and-dash", 2)
LINK = MATCH.to_link(BASE_URL)

AS_APPS_DELIVER_IT = {
    "in a sentence": f"Your go ({LINK}). See you at 5",
    "in angle brackets": f"<{LINK}>",
    "as Markdown": f"[our game]({LINK})",
    "percent-encoded": quote(LINK, safe=""),
    "in a redirect": "https://example.com/out?u=" + quote(quote(LINK, safe=""), safe="") + "&h=1",
    "tracked before the fragment": LINK.replace("#", "?utm_source=chat&fbclid=x#"),
    "tracked after it": LINK + "?utm_source=chat",
    "wrapped": "\r\n".join(textwrap.wrap(LINK, 14)),
    "wrapped and quoted": "\n> ".join(textwrap.wrap(LINK, 29)),
    "quoted-printable": "=\r\n".join(textwrap.wrap(LINK, 28)),
    "hyphenated": LINK[:60] + "-\n" + LINK[60:],
    "with zero-width spaces": "\u200b".join(LINK),
    "the fragment alone": LINK.partition("#")[2],
    "after words like a marker": f"v2 game: {LINK}",
    "under an older link": f"> {MATCH.copy(9).to_link(BASE_URL)}\n\n{LINK}",
    "after a hashtag": f"#family {LINK}",
}


@pytest.mark.parametrize("text", AS_APPS_DELIVER_IT.values(), ids=AS_APPS_DELIVER_IT)
def test_a_link_survives_chat_and_mail(text):
    assert Match.from_link(text).to_record() == MATCH.to_record()


def test_the_game_is_in_the_fragment_as_letters_and_digits():
    address, _, fragment = MATCH.to_link(BASE_URL + "#old").partition("#")
    assert address == BASE_URL
    assert fragment.isascii()
    assert fragment.isalnum()


def test_a_link_cut_anywhere_says_so():
    for end in range(len(LINK)):
        for text in (LINK[:end], LINK[:end] + " zzz and then some words" * 20):
            with pytest.raises(LinkError, match="cut"):
                Match.from_link(text)


def test_no_single_altered_character_opens_another_game():
    for at in range(LINK.index("#") + 1, len(LINK)):
        for other in "0aZ".replace(LINK[at], ""):
            with pytest.raises(ChaseboxError):
                Match.from_link(LINK[:at] + other + LINK[at + 1 :])


def test_a_link_from_a_later_version_asks_for_an_update():
    with pytest.raises(NewerVersionError, match="newer"):
        Match.from_link(LINK.replace("#v1g", "#v3g"))


def test_limits_hold_before_anything_is_unpacked():
    with pytest.raises(LimitError, match="characters"):
        Match.from_link(LINK + " " * limits.MAX_LINK_LENGTH)
    with pytest.raises(LimitError, match="at most 20,000 steps"):
        Match.from_link(link.write(BASE_URL, b"\xff\xff" + MATCH.to_packed()[2:]))
    bomb = zlib.compress(b"x" * 20_000_000, wbits=-15)
    with pytest.raises(LinkError, match="over the limit"):
        Match.from_link(link.write(BASE_URL, b"\0\0" + bomb))
