"""The migration of a model file from format 1. The model then gives the answers that it always gave."""

from typing import Any

import numpy as np
from scipy.sparse import csr_array

from engine.training.ensemble import small_classes
from engine.training.method import Method


def upgraded(old: dict[str, Any]) -> dict[str, Any]:
    """Return the `model` of format 2."""
    method, class_count, evaluation = old["method"], len(old["classes"]), old.get("evaluation")
    tested, correct = evaluation["truth"] if evaluation else np.zeros(0, np.intp), old["confidence"]["correct"]
    keep_headers = old["text"].pop("keep_headers")
    if evaluation:
        best = evaluation["answers"].pop("final")[:, None]
        evaluation["answers"]["ranked"] = {"labels": best, "values": np.ones(best.shape, np.float32)}
        evaluation["method"] = method
    # Format 1 does not say which words the examples of a small class share, so none is taken to be shared.
    small = {
        "flags": small_classes(Method.from_json(method), tested, class_count),
        "repeated": csr_array((len(old["vocabulary"]["terms"]), class_count), dtype=np.float32),
    }
    return {name: old.get(name) for name in ("method", "meaning_model", "promise", "trained", "examples")} | {
        "text_settings": {"version": 1} | old["text"],
        "keep_headers": keep_headers,
        "taxonomy": {"scheme": old["scheme"]},
        "example_count": len(old["examples"]) if evaluation else old["vocabulary"]["document_count"],
        "accuracy": float(correct.mean()),
        "ensemble": {name: old[name] for name in ("method", "classes", "vocabulary", "members", "voter")}
        | {"small_classes": small},
        "sure_rule": {
            "calibration": old["confidence"],
            "familiarity": old["familiarity"],
            "needs_agreement": False,
            "novelty": None,
            "branches": None,
        },
        "evaluation": evaluation,
    }
