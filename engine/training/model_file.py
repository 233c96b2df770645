"""A model as the content of a model file; docs/model-format.md describes it."""

from collections.abc import Iterable
from dataclasses import replace
from pathlib import Path
from typing import Any

import numpy as np
from scipy.sparse import csr_array

from engine.errors import Conflict
from engine.features.counts import Counts
from engine.features.segmenters import SEGMENTERS
from engine.messages import Message
from engine.progress import SILENT, Progress
from engine.schemes.numbers import SCHEMES
from engine.training.archive import is_archive, read_archive, write_archive
from engine.training.format_1 import upgraded
from engine.training.model import Model
from engine.training.serialising import from_plain, to_plain


def save_model(
    model: Model,
    path: Path | str,
    progress: Progress = SILENT,
    sources: Iterable[Path] = (),
    *,
    with_examples: bool = False,
) -> None:
    """Write a model for use elsewhere. It may replace an earlier model, but no other file, and none of `sources`."""
    path = Path(path)
    if path.is_file() and path.stat().st_size and not is_archive(path):
        raise Conflict(Message("{name} exists and is not a model. Choose another name.", name=path.name))
    content = _unordered(to_plain(model.for_others(with_examples, progress)))
    write_archive(path, {"model": content}, progress, sources, packed=True)


def keep_model(model: Model, path: Path, progress: Progress) -> None:
    """Write the corpus's own model, with its evaluation."""
    write_archive(path, {"model": to_plain(model)}, progress)


def load_model(path: Path | str) -> Model:
    with read_archive(Path(path)) as content:
        model: Model = from_plain(Model, upgraded(content) if content["version"] == 1 else content["model"])
        _check(model)
        return model


def _unordered(value: Any) -> Any:
    """A sparse row lists a document's words in the order of its text, which must not leave the corpus."""
    if isinstance(value, dict):
        return {name: _unordered(part) for name, part in value.items()}
    if isinstance(value, list):
        return [_unordered(part) for part in value]
    return value.sorted_indices() if isinstance(value, csr_array) else value


def _check(model: Model) -> None:
    """Classify one made-up text. That shows whether the parts fit, and leaves the model warm for the first real one."""
    text = model.text_settings
    known = text.segmenter in SEGMENTERS and text.version in (1, 2) and model.taxonomy.scheme in SCHEMES
    if model.method.problem() or not known or (model.meaning_model is not None) != model.method.semantic:
        raise ValueError(model.method)
    if bool(model.classifier) != bool(model.sure_rule) or bool(model.evaluation) != (model.examples is not None):
        raise ValueError(model.classes)
    terms = [*model.vocabulary.terms[:1], "a new word"]
    counts = Counts(csr_array(np.ones((1, len(terms)), np.float32)), terms, np.zeros((1, 1), np.int32))
    if model.method.semantic:
        counts = replace(counts, embeddings=np.zeros((1, _embedding_width(model)), np.float32))
    with np.errstate(all="ignore"):
        [prediction] = model.predict_counts(counts)
        if model.ensemble and model.ensemble.probabilities(counts).shape != (1, len(model.classes)):
            raise ValueError(model.classes)
    chances = [one.probability for one in (*prediction.suggestions, *prediction.subjects)]
    if not np.isfinite([*chances, model.sureness.share]).all():
        raise ValueError(prediction)


def _embedding_width(model: Model) -> int:
    if model.ensemble:
        return len(model.ensemble.members[-1]["weights"]) - 1
    ranker = model.numbers or model.subjects
    assert ranker and ranker.shortlister.label_embeddings is not None
    return int(ranker.shortlister.label_embeddings.shape[1])
