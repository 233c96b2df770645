"""What a folder would give as a corpus, and a first guess at what its subfolders mean."""

import re
from collections import Counter
from dataclasses import dataclass
from pathlib import Path

from engine.corpus.classes import ClassSettings
from engine.corpus.names import label_of, name_of

_DATED = re.compile(
    r"(?<![0-9.])(19|20)[0-9]{2}(?![0-9])|^(19|20)[0-9]{4}([0-9]{2})?$|[0-9一二三四五六七八九十][年月]"
    r"|^[0-9 ._-]*(january|february|march|april|may|june|july|august|september|october|november|december|q[1-4])$",
    re.IGNORECASE,
)
_CONTAINER = re.compile(r"^(box|folder|batch|disc|disk|cd|scans?|vol|volume|part|盒|卷)[ ._-]*[0-9]+$", re.IGNORECASE)
_PLAIN_SHARE = 0.8  # of the files, that lie directly in a subfolder when those are plainly the classes


@dataclass(frozen=True)
class Arrangement:
    in_place: bool
    level: int  # of the folders that give the classes; 0 for none
    download: bool = False  # files that are only online


@dataclass(frozen=True)
class FolderPreview:
    folder: Path
    file_counts: dict[str, int]  # by subfolder, not counting those below; "" is the folder itself
    opened_before: bool
    read_only: bool
    online_only: int  # files
    online_bytes: int

    @property
    def total(self) -> int:
        return sum(self.file_counts.values())

    @property
    def levels(self) -> int:
        return max((path.count("/") + 1 for path in self.file_counts if path), default=0)

    def classes_at(self, level: int) -> dict[str | None, int]:
        """The number of files in each class by name, and then under None those without one, if there are any."""
        settings, counts = ClassSettings.of({"in_place": level}), Counter[str]()
        for path, count in self.file_counts.items():
            counts[label_of(settings.first_folder(path), 1) or ""] += count
        unlabelled = counts.pop("", 0)
        classes: dict[str | None, int] = dict(sorted(counts.items()))
        return classes | {None: unlabelled} if unlabelled else classes

    def allows_moving(self, level: int) -> bool:
        """Whether the corpus can be arranged by folders when those at this level are the classes."""
        return not self.read_only and level == min(self.levels, 1)

    def proposal(self) -> Arrangement:
        """Files are moved only where the subfolders are plainly the classes, since staying in place harms nothing."""
        level = next((level for level in range(1, self.levels + 1) if self._may_be_classes(level)), 0)
        filed = {path: count for path, count in self.file_counts.items() if path}
        direct = sum(count for path, count in filed.items() if "/" not in path)
        is_plain = level == 1 and direct >= _PLAIN_SHARE * sum(filed.values()) and 2 * direct >= self.total
        return Arrangement(self.read_only or not is_plain, level)

    def _may_be_classes(self, level: int) -> bool:
        """Not if there is only one folder at that level, or most are named for a time or a box."""
        names = {name_of(path) for path in self.file_counts if path and path.count("/") + 1 == level}
        others = sum(bool(_DATED.search(name) or _CONTAINER.match(name)) for name in names)
        return len(names) > 1 and 2 * others < len(names)
