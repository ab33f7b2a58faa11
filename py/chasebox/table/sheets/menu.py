"""The game's menu."""

from chasebox.draw.markup import Child, h
from chasebox.table import turns
from chasebox.table.sheets import GameSheet
from chasebox.table.sheets.preferences import preferences
from chasebox.table.widgets import button, link, switch


class Menu(GameSheet):
    title = "More"

    def body(self) -> Child:
        game, presenter = self.play.game, self.play.sight.presenter
        chosen = game.save.options or []
        dice = presenter.uses_dice
        places = h(
            "div",
            button("All moves", "sheet:log", "text", id="menu-log"),
            link("Replay", f"replay/{game.key}", "play"),
            button("Position as text", "sheet:position", "text"),
            [
                button(p.label, f"panel:{p.id}", "chart", id=f"menu-{p.id}")
                for p in presenter.panels
            ],
            button("Are the dice fair?", "sheet:fairness", "dice") if dice else None,
            link("Tutorial", f"learn/{game.match.listing.id}", "learn"),
            class_="menu-grid",
        )
        switches = h(
            "div",
            switch("Show the danger on each square", "toggle:danger", self.app.settings["danger"]),
            [switch(o.label, f"option:{o.id}", o.id in chosen) for o in presenter.options],
            switch("Real dice", "real-dice", turns.uses_real_dice(game.match)) if dice else None,
        )
        return places, switches, preferences(self.app.settings)

    def on_option(self, option: str) -> None:
        self.play.store(options=sorted({*(self.play.game.save.options or ())} ^ {option}))

    def on_real_dice(self, _: str) -> None:
        match = self.play.game.match
        match.set_tag("Dice", "screen" if turns.uses_real_dice(match) else "real")
        if self.play.store():
            self.play.jumped()
