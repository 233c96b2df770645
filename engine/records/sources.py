"""The user's own files, which no export may replace."""

from pathlib import Path

from engine.corpus.corpus import Corpus
from engine.corpus.digests import digest_of_file
from engine.errors import Conflict
from engine.messages import Message
from engine.records import origins

_SETTING = "source_files"


def fingerprint(path: Path) -> str:
    """Return the size and digest of a file, by which it is known wherever it moves. Empty if it cannot be read."""
    try:
        return f"{path.stat().st_size}:{digest_of_file(path)}"
    except OSError:
        return ""


def remembering(corpus: Corpus, path: Path) -> dict[str, object]:
    """Return the setting that records `path` as a file that the corpus was made from."""
    return {_SETTING: {**corpus.setting(_SETTING, {}), str(path.resolve()): fingerprint(path)}}


def refuse_source(corpus: Corpus, path: Path) -> None:
    """Raise Conflict if `path` is in the corpus, or was imported into it, even if it has been moved since."""
    if not path.is_file():
        return
    target = path.resolve()
    marks: dict[str, str] = corpus.setting(_SETTING, {})
    paths = [Path(name) for name in (*marks, *(origin.path for origin in origins.origins(corpus).values()))]
    if (
        any(folder.samefile(corpus.folder) for folder in target.parents)
        # One that is gone from its place may have been both moved and edited, so its name has to do.
        or any(target.samefile(known) if known.exists() else known.name == target.name for known in paths)
        or (
            any(mark.startswith(f"{target.stat().st_size}:") for mark in marks.values())
            and fingerprint(target) in marks.values()
        )
    ):
        raise Conflict(Message("{name} is the source of this export. Choose another name.", name=path.name))
