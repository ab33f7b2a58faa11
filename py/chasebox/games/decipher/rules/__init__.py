"""The rules of Decipher. Nothing here draws."""

from chasebox.games.decipher.rules.game import Decipher, Decipher3, DecipherWithHouseRules

__all__ = ["VERSIONS", "Decipher"]

VERSIONS = (Decipher(), DecipherWithHouseRules(), Decipher3())
