"""The fingerprint by which a document is recognised after a move, and by which its text is cached."""

import hashlib
from collections.abc import Sequence
from pathlib import Path

_LENGTH = 32


def digest_of(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()[:_LENGTH]


def digest_of_file(path: Path) -> str:
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()[:_LENGTH]


def digest_files(paths: Sequence[str]) -> list[str | None]:
    """The plain fingerprint for `Corpus.scan`: None for a file that cannot be opened now."""
    return [_digest_if_readable(Path(path)) for path in paths]


def _digest_if_readable(path: Path) -> str | None:
    try:
        return digest_of_file(path)
    except OSError:
        return None
