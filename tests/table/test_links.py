"""Links and records arriving in the app."""

from chasebox import Match
from tests.support import BASE_URL, case_match, random_match
from tests.table.fake_host import match_on, open_match, paste, start_app, type_move
from tests.table.test_saves import LEFT, RIGHT, game, saved_steps


def test_an_older_link_never_rolls_a_game_back(host):
    open_match(game(LEFT), host)
    app = open_match(game(), host)
    assert saved_steps(app) == [game(LEFT).steps] == [match_on(app).steps]
    assert "earlier point" in host.text("notice")


def test_a_link_that_diverges_is_kept_beside_and_says_where(host):
    open_match(game(LEFT, "roll1", "roll2", "1/5:off-b11"), host)
    other = game(LEFT, "roll1", "roll2", "1/5:off-c11")
    app = open_match(other, host)
    assert "From move 2 on" in host.text()
    assert len(saved_steps(app)) == 2
    assert len(saved_steps(open_match(other, host))) == 2


def test_a_link_never_replaces_another_game(host):
    open_match(game(LEFT), host)
    app = open_match(Match(dict(game().tags, Id="other"), game(RIGHT).steps), host)
    assert len(saved_steps(app)) == 2


def test_a_cut_link_says_so_on_the_home_screen(host):
    app = start_app(host, game(LEFT).to_link("")[1:-3])
    assert "cut short" in host.text()
    assert host.find("id", "home")
    assert app.library.everything() == []


def test_a_record_that_goes_wrong_offers_its_valid_part(host):
    app = start_app(host)
    paste(app, game(LEFT).to_record() + "roll9")
    assert "line 7" in host.text("trouble")
    app.act("valid-part")
    assert match_on(app).steps == game(LEFT).steps


def test_a_record_that_mentions_a_link_opens_as_the_record(host):
    app = start_app(host)
    paste(app, f"{{from {game(RIGHT).to_link(BASE_URL)}}}\n{game(LEFT).to_record()}")
    assert match_on(app).steps == game(LEFT).steps


def test_a_link_too_long_for_a_chat_offers_a_file(host):
    match = random_match({"Game": "darebase"}, 1, 20)
    for number in range(8):
        match.set_tag(
            f"Note{number}", "".join(chr(0x4E00 + n * n * (number + 2) % 9973) for n in range(200))
        )
    app = open_match(match, host)
    app.act("sheet:share")
    assert host.text("do-save-record") == "Send a file instead"
    app.act("save-record")
    assert Match.from_record(host.downloads[-1][1]).tags == match.tags


def test_without_a_clipboard_the_text_is_shown_to_copy_by_hand(host):
    host.can_copy = False
    app = open_match(game(), host)
    app.act("sheet:share")
    app.act("send")
    assert game().to_link(BASE_URL) in host.text("sheet-Message")


def test_the_winning_move_is_offered_for_sending(host):
    finished = case_match("darebase")
    finished.set_tag("ByLink", "yes")
    app = open_match(finished.copy(-1), host)
    app.act(f"sit:{finished.history[-1].seat}")
    host.settle()
    type_move(app, finished.steps[-1])
    host.settle()
    assert host.find("id", "results-send")


def test_the_same_steps_bring_the_tags_that_are_missing(host):
    open_match(game(), host)
    app = open_match(Match({**game().tags, "Player1": "Anna", "ByLink": "YES"}, game().steps), host)
    assert match_on(app).tags["Player1"] == "Ann"
    assert host.waits_for == "seat_choice"
    assert len(saved_steps(app)) == 1


def test_tags_alone_start_a_new_game_each_time(host):
    app = start_app(host)
    for _ in range(2):
        paste(app, '[Game "darebase"]')
        assert match_on(app).steps == []
        host.settle()
