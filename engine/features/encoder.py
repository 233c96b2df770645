"""Runs a sentence-embedding model: tokens in, the mean of the token vectors out."""

import os
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from engine.errors import UnusableModel
from engine.messages import Message
from engine.progress import Progress

_TOKENS = 128  # what the default model was trained on
_PHASE = Message("Working out what the documents mean")


class Encoder:
    """Texts go through one at a time, several at once on threads.

    An 8-bit model scales its activations by the whole batch, so a batch would make a text's vector depend on its
    neighbours. Single texts also need no padding.
    """

    def __init__(self, model: Path, tokenizer: Path) -> None:
        import onnxruntime
        from tokenizers import Tokenizer, Truncation

        onnxruntime.disable_telemetry_events()  # older Windows builds ignore the variable that `engine` sets
        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = 1
        options.log_severity_level = 4
        try:
            described = Tokenizer.from_file(tokenizer)
            described.padding, described.truncation = None, Truncation(max_length=_TOKENS)
            self._tokenizer = described.compile()
            self._session = onnxruntime.InferenceSession(str(model), options, providers=["CPUExecutionProvider"])
            self._inputs = [given.name for given in self._session.get_inputs()]
            self._width = len(self._vector("a"))
        except Exception as error:  # both libraries raise plain Exceptions
            raise UnusableModel(
                Message(
                    "The meaning model in {folder} is damaged or of another kind. Download or choose it again.",
                    folder=str(tokenizer.parent),
                )
            ) from error

    def encode(self, texts: list[str], progress: Progress) -> NDArray[np.float32]:
        vectors = np.zeros((len(texts), self._width), np.float32)
        rows = [row for row, text in enumerate(texts) if text]
        threads = ThreadPoolExecutor(os.cpu_count())
        try:
            for row, vector in zip(rows, threads.map(self._vector, filter(None, texts)), strict=True):
                vectors[row] = vector
                progress.step(_PHASE, row + 1, len(texts))
        finally:
            threads.shutdown(cancel_futures=True)
        return vectors

    def _vector(self, text: str) -> NDArray[np.float32]:
        ids = np.array([self._tokenizer.encode(text).ids], np.int64)
        inputs = {"input_ids": ids, "attention_mask": np.ones_like(ids), "token_type_ids": np.zeros_like(ids)}
        output = self._session.run(None, {name: inputs[name] for name in self._inputs})[0][0]
        vector: NDArray[np.float32] = output.mean(axis=0) if output.ndim == 2 else output  # some models pool themselves
        return vector / max(np.linalg.norm(vector), np.float32(1e-12))
