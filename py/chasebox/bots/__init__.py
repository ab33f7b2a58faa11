"""Computer players. A game's strategy is imported only when it is first asked for a step."""

from chasebox.bots.analysis import Option, analyse
from chasebox.bots.levels import choose
from chasebox.bots.opponents import LEVELS, ladder
from chasebox.bots.settings import NoChoiceError, SettingError

__all__ = ["LEVELS", "NoChoiceError", "Option", "SettingError", "analyse", "choose", "ladder"]
