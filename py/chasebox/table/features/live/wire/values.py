"""Named tuples as JSON, and back. Reading follows the annotations, so only those types are made."""

from collections.abc import Iterable
from enum import Enum
from functools import cache
from types import NoneType, UnionType
from typing import Any, NamedTuple, get_args, get_origin, get_type_hints

#: A state's variant never crosses: each device reads its own from the tags.
_VARIANT = "variant"


class MalformedError(ValueError):
    """Data that is not what its reader expects."""


def require(condition: object) -> None:
    if not condition:
        raise MalformedError


def plain(value: Any) -> Any:
    """A named tuple becomes a list that begins with its type's name."""
    if isinstance(value, Enum):
        return value.name
    if not isinstance(value, tuple):
        return value
    if not hasattr(value, "_fields"):
        return [plain(item) for item in value]
    fields = zip(value._fields, value, strict=True)
    return [type(value).__name__, *(plain(item) for name, item in fields if name != _VARIANT)]


class Reader(NamedTuple):
    """Each method raises MalformedError."""

    largest: int  # number
    longest: int  # text, list or mapping
    variant: object = None

    def one_of(self, kinds: Iterable[type], data: Any) -> Any:
        require(isinstance(data, list) and data)
        kind = next((kind for kind in kinds if kind.__name__ == data[0]), None)
        if kind is None:
            raise MalformedError
        hints = _hints(kind)
        sent = [name for name in hints if name != _VARIANT]
        require(len(data) == 1 + len(sent))
        fields = {n: self.read(hints[n], item) for n, item in zip(sent, data[1:], strict=True)}
        return kind(**fields, **({_VARIANT: self.variant} if _VARIANT in hints else {}))

    def read(self, kind: Any, data: Any) -> Any:
        """A field of type Any stays as it came, for a reader that knows more."""
        if kind is Any:
            return data
        if kind in (int, str, bool, NoneType):
            require(type(data) is kind)
            require(kind is not int or 0 <= data <= self.largest)
            require(kind is not str or (len(data) <= self.longest and _is_text(data)))
            return data
        origin, inner = get_origin(kind), get_args(kind)
        if origin is UnionType:
            return self._first_that_fits(inner, data)
        if origin is tuple:
            require(isinstance(data, list) and len(data) <= self.longest)
            return tuple(self.read(inner[0], item) for item in data)
        if origin is dict:
            require(isinstance(data, dict) and len(data) <= self.longest)
            return {self.read(inner[0], k): self.read(inner[1], v) for k, v in data.items()}
        if issubclass(kind, Enum):
            require(isinstance(data, str) and data in kind.__members__)
            return kind[data]
        return self.one_of([kind], data)

    def _first_that_fits(self, kinds: Iterable[Any], data: Any) -> Any:
        for kind in kinds:
            try:
                return self.read(kind, data)
            except MalformedError:
                continue
        raise MalformedError


@cache
def _hints(kind: type) -> dict[str, Any]:
    return get_type_hints(kind)


def _is_text(text: str) -> bool:
    """JSON can spell half a surrogate pair."""
    return text.isascii() or text == text.encode(errors="replace").decode()
