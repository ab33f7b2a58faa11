"""The rules of Dine and Dash. Nothing here draws."""

from chasebox.games.dine_and_dash.rules.game import (
    DineAndDash,
    DineAndDash3,
    DineAndDashWithHouseRules,
)

__all__ = ["VERSIONS", "DineAndDash"]

VERSIONS = (DineAndDash(), DineAndDashWithHouseRules(), DineAndDash3())
