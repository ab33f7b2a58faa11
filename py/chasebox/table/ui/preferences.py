"""Settings that hold for every game."""

from collections.abc import Mapping

from chasebox.core.words import phrase, tr, tr_in
from chasebox.draw.markup import Child, h
from chasebox.table.store.settings import Settings
from chasebox.table.ui.controls import button, row, segments, select, switch
from chasebox.table.ui.helps import helps
from chasebox.table.ui.icons import icon
from chasebox.table.ui.sheet import Sheet


class Preferences(Sheet):
    title = phrase("Settings")

    def __init__(self, settings: Settings, languages: Mapping[str, str]) -> None:
        self._settings, self._languages = settings, languages

    def body(self) -> Child:
        options = {"auto": tr("As the device"), **self._languages}
        language = select(tr("Language"), "language", options, self._settings["language"])
        return (
            h("label", icon("language"), h("span", tr("Language")), language, class_="labelled"),
            h("div", helps(self._settings)),
            preferences(self._settings),
            row(button(tr("About Chasebox"), "about", "info")),
        )


def preferences(settings: Settings) -> Child:
    speeds = {
        "slow": tr("Slow"),
        "normal": tr_in("speed", "Normal"),
        "fast": tr("Fast"),
        "instant": tr("Instant"),
    }
    themes = {"auto": tr("As the device"), "light": tr("Light"), "dark": tr("Dark")}
    return (
        h(
            "div",
            switch(tr("Sound"), "toggle:sound", settings["sound"], "note"),
            switch(
                tr("Type moves and show notation"),
                "toggle:typing:setting",
                settings["typing"],
                "keyboard",
            ),
        ),
        segments(tr("Speed"), "set:speed", speeds, settings["speed"]),
        segments(tr("Theme"), "set:theme", themes, settings["theme"]),
    )
