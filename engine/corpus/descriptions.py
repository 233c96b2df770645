"""A change in words. The catalogue stores only a kind and its details, so the history follows the language."""

from collections.abc import Callable, Mapping
from typing import Any

from engine.messages import Message

_SENTENCES: dict[str, Callable[..., Message]] = {
    "move": lambda what, label: Message("Move {what} to “{label}”", what=_subject(what), label=str(label)),
    "unlabel": lambda what: Message("Remove the class of {what}", what=_subject(what)),
    "relabel": lambda what: Message("Change the classes of {what}", what=_subject(what)),
    "confirm": lambda what: Message("Confirm the class of {what}", what=_subject(what)),
    "exclude": lambda what: Message("Leave {what} out of training", what=_subject(what)),
    "include": lambda what: Message("Use {what} for training again", what=_subject(what)),
    "add-files": lambda what: Message("Add {what}", what=_subject(what)),
    "file": lambda what, label: Message("File {what} under “{label}”", what=_subject(what), label=str(label)),
    "file-apart": lambda what: Message("File {what} under their classes", what=_subject(what)),
    "add-class": lambda name: Message("Add the class “{name}”", name=str(name)),
    "rename-class": lambda old, new: Message("Rename the class “{old}” to “{new}”", old=str(old), new=str(new)),
    "merge-classes": lambda sources, target: Message(
        "Merge “{sources}” into “{target}”", sources="”, “".join(sources), target=str(target)
    ),
    "import": lambda count, source: Message(
        "Import {count:# record|# records} from “{source}”", count=int(count), source=str(source)
    ),
    "scheme": lambda: Message("Change the scheme, depth or captions"),
    "revert": lambda kind, details: Message("Revert: {change}", change=describe(kind, details)),
    "revert-part": lambda what: Message("Revert a decision on {what}", what=_subject(what)),
}


def describe(kind: str, details: Mapping[str, Any]) -> Message:
    return _SENTENCES[kind](**details)


def _subject(what: str | int) -> Message:
    """One document by its name, or several by their number."""
    if isinstance(what, str):
        return Message("“{name}”", name=what)
    return Message("{count:# document|# documents}", count=int(what))
