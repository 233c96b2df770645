"""Models written by the first version. Never write them again: later versions must open them as they are."""

import json
from pathlib import Path

import pytest

from engine.training.model_file import load_model

FOLDER = Path(__file__).parent / "format-1"
EXPECTED = json.loads((FOLDER / "expected.json").read_text("utf-8"))


@pytest.mark.parametrize("name", EXPECTED["probabilities"])
def test_an_old_model_gives_its_old_predictions(name, tmp_path):
    for number, text in enumerate(EXPECTED["texts"]):
        (tmp_path / f"{number}.txt").write_text(text, "utf-8")
    predictions = load_model(FOLDER / name).classify([tmp_path])
    for prediction, expected in zip(predictions, EXPECTED["probabilities"][name], strict=True):
        assert {found.label: found.probability for found in prediction.suggestions} == pytest.approx(expected, abs=1e-3)


def test_an_old_corpus_model_keeps_its_results():
    kept = load_model(FOLDER / "recommended.cmodel")
    assert (kept.evaluation.metrics.accuracy, len(kept.examples)) == (EXPECTED["accuracy"], 18)
