"""This device's preferences, and the secret that its dice and cards come from."""

import json
import os
from collections.abc import Callable
from typing import Any

from chasebox.table.store.storage import Store

SETTINGS_KEY = "chasebox:settings"
SECRET_KEY = "chasebox:secret"

#: How long everything takes, against normal.
PACES = {"slow": 1.6, "normal": 1.0, "fast": 0.5, "instant": 0.0}

_DEFAULTS: dict[str, Any] = {
    "theme": "auto",
    "language": "auto",
    "speed": "normal",
    "sound": True,
    "aloud": False,
    "auto_roll": False,
    "gentle": False,
    "danger": False,
    "hints": True,
    "tutor": False,
    "typing": False,
    "own_name": "",  # in games by link
    "ios_hint": True,
    "taught": [],  # the games whose tutorial was taken or turned down
    "positions": {},  # the position editor's drafts, oldest first
    "lessons": {},  # by game, the lesson that its tutorial has reached
    "seated": [],  # the names of those who played last
    "last_game": "",  # that set-up started
    "setups": {},  # by game, the set-up screen as it was left
}


class Settings:
    def __init__(self, store: Store, has_voice: Callable[[], bool] = lambda: False) -> None:
        self.has_voice = has_voice  # without one, "aloud" is not offered
        self._store = store
        self.reload()

    def reload(self) -> None:
        stored = self._store.get_json(SETTINGS_KEY)
        self._values: dict[str, Any] = stored if isinstance(stored, dict) else {}

    def __getitem__(self, name: str) -> Any:
        value, default = self._values.get(name), _DEFAULTS[name]
        return value if isinstance(value, type(default)) else default

    def __setitem__(self, name: str, value: Any) -> None:
        self.reload()  # another tab may have changed another
        self._values[name] = value
        self._store.write(SETTINGS_KEY, json.dumps(self._values))

    @property
    def pace(self) -> float:
        return PACES.get(self["speed"], 1.0)

    def mark_taught(self, game_id: str) -> None:
        if game_id not in self["taught"]:
            self["taught"] = [*self["taught"], game_id]

    @property
    def secret(self) -> str:
        secret = self._store.get(SECRET_KEY)
        if not secret:
            secret = os.urandom(16).hex()
            self._store.write(SECRET_KEY, secret)
        return secret
