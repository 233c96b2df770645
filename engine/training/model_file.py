"""A model as the content of a model file; docs/model-format.md describes it."""

from collections.abc import Iterable
from dataclasses import asdict, replace
from datetime import datetime
from pathlib import Path
from typing import Any

import numpy as np
from scipy.sparse import csr_array

from engine.classifiers.redaction import Redaction
from engine.errors import Conflict
from engine.evaluation.calibration import Calibration
from engine.evaluation.familiarity import Familiarity
from engine.evaluation.validation import Kind, Validation
from engine.features.counts import Counts
from engine.features.segmenters import SEGMENTERS
from engine.features.vocabulary import Vocabulary
from engine.features.words import TextSettings
from engine.messages import Message
from engine.progress import SILENT, Progress
from engine.schemes.taxonomy import Taxonomy
from engine.scores import TopK
from engine.training.archive import is_archive, read_archive, write_archive
from engine.training.ensemble import Ensemble
from engine.training.evaluation import Answers, Evaluation
from engine.training.format_1 import upgraded
from engine.training.method import Method
from engine.training.model import Model


def save_model(model: Model, path: Path | str, progress: Progress = SILENT, sources: Iterable[Path] = ()) -> None:
    """Write a model for use elsewhere. It may replace an earlier model, but no other file, and none of `sources`."""
    path = Path(path)
    if path.is_file() and path.stat().st_size and not is_archive(path):
        raise Conflict(Message("{name} exists and is not a model. Choose another name.", name=path.name))
    content = _content(replace(model, evaluation=None))
    write_archive(path, _unordered(content), progress, sources, packed=True)


def keep_model(model: Model, path: Path, progress: Progress) -> None:
    """Write the corpus's own model, with its evaluation."""
    write_archive(path, _content(model), progress)


def load_model(path: Path | str) -> Model:
    with read_archive(Path(path)) as content:
        model = _model_from(upgraded(content) if content["version"] == 1 else content)
        _try_out(model)
        return model


def _unordered(value: Any) -> Any:
    """A sparse row lists a document's words in the order of its text, which must not leave the corpus."""
    if isinstance(value, dict):
        return {name: _unordered(part) for name, part in value.items()}
    if isinstance(value, list):
        return [_unordered(part) for part in value]
    return value.sorted_indices() if isinstance(value, csr_array) else value


def _content(model: Model) -> dict[str, Any]:
    ensemble, text = model.ensemble, model.text_settings
    vocabulary, redaction = ensemble.vocabulary, ensemble.redaction
    content: dict[str, Any] = {
        "trained": model.trained.isoformat(),
        "method": asdict(ensemble.method),
        "classes": ensemble.classes,
        "text": asdict(text) | {"stop_words": sorted(text.stop_words), "keep_headers": model.keep_headers},
        "taxonomy": model.taxonomy.as_json(),
        "meaning_model": model.meaning_model,
        "promise": model.promise,
        "vocabulary": {name: getattr(vocabulary, name) for name in Vocabulary.__dataclass_fields__},
        "members": ensemble.members,
        "voter": ensemble.voter,
        "confidence": vars(ensemble.calibration),
        "familiarity": vars(ensemble.familiarity) | {"common": sorted(ensemble.familiarity.common)},
        "redaction": redaction and {"small": redaction.small, "repeated": redaction.repeated},
    }
    if model.evaluation:
        content |= {"evaluation": _evaluation_content(model.evaluation), "examples": model.examples}
    return content


def _evaluation_content(found: Evaluation) -> dict[str, Any]:
    folder = found.validation.folder
    return {name: getattr(found, name) for name in ("classes", "truth", "keys", "paths", "copies")} | {
        "validation": asdict(found.validation) | {"folder": folder and str(folder)},
        "answers": vars(found.answers.ranked) | {"members": found.answers.members},
    }


def _model_from(content: dict[str, Any]) -> Model:
    method, text, familiarity = Method.from_json(content["method"]), content["text"], content["familiarity"]
    vocabulary = Vocabulary(**content["vocabulary"] | {"terms": _strings(content["vocabulary"]["terms"])})
    ensemble = Ensemble(
        method,
        _strings(content["classes"]),
        vocabulary,
        content["members"],
        content["voter"],
        Calibration(**content["confidence"]),
        Familiarity(
            frozenset(familiarity["common"]),
            float(familiarity["fewest_words"]),
            float(familiarity["least_common_share"]),
        ),
        content["redaction"] and Redaction(vocabulary, **content["redaction"]),
    )
    settings = TextSettings(
        tuple(_strings(text["user_words"])), frozenset(text["stop_words"]), text["segmenter"], text.get("version", 1)
    )
    if method.problem() or settings.segmenter not in SEGMENTERS or settings.version not in (1, 2):
        raise ValueError(method)
    if not isinstance(content["meaning_model"], str if method.semantic else type(None)):
        raise TypeError(content["meaning_model"])
    model = Model(
        ensemble,
        settings,
        bool(text["keep_headers"]),
        Taxonomy.from_json(content["taxonomy"]),
        content["meaning_model"],
        float(content["promise"]),
        datetime.fromisoformat(content["trained"]),
    )
    if "evaluation" not in content:
        return model
    evaluation = _evaluation_from(content["evaluation"], method)
    return replace(model, evaluation=evaluation, examples=content["examples"].reshape(-1, 2))


def _evaluation_from(stored: dict[str, Any], method: Method) -> Evaluation:
    how, answers = stored["validation"], stored["answers"]
    parts: dict[str, Any] = {
        "validation": Validation(Kind(how["kind"]), how["folds"], how["share"], how["folder"] and Path(how["folder"])),
        "answers": Answers(TopK(answers["labels"], answers["values"]), answers["members"]),
        "paths": tuple(stored["paths"]),
    }
    return Evaluation(method, **stored | parts)


def _strings(values: list[Any]) -> list[str]:
    if not (isinstance(values, list) and set(map(type, values)) <= {str}):
        raise TypeError(values)
    return values


def _try_out(model: Model) -> None:
    """Classify one made-up text. That shows whether the parts fit, and leaves the model warm for the first real one."""
    ensemble = model.ensemble
    terms = [*ensemble.vocabulary.terms[:1], "a new word"]
    width = len(ensemble.members[-1]["weights"]) - 1 if ensemble.method.semantic else 0
    matrix, embeddings = csr_array(np.ones((1, len(terms)), np.float32)), np.zeros((1, width), np.float32)
    with np.errstate(all="ignore"):
        probabilities = ensemble.probabilities(Counts(matrix, terms, np.zeros((1, 1), np.int32), embeddings))
    figures = [*probabilities[0], model.sureness.share]
    if probabilities.shape != (1, len(ensemble.classes)) or not np.isfinite(figures).all():
        raise ValueError(probabilities)
