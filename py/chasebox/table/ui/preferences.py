"""Settings that hold for every game."""

from typing import Any

from chasebox.core.words import phrase, tr, tr_in
from chasebox.draw.markup import Child, Node, h
from chasebox.draw.presenter import Presenter
from chasebox.table.ui.about import about
from chasebox.table.ui.actions import Action, Edit
from chasebox.table.ui.controls import button, link, row, segments, select, switch
from chasebox.table.ui.icons import icon
from chasebox.table.ui.services import Services
from chasebox.table.ui.sheet import Sheet


class Preferences(Sheet):
    title = phrase("Settings")

    def __init__(self, services: Services) -> None:
        self._services = services

    def body(self) -> Child:
        services = self._services
        options = {"auto": tr("As the device"), **services.host.languages()}
        choose = Edit("language", self._set_language)
        language = select(tr("Language"), choose, options, services.settings["language"])
        return (
            h("label", icon("language"), h("span", tr("Language")), language, class_="labelled"),
            h("div", helps(services)),
            preferences(services),
            row(
                link(tr("People"), "people", "people"),
                button(tr("About Chasebox"), services.shell.opening("about", about), "info"),
            ),
        )

    def _set_language(self, language: str) -> None:
        """A page has one language for as long as it runs."""
        services = self._services
        services.settings["language"] = language
        if services.store.has_unsaved:
            services.shell.notify(
                tr("The language cannot change while storage is full or blocked.")
            )
        else:
            services.host.reload()


def toggling(services: Services, name: str, control: str = "") -> Action:
    def toggle() -> None:
        services.shell.set_help(name, not services.shell.is_wanted(name))
        if name == "aloud":
            services.shell.hush()
            services.shell.say(tr("Read aloud"))

    return Action(control or f"toggle:{name}", toggle)


def setting_switch(services: Services, label: str, name: str, symbol: str = "") -> Node:
    return switch(label, toggling(services, name), services.shell.is_wanted(name), symbol)


def helps(services: Services, presenter: Presenter[Any, Any] | None = None) -> Child:
    """For those who cannot read yet, or would rather be spared something; of one game, or all."""
    offered = (
        ("aloud", tr("Read aloud"), "speaker", services.host.has_voice()),
        ("auto_roll", tr("Roll for me"), "dice", presenter is None or presenter.is_rolled_by_hand),
        (
            "gentle",
            tr("Gentle words: carry, not swallow"),
            "heart",
            presenter is None or presenter.has_gentle_words,
        ),
    )
    return [
        setting_switch(services, label, name, symbol)
        for name, label, symbol, applies in offered
        if applies
    ]


def preferences(services: Services) -> Child:
    settings = services.settings

    def choose(name: str, value: str) -> None:
        settings[name] = value
        services.host.set_theme(settings["theme"])

    speeds = {
        "slow": tr("Slow"),
        "normal": tr_in("speed", "Normal"),
        "fast": tr("Fast"),
        "instant": tr("Instant"),
    }
    themes = {"auto": tr("As the device"), "light": tr("Light"), "dark": tr("Dark")}
    typing = toggling(services, "typing", "toggle:typing:setting")
    return (
        h(
            "div",
            setting_switch(services, tr("Sound"), "sound", "note"),
            switch(tr("Type moves and show notation"), typing, settings["typing"], "keyboard"),
        ),
        segments(tr("Speed"), Edit("set:speed", choose, "speed"), speeds, settings["speed"]),
        segments(tr("Theme"), Edit("set:theme", choose, "theme"), themes, settings["theme"]),
    )
