"""Dataclasses as JSON with arrays in it, and back. Each value that is read is checked against its field's type."""

from collections.abc import Mapping
from dataclasses import fields, is_dataclass
from datetime import datetime
from enum import Enum
from functools import cache
from pathlib import Path
from types import NoneType, UnionType
from typing import Any, Union, get_args, get_origin, get_type_hints


def to_plain(value: Any) -> Any:
    if is_dataclass(value):
        return {field.name: to_plain(getattr(value, field.name)) for field in fields(value) if field.init}
    match value:
        case Mapping():
            return {name: to_plain(part) for name, part in value.items()}
        case frozenset():
            return sorted(value)
        case list() | tuple() if not (value and isinstance(value[0], str)):
            return list(map(to_plain, value))
        case datetime() | Path():
            return str(value)
    return value


def from_plain(kind: Any, value: Any) -> Any:
    """Return a value of the annotated type, or raise an exception of any kind."""
    origin, arguments = get_origin(kind) or kind, get_args(kind)
    if alias := getattr(origin, "__value__", None):  # in later NumPy, NDArray is made by a `type` statement
        origin = get_origin(alias)
    if kind is Any or (is_dataclass(value) and type(value) is kind):
        return value
    if origin in (Union, UnionType):
        return None if value is None and NoneType in arguments else from_plain(arguments[0], value)
    if is_dataclass(origin):
        return kind(**{name: from_plain(_hints(kind)[name], part) for name, part in value.items()})
    if origin in (dict, Mapping):
        return {name: from_plain(arguments[1], part) for name, part in value.items()}
    if origin in (list, tuple, frozenset):
        if arguments[0] is str and set(map(type, _checked(value, list))) <= {str}:  # a vocabulary is long
            return origin(value)
        return origin(from_plain(arguments[0], part) for part in _checked(value, list))
    if origin is datetime:
        return datetime.fromisoformat(value)
    if origin is float:
        return float(_checked(value, int | float))
    return origin(value) if issubclass(origin, Enum | Path) else _checked(value, origin)


@cache
def _hints(kind: type) -> dict[str, Any]:
    return get_type_hints(kind)


def _checked(value: Any, kind: Any) -> Any:
    if not isinstance(value, kind):
        raise TypeError(value)
    return value
