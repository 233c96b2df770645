"""Models of each format. Never write them again: later versions must open them as they are."""

import json
from pathlib import Path

import pytest

from engine.training.model_file import load_model, save_model

FOLDER = Path(__file__).parent


def expected(format):
    return json.loads((FOLDER / format / "expected.json").read_text("utf-8"))


@pytest.mark.parametrize(
    "path", sorted(FOLDER.glob("format-*/*.cmodel")), ids=lambda path: path.parent.name + path.stem
)
def test_an_old_model_gives_its_old_predictions(path, tmp_path):
    old = expected(path.parent.name)
    for number, text in enumerate(old["texts"]):
        (tmp_path / f"{number}.txt").write_text(text, "utf-8")
    predictions = load_model(path).classify([tmp_path])
    for prediction, chances in zip(predictions, old["probabilities"][path.name], strict=True):
        found = {one.label: one.probability for one in (*prediction.suggestions, *prediction.subjects)}
        assert found == pytest.approx(chances, abs=1e-3)


def test_an_old_corpus_model_keeps_its_results():
    kept = load_model(FOLDER / "format-1" / "recommended.cmodel")
    assert (kept.evaluation.metrics.accuracy, len(kept.examples)) == (expected("format-1")["accuracy"], 18)


def test_an_old_model_is_saved_again_without_its_documents(tmp_path):
    save_model(load_model(FOLDER / "format-1" / "recommended.cmodel"), tmp_path / "model")
    ensemble = load_model(tmp_path / "model").ensemble
    assert (list(ensemble.members[0]), ensemble.vocabulary.frequencies.min()) == (["weights"], 2)
