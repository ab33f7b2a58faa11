"""Settings that hold for every game."""

from chasebox.draw.markup import Child
from chasebox.table.parts import Sheet
from chasebox.table.settings import PACES, Settings
from chasebox.table.widgets import segments, switch

_THEMES = {"auto": "As the device", "light": "Light", "dark": "Dark"}


class Preferences(Sheet):
    title = "Settings"

    def body(self) -> Child:
        return preferences(self.app.settings)


def preferences(settings: Settings) -> Child:
    return (
        switch("Sound", "toggle:sound", settings["sound"]),
        segments("Speed", "set:speed", {s: s.capitalize() for s in PACES}, settings["speed"]),
        segments("Theme", "set:theme", _THEMES, settings["theme"]),
    )
