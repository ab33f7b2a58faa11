"""Switches for those who cannot read yet, or would rather be spared something."""

from typing import Any

from chasebox.core.words import tr
from chasebox.draw.markup import Child
from chasebox.draw.presenter import Presenter
from chasebox.table.store.settings import Settings
from chasebox.table.ui.controls import switch


def helps(settings: Settings, presenter: Presenter[Any, Any] | None = None) -> Child:
    """Those that concern one game, or else all."""
    offered = (
        ("aloud", tr("Read aloud"), "speaker", settings.has_voice()),
        ("auto_roll", tr("Roll for me"), "dice", presenter is None or presenter.is_rolled_by_hand),
        (
            "gentle",
            tr("Gentle words: carry, not swallow"),
            "heart",
            presenter is None or presenter.has_gentle_words,
        ),
    )
    return [
        switch(label, f"toggle:{name}", settings[name], symbol)
        for name, label, symbol, applies in offered
        if applies
    ]
