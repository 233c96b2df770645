"""A model as the content of a model file; docs/model-format.md describes it."""

from collections.abc import Iterable
from dataclasses import asdict
from datetime import datetime
from pathlib import Path
from typing import Any

import numpy as np
from scipy.sparse import csr_array

from engine.errors import Conflict
from engine.evaluation.confidence import Confidence
from engine.evaluation.familiarity import Familiarity
from engine.features.counts import Counts
from engine.features.examples import Texts
from engine.features.segmenters import SEGMENTERS
from engine.features.vocabulary import Vocabulary
from engine.features.words import TextSettings
from engine.messages import Message
from engine.progress import SILENT, Progress
from engine.schemes.numbers import SCHEMES
from engine.training.archive import is_archive, read_archive, write_archive
from engine.training.learning import Learned
from engine.training.method import MODEL_SUFFIX, Method
from engine.training.model import Model


def save_model(model: Model, path: Path | str, progress: Progress = SILENT, sources: Iterable[Path] = ()) -> None:
    """It may replace an earlier model, but no other file, and none of `sources`."""
    path = Path(path)
    if path.exists() and path.suffix != MODEL_SUFFIX and not is_archive(path):
        raise Conflict(Message("{name} exists and is not a model. Choose another name.", name=path.name))
    write_archive(
        path, model_content(model) | {"members": _unordered(model.learned.members)}, progress, sources, packed=True
    )


def _unordered(value: Any) -> Any:
    """A sparse row lists a document's words in the order of its text, which must not leave the corpus."""
    if isinstance(value, dict):
        return {name: _unordered(it) for name, it in value.items()}
    if isinstance(value, list):
        return [_unordered(it) for it in value]
    return value.sorted_indices() if isinstance(value, csr_array) else value


def load_model(path: Path | str) -> Model:
    with read_archive(Path(path)) as content:
        return model_from(content)


def model_content(model: Model) -> dict[str, Any]:
    learned, vocabulary, text = model.learned, model.learned.vocabulary, model.text_settings
    return {
        "trained": model.trained.isoformat(),
        "method": asdict(learned.method),
        "classes": learned.classes,
        "text": asdict(text) | {"stop_words": sorted(text.stop_words), "keep_headers": model.keep_headers},
        "scheme": model.scheme,
        "meaning_model": model.meaning_model,
        "promise": model.promise,
        "vocabulary": {
            "terms": vocabulary.terms,
            "frequencies": vocabulary.frequencies,
            "document_count": vocabulary.document_count,
            "complete": vocabulary.complete,
        },
        "members": learned.members,
        "voter": learned.voter,
        "confidence": vars(learned.confidence),
        "familiarity": vars(learned.familiarity) | {"common": sorted(learned.familiarity.common)},
    }


def model_from(content: dict[str, Any]) -> Model:
    """Raises if the content is no model that works."""
    method, text, familiarity = Method.from_json(content["method"]), content["text"], content["familiarity"]
    learned = Learned(
        method,
        _texts(content["classes"]),
        Vocabulary(**content["vocabulary"] | {"terms": _texts(content["vocabulary"]["terms"])}),
        content["members"],
        content["voter"],
        Confidence(**content["confidence"]),
        Familiarity(
            frozenset(familiarity["common"]),
            float(familiarity["fewest_words"]),
            float(familiarity["least_common_share"]),
        ),
    )
    settings = TextSettings(tuple(_texts(text["user_words"])), frozenset(text["stop_words"]), text["segmenter"])
    if method.problem() or settings.segmenter not in SEGMENTERS or content["scheme"] not in SCHEMES:
        raise ValueError(method)
    if not isinstance(content["meaning_model"], str if method.semantic else type(None)):
        raise TypeError(content["meaning_model"])
    trained, promise = datetime.fromisoformat(content["trained"]), float(content["promise"])
    model = Model(
        learned, settings, bool(text["keep_headers"]), content["scheme"], content["meaning_model"], promise, trained
    )
    _try_out(model)
    return model


def _texts(values: list[Any]) -> list[str]:
    if not (isinstance(values, list) and set(map(type, values)) <= {str}):
        raise TypeError(values)
    return values


def _try_out(model: Model) -> None:
    """Classify one made-up text. That shows whether the parts fit, and leaves the model warm for the first real one."""
    learned = model.learned
    terms = [*learned.vocabulary.terms[:1], "a new word"]
    counts = Counts(csr_array(np.ones((1, len(terms)), np.float32)), terms, np.zeros((1, 1), np.int32))
    meaning = np.zeros((1, len(learned.members[-1]["weights"]) - 1), np.float32) if learned.method.semantic else None
    with np.errstate(all="ignore"):
        probabilities = learned.probabilities(Texts(counts, meaning))
    if (
        probabilities.shape != (1, len(learned.classes))
        or not np.isfinite([*probabilities[0], model.sureness.share]).all()
    ):
        raise ValueError(probabilities)
