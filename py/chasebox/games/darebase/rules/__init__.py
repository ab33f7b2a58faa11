"""The rules of DareBase. Nothing here draws."""

from chasebox.games.darebase.rules.game import DareBase, DareBase3, DareBaseWithHouseRules

__all__ = ["VERSIONS", "DareBase", "DareBaseWithHouseRules"]

VERSIONS = (DareBase(), DareBaseWithHouseRules(), DareBase3())
