"""A file is written whole or not at all, and never over a file that it was made from."""

import secrets
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import BinaryIO

from engine.errors import Conflict, StorageFailure
from engine.messages import Message


def refuse_replacing(path: Path, sources: Iterable[Path]) -> None:
    if path.exists() and any(source.exists() and path.samefile(source) for source in sources):
        raise Conflict(Message("{name} is the source of this export. Choose another name.", name=path.name))


@contextmanager
def written_whole(path: Path, sources: Iterable[Path] = ()) -> Iterator[BinaryIO]:
    """Yield a file that takes the place of `path` only when the block ends well."""
    draft = path.parent / f".{secrets.token_hex(8)}.part"
    try:
        refuse_replacing(path, sources)
        with draft.open("xb") as file:
            yield file
        draft.replace(path)
    except OSError as error:
        raise StorageFailure(
            Message(
                "{name} could not be written ({cause}). Close it in other programs, or choose another folder.",
                name=path.name,
                cause=error.strerror or str(error),
            )
        ) from error
    finally:
        with suppress(OSError):
            draft.unlink()
