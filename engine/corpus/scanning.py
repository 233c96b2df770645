"""What is in the folder now, and which known document each file is."""

import os
from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from engine.corpus import disk
from engine.corpus.documents import LabelState
from engine.corpus.names import name_of, parent_of, shown
from engine.corpus.rows import UNKNOWN_STAMP, Place, Row
from engine.messages import Message
from engine.progress import SILENT, Progress
from engine.readers.ignored import is_ignored

Fingerprint = Callable[[Sequence[str]], Sequence[str | None]]  # full paths to digests, or None where unreadable

_LOOKING = Message("Looking through the folder")
_LINK = Message("This is a link. Links are not followed; copy the file or folder itself into the corpus.")
_UNREADABLE = Message("This cannot be opened now. Check its drive and your permissions.")


@dataclass(frozen=True)
class PassedOver:
    id: str
    reason: Message


@dataclass
class Listing:
    """Paths are relative, with "/"."""

    files: dict[str, tuple[int, int]] = field(default_factory=dict)  # size and time
    folders: set[str] = field(default_factory=set)
    links: list[str] = field(default_factory=list)
    unreadable: list[str] = field(default_factory=list)

    @property
    def passed_over(self) -> list[PassedOver]:
        reasons = dict.fromkeys(self.links, _LINK) | dict.fromkeys(self.unreadable, _UNREADABLE)
        return [PassedOver(shown(path), reason) for path, reason in sorted(reasons.items())]

    def unseen(self, paths: Iterable[str]) -> set[str]:
        """Those paths of which the listing cannot say whether they are there."""
        blind = tuple(f"{path}/" for path in self.unreadable)
        return {path for path in paths if f"{path}/".startswith(blind)} if blind else set()


def list_folder(root: Path, progress: Progress = SILENT) -> Listing:
    listing = Listing()
    waiting = [""]
    with disk.explained(root):
        while waiting:
            folder = waiting.pop()
            try:
                with os.scandir(root / folder) as entries:
                    waiting += _list_entries(entries, f"{folder}/" if folder else "", listing, progress)
            except OSError:
                if not folder:
                    raise
                listing.unreadable.append(folder)
    return listing


def _list_entries(entries: Iterable[os.DirEntry[str]], prefix: str, listing: Listing, progress: Progress) -> list[str]:
    files, folders = listing.files, []
    for number, entry in enumerate(entries):
        if number % 500 == 0:
            progress.step(_LOOKING, len(files))
        if is_ignored(entry.name):
            continue
        path = prefix + entry.name
        try:
            status = entry.stat(follow_symlinks=False)
        except OSError:
            listing.unreadable.append(path)
            continue
        if entry.is_file(follow_symlinks=False):
            files[path] = (status.st_size, status.st_mtime_ns)
        elif disk.is_link(status):
            listing.links.append(path)
        elif entry.is_dir():
            folders.append(path)
    listing.folders.update(folders)
    return folders


def reconcile(root: Path, listing: Listing, rows: Iterable[Row], next_key: int, fingerprint: Fingerprint) -> list[Row]:
    """The rows that must be written for the catalogue to agree with the listing."""
    stamps = dict(listing.files)
    displaced: list[Row] = []  # edited, moved or deleted since the last scan
    missing: list[Row] = []
    for row in rows:
        if row.source is not None:
            continue
        if row.place is Place.MISSING:
            missing.append(row)
        elif row.place is Place.PRESENT:
            if stamps.get(row.id) == (row.size, row.modified):
                del stamps[row.id]
            else:
                displaced.append(row)
    unseen = listing.unseen(row.id for row in displaced) - stamps.keys()
    displaced = [row for row in displaced if row.id not in unseen]

    paths = sorted(stamps)
    digests = dict(zip(paths, fingerprint([f"{root}{os.sep}{path}" for path in paths]) if paths else (), strict=True))
    known = _recognise(digests, displaced, missing)
    changed = []
    for path, digest in digests.items():
        size, modified = stamps[path] if digest else UNKNOWN_STAMP
        if (old := known.get(path)) is None:
            changed.append(Row(next_key, path, LabelState.GIVEN, Place.PRESENT, digest or "", size, modified))
            next_key += 1
        elif (new := Row(old.key, path, old.state, Place.PRESENT, digest or old.digest, size, modified)) != old:
            changed.append(new)
    found = {row.key for row in known.values()}
    return changed + [row._replace(place=Place.MISSING) for row in displaced if row.key not in found]


def _recognise(digests: dict[str, str | None], displaced: list[Row], missing: list[Row]) -> dict[str, Row]:
    """Pair files with known documents, the surest evidence first."""
    known: dict[str, Row] = {}

    def pair(rows: list[Row], evidence: Callable[[str, str | None], Hashable]) -> None:
        used = {row.key for row in known.values()}
        candidates = defaultdict(list)
        for row in reversed(rows):
            if row.key not in used:
                candidates[evidence(row.id, row.digest)].append(row)
        if candidates:
            for path, digest in digests.items():
                if path not in known and (alike := candidates.get(evidence(path, digest))):
                    known[path] = alike.pop()

    def pair_by_content(rows: list[Row]) -> None:
        # Among copies of one text, the name and the folder tell which is which.
        pair(rows, lambda path, digest: (digest, path))
        pair(rows, lambda path, digest: (digest, name_of(path)))
        pair(rows, lambda path, digest: (digest, parent_of(path)))
        pair(rows, lambda path, digest: digest)

    once_read = [row for row in displaced if row.digest]
    pair_by_content(once_read)
    pair(once_read, lambda path, digest: path)  # edited in place
    pair_by_content([row for row in missing if row.digest])  # back from the bin or another drive
    pair(displaced, lambda path, digest: path)
    return known
