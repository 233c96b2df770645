"""Sentences for people, kept apart from their data so that the window can translate them."""

from collections.abc import Callable
from dataclasses import dataclass
from string import Formatter
from typing import Any


class _Plurals(Formatter):
    def format_field(self, value: Any, format_spec: str) -> str:
        if "|" not in format_spec:
            return format(value, format_spec)
        one, many = format_spec.split("|")
        return (one if value == 1 else many).replace("#", f"{value:,}")


@dataclass(frozen=True, init=False)
class Message:
    """A literal English template and its data, which may hold further messages.

    The template is `str.format`'s, and `{count:# file|# files}` picks a plural.
    """

    template: str
    data: dict[str, Any]

    def __init__(self, template: str, /, **data: Any) -> None:
        object.__setattr__(self, "template", template)
        object.__setattr__(self, "data", data)

    def render(self, translate: Callable[[str], str]) -> str:
        data = {name: it.render(translate) if isinstance(it, Message) else it for name, it in self.data.items()}
        return _Plurals().format(translate(self.template), **data)

    def __str__(self) -> str:
        return self.render(str)
