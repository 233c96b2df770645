"""Lists the corpus's documents as keys, filtered, searched and sorted, for a view that fetches the rows it shows."""

import re
from array import array
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, Literal

from engine.corpus.documents import Document, LabelState
from engine.corpus.selection import Selection
from engine.progress import SILENT, Progress

if TYPE_CHECKING:
    from engine.workspace import Workspace

Order = Literal["name", "class", "status"]

_DIGITS = re.compile(r"\d+")
_MOST_SORTED_UNASKED = 50_000  # more stay in the order of their arrival, since sorting loads every record


@dataclass(frozen=True)
class Query:
    under: str | None = None  # a class, with those below it
    unlabelled: bool = False
    state: LabelState | None = None
    unreadable: bool = False
    text: str = ""  # to search for
    among: Sequence[int] | None = None  # only these keys, and by default in this order
    order: Order | None = None
    descending: bool = False


@dataclass(frozen=True)
class Listing:
    keys: Sequence[int]
    found: int | None  # how many the search, or `among`, gave before the filters; None without either


def list_documents(workspace: "Workspace", query: Query, progress: Progress = SILENT) -> Listing:
    corpus = workspace.corpus
    keys = corpus.keys(Selection(under=query.under, unlabelled=query.unlabelled, state=query.state))
    unreadable = {skipped.key: str(skipped.status) for skipped in workspace.contents.skipped()}
    if query.unreadable:
        keys = [key for key in keys if key in unreadable]
    found = workspace.search.find(query.text, progress) if query.text else query.among
    if found is not None:
        keys = list(filter(set(keys).__contains__, found))
    by_name = query.among is None and len(keys) <= _MOST_SORTED_UNASKED
    if order := query.order or ("name" if by_name else None):
        sort_keys: dict[Order, Callable[[Document], Any]] = {
            "name": lambda document: _natural(document.name),
            "class": lambda document: (document.full_label or "").casefold(),
            "status": lambda document: unreadable.get(document.key, document.state),
        }
        keys.sort(key=lambda key: sort_keys[order](corpus.document(key)), reverse=query.descending)
    return Listing(array("q", keys), None if found is None else len(found))


def _natural(name: str) -> bytes:
    """A sort key that puts 2 before 10. GB 18030 has the common characters by pinyin, and is quicker than collating."""
    return _DIGITS.sub(lambda digits: digits[0].zfill(12), name.casefold()).encode("gb18030", "replace")
