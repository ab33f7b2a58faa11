"""How long a day is, in seconds."""

from chasebox.table.store.library import DAY

__all__ = ["DAY"]
