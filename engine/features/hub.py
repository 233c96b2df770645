"""Fetches a model's files from Hugging Face. This is the only code in Classmark that opens a network connection."""

import threading
from collections.abc import Iterator, Mapping
from contextlib import closing, suppress
from pathlib import Path
from queue import Empty, Full, Queue

from engine.errors import ClassmarkError
from engine.messages import Message
from engine.progress import Progress

_PHASE = Message("Downloading the meaning model (MB)")
_PATIENCE = 60  # seconds without a byte

Chunk = tuple[bytes, int]  # with the size of the whole file, or 0


def fetch(model: str, targets: Mapping[str, Path], progress: Progress) -> None:
    """`targets` says where each of the model's files goes. HF_ENDPOINT and proxy settings are honoured."""
    from huggingface_hub import hf_hub_url

    for name, target in targets.items():
        progress.step(_PHASE)
        with target.open("wb") as file, closing(_Transfer(hf_hub_url(model, name))) as transfer:
            for data, size in transfer.chunks(progress):
                file.write(data)
                progress.step(_PHASE, file.tell() // 10**6, size // 10**6)


class _Transfer:
    """Waits for the network on a thread, so that a stalled download can still be cancelled at once."""

    def __init__(self, url: str) -> None:
        self._arrived: Queue[Chunk | Exception | None] = Queue(64)
        self._closed = False
        threading.Thread(target=self._receive, args=(url,), daemon=True).start()

    def close(self) -> None:
        self._closed = True

    def chunks(self, progress: Progress) -> Iterator[Chunk]:
        while True:
            progress.check()
            try:
                chunk = self._arrived.get(timeout=0.1)
            except Empty:
                continue
            if chunk is None:
                return
            if isinstance(chunk, ClassmarkError):
                raise chunk
            if isinstance(chunk, Exception):
                raise ClassmarkError(
                    Message(
                        "The model could not be downloaded ({cause}). "
                        "Check the internet connection, or choose a folder that holds a copy of the model.",
                        cause=str(chunk).partition("\n")[0] or type(chunk).__name__,
                    )
                ) from chunk
            yield chunk

    def _receive(self, url: str) -> None:
        from huggingface_hub import get_session

        try:
            with get_session().stream("GET", url, follow_redirects=True, timeout=_PATIENCE) as response:
                if not response.is_success:
                    refusal = Message(
                        "The server would not give the model (HTTP {code}). Your network may block Hugging Face. "
                        "Try again later, or choose a folder that holds a copy of the model.",
                        code=response.status_code,
                    )
                    raise ClassmarkError(refusal)
                size = int(response.headers.get("content-length", 0))
                for data in response.iter_bytes():
                    if not self._hand_over((data, size)):
                        return
        except Exception as error:  # the kinds depend on which HTTP library this version of huggingface_hub uses
            self._hand_over(error)
        else:
            self._hand_over(None)

    def _hand_over(self, chunk: Chunk | Exception | None) -> bool:
        while not self._closed:
            with suppress(Full):
                self._arrived.put(chunk, timeout=0.1)
                return True
        return False
