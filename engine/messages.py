"""Sentences for people, kept apart from their data so that the window can translate them."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from functools import reduce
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
        text, data = translate(self.template), dict(self.data)
        for name, value in self.data.items():
            if isinstance(value, Message):
                data[name] = value.render(translate)
                if data[name][:1].isdigit():  # Chinese sets a figure apart, and the template cannot foresee one
                    text = re.sub(rf"(?<=[一-鿿])(?={{{name}}})", " ", text)
        return _Plurals().format(text, **data)

    def __str__(self) -> str:
        return self.render(str)


def joined(*sentences: Message | str | None) -> Message:
    """Put sentences one after another, as the language does it: Chinese takes no space. Empty ones are left out."""
    first, *others = [sentence for sentence in sentences if sentence] or [""]
    start = first if isinstance(first, Message) else Message("{name}", name=first)
    return reduce(lambda text, sentence: Message("{text} {sentence}", text=text, sentence=sentence), others, start)
