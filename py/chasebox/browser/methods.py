"""Calling the methods of JavaScript objects at half the cost."""

from typing import Any

import js


def unbound(js_class: Any, name: str) -> Any:
    """A method as a function of its object. Looking it up would make a proxy for each call."""
    return js.Function.prototype.call.bind(getattr(js_class.prototype, name))
