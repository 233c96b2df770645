"""The migration of a model file from format 1. The model then gives the answers that it always gave."""

from typing import Any

import numpy as np
from scipy.sparse import csr_array

from engine.training.ensemble import small_classes
from engine.training.method import Method


def upgraded(content: dict[str, Any]) -> dict[str, Any]:
    class_count, evaluation = len(content["classes"]), content.get("evaluation")
    tested = evaluation["truth"] if evaluation else np.zeros(0, np.intp)
    content["taxonomy"] = {"scheme": content["scheme"], "parents": {}, "code": ""}
    # Format 1 does not say which words the examples of a small class share, so none is taken to be shared.
    content["redaction"] = {
        "small": small_classes(Method.from_json(content["method"]), tested, class_count),
        "repeated": csr_array((len(content["vocabulary"]["terms"]), class_count), dtype=np.float32),
    }
    if evaluation:
        best = evaluation["answers"].pop("final")[:, None]
        evaluation["answers"] |= {"labels": best, "values": np.ones(best.shape, np.float32)}
    return content
