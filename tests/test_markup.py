import pytest

from chasebox.draw.markup import grafted, h, to_html
from chasebox.draw.memo import remember_last


@pytest.mark.parametrize(
    ("text", "written"),
    [("<", "&lt;"), (">", "&gt;"), ('"', "&quot;"), ("&lt;", "&amp;lt;"), ("%s {}", "%s {}")],
)
def test_text_stays_text_in_content_and_in_any_attribute(text, written):
    node = h("p", text, h("input", value=text), id="a", title=text)
    assert to_html(node) == f'<p id="a" title="{written}">{written}<input value="{written}"></p>'


def page(board, panel, stage_id="stage"):
    return h("div", h("main", h("p", panel), h("div", board, id="box"), id=stage_id, title=panel))


def test_a_graft_takes_one_part_from_the_new_page():
    assert grafted(page("a", "old"), page("b", "new"), "box") == page("b", "old")


def test_there_is_no_graft_between_two_screens():
    assert grafted(page("a", "old"), page("b", "new", "other"), "box") is None
    assert grafted(page("a", "old"), page("b", "new"), "missing") is None


def test_a_drawing_is_remembered_until_its_arguments_differ():
    framed = remember_last(lambda art: h("g", art))
    first = framed(h("circle", r=1))
    assert framed(h("circle", r=1)) is first
    assert framed(h("circle", r=2)) == h("g", h("circle", r=2))
