"""Keeping the keyboard's focus where the next thing to do is."""

from typing import Any

from js import document

_PRIMARY = "#dock .primary:not([aria-disabled])"
_SPOT = "#board .spot"
# Where the keyboard goes on from when its element has gone or gone idle, the likeliest first.
_NEXT_TO_DO = (
    "#sheet-title",
    _PRIMARY,
    ".tray button[data-act^='tap:']:not([aria-disabled='true'], :disabled, [aria-haspopup])",
    "#uncover",
    _SPOT,
    "#dock .die-button",
    "#prompt",
    "#title",
)
_IDLE = "body, #prompt, #dock [aria-disabled='true']"


class Focus:
    def __init__(self) -> None:
        self.by_keyboard = False
        self._sheet_id = ""
        self._opener_id = ""
        self._before_id = ""
        self._could_confirm = False

    def before_drawing(self, sheet_id: str) -> None:
        focused = (self.by_keyboard or sheet_id) and document.activeElement
        self._before_id = focused.id if focused else ""
        self._could_confirm = self.by_keyboard and bool(document.querySelector(_PRIMARY))

    def after_drawing(self, sheet_id: str) -> None:
        was_open, self._sheet_id = self._sheet_id, sheet_id
        if sheet_id and sheet_id != was_open:
            self._opener_id = self._opener_id if was_open else self._before_id
            put_on("#sheet-title", ring=self.by_keyboard)
        elif was_open and not sheet_id:
            _restore(self._opener_id, ring=self.by_keyboard)
        elif self.by_keyboard:
            self._lead_on()

    def _lead_on(self) -> None:
        focused = document.activeElement
        if not focused or focused.matches("body"):
            _restore(self._before_id)
            focused = document.activeElement
        if focused.matches(_IDLE):
            put_on(*_NEXT_TO_DO)
        elif focused.closest("#board, .tray") and not self._could_confirm:
            put_on(_PRIMARY, *([_SPOT] if focused.closest(".tray") else []))


def put_on(*selectors: str, ring: bool = True) -> None:
    """Focus the first of these that exists."""
    _focus(next(filter(None, map(document.querySelector, selectors)), None), ring)


def put_on_id(element_id: str, ring: bool = True) -> bool:
    element = document.getElementById(element_id) if element_id else None
    _focus(element, ring)
    return bool(element)


def _restore(element_id: str, ring: bool = True) -> None:
    if not put_on_id(element_id, ring):
        put_on(*_NEXT_TO_DO, ring=ring)


def _focus(element: Any, ring: bool) -> None:
    """Left to itself, a browser shows a ring to those who have only used their fingers."""
    if element:
        element.focus(preventScroll=True, focusVisible=ring)
