"""A command asks no questions, so it replaces only a file that Classmark wrote and that nobody has changed since."""

from argparse import ArgumentParser
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import TYPE_CHECKING

from engine.errors import Conflict
from engine.messages import Message

if TYPE_CHECKING:
    from engine.corpus.corpus import Corpus


def add_overwrite_option(parser: ArgumentParser) -> None:
    parser.add_argument("--overwrite", action="store_true", help="replace a file that Classmark did not write")


@contextmanager
def replacing(corpus: "Corpus", path: Path, overwrite: bool) -> Iterator[None]:
    """Refuse `path` unless it may be replaced, and afterwards remember what the block wrote there."""
    from engine.records.sources import fingerprint, refuse_source

    refuse_source(corpus, path)
    written = corpus.store_folder / "written.txt"
    if path.is_file() and not overwrite:
        known = written.read_text("ascii", "replace").splitlines() if written.exists() else []
        if (mark := fingerprint(path)) not in known and not mark.startswith("0:"):  # scripts make empty files to fill
            message = Message(
                "{name} exists, and Classmark did not write it from this corpus, or it has been changed since. "
                "Choose another name, or add --overwrite.",
                name=path.name,
            )
            raise Conflict(message)
    yield
    with suppress(OSError), written.open("a", encoding="ascii") as file:  # the export itself has succeeded
        print(fingerprint(path), file=file)
