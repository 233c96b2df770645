import math
import subprocess
import sys

import pytest

from engine.errors import InvalidInput
from engine.training.method import Method
from engine.training.presets import PRESETS


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"classifiers": ("oracle",)}, "no “oracle”"),
        ({"classifiers": ("meaning",)}, "no “meaning”"),
        ({"voter": "lottery"}, "no “lottery”"),
        ({"select": "best"}, "no “best”"),
        ({"classifiers": ()}, "at least one"),
        ({"classifiers": ("svm", "svm")}, "twice"),
        ({"voter": "none"}, "need a voter"),
        ({"classifiers": ("svm",), "voter": "none", "semantic": True}, "need a voter"),
        ({"classifiers": ("ef-mnb",), "select": "ig"}, "its own words"),
        ({"features": 100}, "needs a selector"),
        *(({"select": "ig", "features": count}, "whole number from 1") for count in (0, -5, 2.5, 10**30, "9")),
        *(({name: rounds}, "rounds") for name in ("bagging", "boosting") for rounds in (-1, 101, 1.5)),
        ({"bagging": 2, "boosting": 2}, "together"),
        *(({"seed": seed}, "seed") for seed in (-1, 2**32, None)),
        ({"weights": (1, 1, 1)}, "Only the weighted voter"),
        ({"voter": "weighted", "weights": (1, 1)}, "needs 3 weights"),
        ({"voter": "weighted", "weights": (1, 1, 1), "semantic": True}, "needs 4 weights"),
        *(({"voter": "weighted", "weights": (0, weight, 0)}, "Each weight") for weight in (0, -1, math.nan, math.inf)),
    ],
)
def test_what_makes_no_sense_is_explained(options, cause):
    with pytest.raises(InvalidInput, match=cause):
        Method(**{"classifiers": ("ridge", "knn", "svm")} | options).check()


def test_the_presets_are_distinct_and_make_sense():
    assert [preset.method.problem() for preset in PRESETS.values()] == [None] * len(PRESETS)
    assert len({preset.method for preset in PRESETS.values()}) == len(PRESETS)


def test_listing_the_methods_imports_no_mathematics():
    code = "import sys, engine.training.presets; sys.exit('numpy' in sys.modules)"
    assert subprocess.run([sys.executable, "-c", code]).returncode == 0
