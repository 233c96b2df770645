"""The table of classes that a choice of scheme and depth would give."""

from typing import NamedTuple

from gui.language import tr
from gui.models.table import Column, TableModel


class ClassSize(NamedTuple):
    label: str
    caption: str
    size: int
    share: float  # of the largest class


def class_sizes(classes: dict[str, int], captions: dict[str, str]) -> list[ClassSize]:
    largest = max([1, *classes.values()])
    return [ClassSize(label, captions.get(label, ""), size, size / largest) for label, size in classes.items()]


def class_size_model() -> TableModel[ClassSize]:
    return TableModel[ClassSize](
        [
            Column(tr("Class"), lambda row: f"{row.label}  {row.caption}".rstrip()),
            Column(tr("Documents"), lambda row: f"{row.size:,}", bar=lambda row: row.share, width=26),
        ]
    )
