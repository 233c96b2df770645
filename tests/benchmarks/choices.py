"""The settings that the studies leave open, tried on 30% of each corpus's training folder. No test folder is read.

python -m tests.benchmarks.choices CORPUS...
"""

import sys
from pathlib import Path
from unittest.mock import patch

from engine.evaluation.splits import held_out
from engine.training.method import Method
from tests.benchmarks.datasets import figures, learning_set, print_table

CHOICES = (
    (Method(("ef-mnb",), "none"), "classifiers.ef_mnb.SMOOTHING", (0.01, 0.1, 1)),
    (Method(("pca-knn",), "none"), "classifiers.pca_knn.COMPONENTS", (50, 100, 200)),
    (Method(("pca-knn",), "none"), "classifiers.pca_knn.NEAR", (5, 10, 20)),
    (Method(("lda-svm",), "none"), "classifiers.lda_svm.TOPICS", (40, 80, 160)),
    (Method(("lda-svm",), "none"), "classifiers.topics.PASSES", (3, 6, 20)),
    (Method(("ihs-svm",), "none"), "classifiers.ihs_svm.WIDTH", (0.2, 1, 5, 50)),
    (Method(("knn",), "none", "mi"), "features.term_scores.FEWEST_HOLDERS", (1, 5, 10)),
    (Method(("knn",), "none", "odds-ratio"), "features.term_scores.FEWEST_HOLDERS", (1, 5, 10)),
)


def main(corpora):
    datasets = [learning_set([corpus / "train"]) for corpus in corpora]
    splits = [tuple(map(dataset.take, held_out(dataset.labels, 0.3, 0))) for dataset in datasets]
    rows = []
    for method, setting, values in CHOICES:
        for value in values:
            with patch(f"engine.{setting}", value):
                found = [figures(method, *split).accuracy for split in splits]
            name = method.classifiers[0] if method.select == "none" else method.select
            rows.append((name, f"{setting.rpartition('.')[2]} = {value}", *found, sum(found) / len(found)))
    print_table(("Method", "Setting", *(corpus.name for corpus in corpora), "Mean accuracy"), rows)


if __name__ == "__main__":
    main([Path(name) for name in sys.argv[1:]])
