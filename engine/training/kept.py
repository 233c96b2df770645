"""The model that is kept with a corpus, with its evaluation and what it learned from, all in one file."""

from dataclasses import asdict, dataclass
from pathlib import Path
from typing import Any

from scipy.sparse import csr_array

from engine.arrays import Integers
from engine.classifiers.redaction import Redaction
from engine.evaluation.evaluation import Evaluation
from engine.evaluation.validation import Kind, Validation
from engine.progress import Progress
from engine.training.archive import read_archive, write_archive
from engine.training.learning import Answers
from engine.training.model import Model
from engine.training.model_file import model_content, model_from
from engine.training.sharing import small_classes


@dataclass(frozen=True, eq=False)
class Kept:
    model: Model
    evaluation: Evaluation
    examples: Integers  # n × 2: each example's key, and a checksum of its text and class
    redaction: Redaction


def keep(kept: Kept, path: Path, progress: Progress) -> None:
    found, folder = kept.evaluation, kept.evaluation.validation.folder
    evaluation = {
        "validation": asdict(found.validation) | {"folder": folder and str(folder)},
        "classes": found.classes,
        "truth": found.truth,
        "answers": vars(found.answers),
        "keys": found.keys,
        "paths": found.paths,
        "copies": found.copies,
    }
    write_archive(
        path,
        model_content(kept.model)
        | {
            "evaluation": evaluation,
            "examples": kept.examples,
            "redaction": {"small": kept.redaction.small, "repeated": kept.redaction.repeated},
        },
        progress,
    )


def load_kept(path: Path) -> Kept:
    with read_archive(path) as content:
        model = model_from(content)
        evaluation, learned = _evaluation_from(content["evaluation"], model), model.learned
        # Format 1 does not say which words the examples of a small class share, so none is taken to be shared.
        redaction = content.get("redaction") or {
            "small": small_classes(learned, evaluation.truth),
            "repeated": csr_array((len(learned.vocabulary.terms), len(learned.classes)), dtype="f4"),
        }
        return Kept(model, evaluation, content["examples"].reshape(-1, 2), Redaction(learned.vocabulary, **redaction))


def _evaluation_from(stored: dict[str, Any], model: Model) -> Evaluation:
    how = stored["validation"]
    validation = Validation(Kind(how["kind"]), how["folds"], how["share"], how["folder"] and Path(how["folder"]))
    parts: dict[str, Any] = {
        "validation": validation,
        "answers": Answers(**stored["answers"]),
        "paths": tuple(stored["paths"]),
    }
    return Evaluation(model.learned.method, **stored | parts)
