"""House rules in set-up and the workshop, on the fake host."""

import json

import pytest

from chasebox import Match
from chasebox.core.registry import LISTINGS
from chasebox.table.features.workshop import balance
from chasebox.table.players.seating import presenter_of
from chasebox.table.store.storage import DRAFT_PREFIX
from tests.support import GAME_IDS
from tests.table.fake_host import FakeHost, choose_option, match_on, paste, start_app, walk

PRESETS = [(game, preset) for game in GAME_IDS for preset in presenter_of(LISTINGS[game]).presets]


def text_of(node):
    return " ".join(c for each in walk(node) for c in each.children if isinstance(c, str))


def press(app, label):
    """The last control whose name starts so: a sheet's comes after the screen's."""
    if app.offers("more-options"):
        app.act("more-options")
    *_, control = (
        node
        for node in app.host.find("data-act")
        if (node.attributes.get("aria-label") or text_of(node)).startswith(label)
    )
    app.act(control.attributes["data-act"])


def variants(host):
    """The names in set-up, and whether each is chosen."""
    chips = (n for n in host.find("data-act") if n.attributes["data-act"].startswith("variant:"))
    return [(text_of(chip), chip.attributes["aria-pressed"] == "true") for chip in chips]


def squares(host):
    labels = (spot.attributes["aria-label"] for spot in host.find("class", "spot"))
    return dict(label.split(": ") for label in labels)


def centre(column, row):
    return column * 60 + 30, row * 60 + 30


def drag(app, *squares):
    for index, square in enumerate(squares):
        app.drag([centre(*square)], index == 0, lambda: None)


def keep(app, name, game="decipher", rule="Goal:3"):
    app.visit(f"workshop/{game}")
    choose_option(app, *f"rule:{rule}".rsplit(":", 1))
    app.edit("name", name)
    app.act("keep")


def kept_names(app, game="decipher"):
    app.visit(f"new/{game}")
    app.act("more-options")
    return [name for name, _ in variants(app.host)][1 + len(presenter_of(LISTINGS[game]).presets) :]


def started(app):
    app.act("start")
    return match_on(app)


# Set-up


@pytest.mark.parametrize(("game", "preset"), PRESETS, ids=[p.id for _, p in PRESETS])
def test_a_preset_is_explained_played_and_named_in_the_rules_and_on_the_card(host, game, preset):
    app = start_app(host, f"new/{game}")
    press(app, preset.label)
    assert host.text("variant") == preset.help
    app.act(f"rules:{game}")
    assert "What differs from the classic" in host.text()
    app.act("close")
    match = started(app)
    assert match.tags["Rules"] == "2"
    assert match.game.house_rules(match.state) == preset.tags
    app.act(f"rules:{game}")
    assert "What differs from the classic" in host.text()
    app.visit("games")
    is_short = preset.id == LISTINGS[game].short_game
    assert ("Short game" if is_short else "House rules") in host.text()


@pytest.mark.parametrize("game", GAME_IDS)
def test_back_at_classic_a_game_is_version_1_and_claims_no_house_rules(host, game):
    app = start_app(host, f"new/{game}")
    press(app, presenter_of(LISTINGS[game]).presets[0].label)
    press(app, "Classic")
    assert started(app).tags["Rules"] == "1"
    app.act(f"rules:{game}")
    assert "What differs from the classic" not in host.text()
    app.visit("games")
    assert "House rules" not in host.text()


@pytest.mark.parametrize("game", GAME_IDS)
def test_every_house_rule_reaches_the_game_the_line_in_set_up_and_the_rules_sheet(game):
    for choice in presenter_of(LISTINGS[game]).house_rules:
        value = next(value for value in choice.options if value != choice.default())
        app = start_app(FakeHost(), f"workshop/{game}")
        assert choice.help in app.host.text()
        choose_option(app, f"rule:{choice.tag}", value)
        app.act("rules")
        assert "What differs from the classic" in app.host.text()
        app.act("play")
        app.act("more-options")
        presets = [preset.help for _, preset in PRESETS if preset.tags == {choice.tag: value}]
        assert app.host.text("variant") in (presets or [f"{choice.label}: {choice.options[value]}"])
        assert started(app).tags[choice.tag] == value


def test_a_rule_that_is_changed_back_is_no_house_rule(host):
    app = start_app(host, "workshop/decipher")
    for action in ("rule:Goal:3", "rule:Goal:6", "cards:0:1", "cards:0:-1", "keep"):
        app.act(action)
    assert "These are the classic rules" in host.text("notice")
    app.act("play")
    assert started(app).tags["Rules"] == "1"


# Painting


def test_a_fault_is_marked_on_its_square_and_stops_the_game_until_it_is_undone(host):
    app = start_app(host, "workshop/decipher")
    press(app, "Building")
    app.point(centre(2, 0), 1)
    marked = [name for name, sign in squares(host).items() if sign.endswith("to be fixed")]
    assert marked == ["b15", "d15"]
    assert host.spoken[-1].startswith("2 things to fix. The field b15")
    app.act("next-fault")
    assert "d15 has fewer than two neighbours" in host.text("board-faults")
    for action in ("play", "keep", "check", "send-rules", "rules", "preview"):
        app.clear()
        app.act(action)
        assert host.text("notice").startswith("Fix this first. The field b15")
    app.act("undo")
    assert host.text("board-faults") == "This board can be played."
    app.act("redo")
    assert squares(host)["c15"] == "Building"


def test_a_drag_leaves_no_gap_and_is_undone_as_one(host):
    app = start_app(host, "workshop/darebase")
    before = squares(host)
    drag(app, (1, 3), (2, 3), (4, 4))
    changed = {name for name, sign in squares(host).items() if sign != before[name]}
    assert changed == {"b8", "c8", "d8", "e8", "e7"}
    app.act("undo")
    assert squares(host) == before


def test_a_mark_that_there_is_one_of_moves_and_a_street_runs_through_it(host):
    app = start_app(host, "workshop/decipher")
    press(app, "Start A")
    drag(app, (1, 0), (2, 0))
    press(app, "Street")
    drag(app, (0, 0), (3, 0))
    assert [squares(host)[f"{file}15"] for file in "abcd"] == ["Street"] * 2 + ["Start A", "Street"]
    app.act("tap:2-0")
    assert "The start A is missing." in host.text("board-faults")


@pytest.mark.parametrize(
    ("mirror", "blue", "yellow"),
    [
        ("sides", {"b8", "g8"}, set()),
        ("ends", {"b8"}, {"b4"}),
        ("both", {"b8", "g8"}, {"b4", "g4"}),
        ("turn", {"b8"}, {"g4"}),
    ],
)
def test_a_base_that_is_mirrored_to_the_other_end_is_the_other_sides(host, mirror, blue, yellow):
    app = start_app(host, "workshop/darebase")
    app.act("clear")
    app.edit("mirror", mirror)
    press(app, "Base for Blue")
    app.act("tap:1-3")
    assert {name for name, sign in squares(host).items() if "Blue" in sign} == blue
    assert {name for name, sign in squares(host).items() if "Yellow" in sign} == yellow


def test_a_mirror_image_wipes_out_no_mark(host):
    app = start_app(host, "workshop/decipher")
    app.edit("mirror", "sides")
    press(app, "Start A")
    app.act("tap:0-0")
    assert squares(host)["o15"] == "Start B"


@pytest.mark.parametrize(
    ("game", "step", "size"),
    [("darebase", 1, (12, 15)), ("darebase", -1, (5, 7)), ("decipher", 1, (20, 20))],
)
def test_resizing_stops_at_the_limits_and_keeps_the_board_playable(host, game, step, size):
    app = start_app(host, f"workshop/{game}")
    for axis in ("columns", "rows") * 6:
        app.act(f"resize:{axis}:{step}")
    app.act("play")
    rows = started(app).tags[presenter_of(LISTINGS[game]).easel.tag].split("/")
    assert (len(rows[0]), len(rows)) == size


def test_a_field_that_grows_keeps_its_crosses_halfway_between_the_sides(host):
    app = start_app(host, "workshop/darebase")
    for _ in range(4):
        app.act("resize:rows:1")
    assert [name for name, sign in squares(host).items() if sign == "Cross"] == ["c8", "f8"]


def test_zooming_reaches_every_square_and_paints_none_out_of_view(host):
    app = start_app(host, "workshop/decipher")
    whole = squares(host)
    app.act("zoom")
    app.point(centre(12, 12), 1)
    seen = squares(host)
    assert len(seen) == 100
    for way in ("right", "right", "down", "left"):
        app.act(f"pan:{way}")
        seen |= squares(host)
    assert seen == whole


def test_the_deck_follows_the_numbers_of_the_city_and_must_be_of_a_fair_size(host):
    app = start_app(host, "workshop/decipher")
    for number in [*range(4)] * 6 + [4]:
        app.act(f"cards:{number}:-1")
    assert host.text("deck-size") == "A deck has 40 to 120 cards, not 39."
    app.act("play")
    assert app.shell.fragment == "workshop/decipher"
    for _ in range(7):
        app.act("cards:5:1")
    app.act("tap:10-14")  # a street in place of the 10
    app.act("play")
    assert started(app).tags["Deck"] == "1 1 1 1 5 13 6 6 6"


# The draft


def test_an_unfinished_draft_outlasts_a_reload_and_another_choice_in_set_up(host):
    app = start_app(host, "workshop/decipher")
    drag(app, (1, 1), (3, 1))
    app.edit("name", "Half done")
    drawn = squares(host)
    app = start_app(FakeHost(host.storage), "new/decipher")
    press(app, "Old Town")
    app.visit("workshop/decipher")
    assert squares(app.host) == drawn
    assert app.host.find("value", "Half done")
    assert "Edit Old Town" in app.host.text("notice")
    app.act("starts")
    press(app, "Old Town")
    assert len(squares(app.host)) == 81
    app.act("undo")
    assert squares(app.host) == drawn
    assert app.host.find("value", "Half done")


def test_rules_that_were_played_but_not_kept_stay_in_the_workshop(host):
    app = start_app(host, "workshop/darebase")
    app.act("tap:3-3")
    app.act("play")
    press(app, "Classic")
    app.visit("workshop/darebase")
    assert squares(host)["d8"] == "Obstacle"


def test_with_no_work_to_lose_the_workshop_begins_from_the_choice_in_set_up(host):
    app = start_app(host)
    keep(app, "Three")
    app.visit("new/decipher")
    press(app, "Old Town")
    app.visit("workshop/decipher")
    assert len(squares(host)) == 81


@pytest.mark.parametrize(
    "tags", [[], {"Map": "A?/B"}, {"Map": 5}, {"Goal": "9"}, {"Deck": "x"}, {"Game": "darebase"}]
)
def test_a_damaged_draft_gives_way_to_the_classic_game(host, tags):
    host.storage.items[DRAFT_PREFIX + "decipher"] = json.dumps({"name": "", "tags": tags})
    start_app(host, "workshop/decipher")
    assert len(squares(host)) == 225


# Keeping


def test_kept_rules_are_renamed_replaced_only_when_asked_deleted_and_brought_back(host):
    app = start_app(host)
    keep(app, "<b>First")
    keep(app, "Mine")
    assert kept_names(app) == ["Mine"]
    keep(app, "Mine", rule="Goal:2")
    assert "Replace them?" in host.text()
    app.act("keep:replace")
    assert kept_names(app) == ["Mine"]
    assert host.text("other-rules") == "Points to win: 2"
    app.visit("workshop/decipher")
    press(app, "Delete Mine")
    assert not host.find("id", "kept")
    app.act("undelete")
    press(app, "Delete Mine")
    assert kept_names(app) == []
    assert variants(host)[0] == ("Classic", True)


def test_full_storage_is_not_called_keeping(host):
    app = start_app(host)
    host.storage.room = host.storage.size()
    keep(app, "Mine")
    assert host.text("notice").startswith("Storage is full")


def test_a_backup_merges_kept_rules_with_no_loss_and_no_duplicate(host):
    app, other = start_app(host), start_app(FakeHost())
    keep(app, "Both")
    keep(app, "Mine", rule="Goal:2")
    keep(app, "Ring", "dine-and-dash", "Spaces:12")
    keep(other, "Both, renamed")
    keep(other, "Mine", rule="Goal:5")
    app.visit("games")
    app.act("backup")
    backup = host.downloads[-1][1]
    assert json.loads(backup)["version"] == 1
    paste(other, backup)
    assert "3 other items added" in other.host.text("notice"), "two rules, and a draft"
    paste(other, backup)
    assert kept_names(other) == ["Both, renamed", "Mine", "Mine (2)"]
    assert kept_names(other, "dine-and-dash") == ["Ring"]


@pytest.mark.parametrize(
    "kept", [[1], {"x": "y"}, {"rules:decipher-1": 7}, {"rules:decipher": "["}]
)
def test_damaged_entries_in_a_backup_do_no_harm(host, kept):
    app = start_app(host)
    paste(app, json.dumps({"format": "chasebox-backup", "version": 1, "saves": {}, "kept": kept}))
    assert kept_names(app) == []


# Sending


def sent(name="Gran's [own] rules"):
    app = start_app(FakeHost())
    keep(app, name)
    app.act("send-rules")
    app.act("send")
    return app.host.clipboard


def test_a_link_opens_set_up_where_its_rules_stay_on_offer_and_can_be_kept(host):
    app = start_app(host, sent().partition("#")[2])
    app.act("more-options")
    assert (host.fragment, variants(host)[-1]) == (
        "new/decipher",
        ("Gran's [own] rules (not kept)", True),
    )
    assert not app.library.everything()
    press(app, "Classic")
    press(app, "Gran's")
    press(app, "Keep these rules")
    assert len(app.library.facts("rules").items()) == 1
    tags = started(app).tags
    assert (tags["Goal"], "HouseRules" in tags) == ("3", False)


def test_a_message_that_mail_has_wrapped_works_pasted_and_a_cut_one_is_refused(host):
    app, message = start_app(host), sent()
    paste(app, message[:-9])
    assert "cut short" in host.text("trouble")
    paste(app, f"> {message[:-20]}\n> {message[-20:]}. See you!")
    assert host.text("other-rules") == "Points to win: 3"


def test_rules_travel_in_a_version_that_the_released_page_refuses():
    assert Match.from_link(sent()).tags["Rules"] == "2"


def test_a_released_record_with_a_tag_of_that_name_is_still_a_game(host):
    paste(start_app(host), '[Game "decipher"]\n[HouseRules "none"]')
    assert host.fragment.startswith("play/")


# The balance check


def result(wins, draws=0, stalls=0, warnings=()):
    games = sum(wins) + draws + stalls
    shares = [
        {"count": won, "share": won / max(games, 1), "low": 0.05, "high": 0.95} for won in wins
    ]
    lengths = list(range(10, 10 + games - stalls))
    concerns = [dict(zip(("kind", "seat", "count"), each, strict=True)) for each in warnings]
    return {"games": games, "lengths": lengths, "wins": shares, "warnings": concerns}


def answer_with(host, balance):
    host.thinker.give(balance)


def check(host):
    app = start_app(host, "workshop/darebase")
    app.edit("rule:Supply", "1")
    app.act("check")
    return app


def test_the_check_plays_the_draft_and_classic_with_the_same_players(host, monkeypatch):
    monkeypatch.setattr(balance, "MOST_GAMES", 3)
    app = start_app(host, "workshop/dine-and-dash")
    app.edit("rule:Spaces", "12")
    for action in ("table:Players:2", "check"):
        app.act(action)
    asked = []
    while host.thinker.pending:
        asked.append(dict(host.thinker.job.tags))
        host.thinker.answer()
    assert [(tags["Players"], tags.get("Spaces")) for tags in asked] == [("2", "12"), ("2", None)]
    assert host.find("id", "findings")


def test_the_results_are_plotted_beside_classic_and_warned_of_in_words(host):
    check(host)
    warnings = [("stalls", None, 9), ("draws", None, 21), ("favoured_seat", 2, 60)]
    answer_with(host, result([10, 60], 21, 9, warnings))
    host.thinker.pending[3](0.5)
    assert host.find("max", "100")[0].attributes["value"] == "75"
    answer_with(host, result([11, 10]))
    for words in ("9% were stopped", "21% were draws", "Yellow (seat 2) won 60% of the games"):
        assert words in host.text("findings")
    assert "Typically 55. Eight in ten take 19 to 91." in host.text("lengths")
    assert "These rules 10% (5% to 95%) Classic 52% (5% to 95%)" in host.text("wins")


def test_a_check_in_which_no_game_finished_says_so_and_can_be_run_for_longer(host):
    app = check(host)
    for _ in range(2):
        answer_with(host, result([0, 0], warnings=[("few_games", None, 0)]))
    assert "Too few games" in host.text("findings")
    assert not host.find("id", "wins")
    press(app, "Check for longer")
    assert host.thinker.job.seconds == 28


def test_cancel_stops_the_worker_and_a_failure_can_be_tried_again(host):
    app = check(host)
    press(app, "Cancel")
    assert (host.thinker.pending, app.sheet) == (None, None)
    app.act("check")
    host.thinker.fail()
    press(app, "Try again")
    assert host.thinker.pending
