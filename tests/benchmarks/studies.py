"""The three published studies, run again with Classmark's own code.

python -m tests.benchmarks.studies CORPORA MATRIX [--only voters|ef-mnb|gain]

CORPORA holds mini-newsgroups, mini-newsgroups-raw, reuters and fudan-small, each with train/<class>/ and most with
test/<class>/. MATRIX is Deng Cai's Reuters-21578 count matrix (a .mat file). It prints Markdown tables, and fails if
a figure is below what is expected of it. Times are CPU seconds to learn and classify.
"""

import argparse
import sys
from collections import Counter
from importlib import import_module
from pathlib import Path

import numpy as np
from scipy.io import loadmat
from scipy.sparse import csr_array

from engine.evaluation.splits import held_out
from engine.features.counts import Counts
from engine.training.dataset import Dataset
from engine.training.method import DEFAULT_ROUNDS, RECOMMENDED, Method
from tests.benchmarks.datasets import figures, learning_set, print_table, split_of

MEMBERS = ("bernoulli-nb", "multinomial-nb", "centroid")  # MVC, MMC and S_VSM
SIX_CLASSES = ("计算机", "军事", "教育", "经济", "政治", "体育")
RIVALS = ("pca-knn", "lda-svm", "ihs-svm")


def five_splits(dataset, share):
    return [tuple(map(dataset.take, held_out(dataset.labels, share, seed))) for seed in range(5)]


def macro_f1s(method, splits):
    return np.array([figures(method, *split).macro_f1 for split in splits])


def mean_and_error(values):
    return f"{values.mean():.1f} ± {values.std(ddof=1) / np.sqrt(len(values)):.1f}"


def voters(corpora, matrix):
    methods = {name: Method((name,), "none") for name in MEMBERS}
    methods |= {name: Method(MEMBERS, name) for name in ("majority", "precision", "recall", "f1", "stacked")}
    methods["weighted 0.5, 0.3, 0.2"] = Method(MEMBERS, "weighted", weights=(0.5, 0.3, 0.2))
    for wrapper in ("bagging", "boosting"):
        methods |= {f"{name}, {wrapper}": Method((name,), "none", **{wrapper: DEFAULT_ROUNDS}) for name in MEMBERS}
    methods["recommended"] = RECOMMENDED
    own = split_of(corpora / "mini-newsgroups")
    raw = [
        five_splits(learning_set([corpora / "mini-newsgroups-raw/train"], None, keep), 0.3) for keep in (False, True)
    ]
    rows = [
        (name, figures(method, *own).macro_f1, *(mean_and_error(macro_f1s(method, splits)) for splits in raw))
        for name, method in methods.items()
    ]
    print_table(("Macro F1", "mini-newsgroups", "raw, headers dropped", "raw, headers kept"), rows)
    return []


def matrix_splits(path, class_count):
    """The largest classes, on the matrix's own split and on a random one of the study's sizes."""
    stored = loadmat(path)
    matrix, labels = csr_array(stored["fea"], dtype=np.float32), stored["gnd"].ravel().astype(np.intp) - 1
    ranks = np.argsort(np.argsort(-np.bincount(labels), kind="stable"))[labels]
    counts = Counts(matrix, list(map(str, range(matrix.shape[1]))), np.full((len(labels), 1), -1, np.int32))
    everything = Dataset(counts, ranks, list(map(str, range(class_count))))
    own = [stored[name].ravel().astype(np.intp) - 1 for name in ("trainIdx", "testIdx")]
    random = np.split(np.random.default_rng(0).permutation(len(labels)), [4994])
    for name, sides in (("own", own), ("random", random)):
        yield name, [everything.take(rows[ranks[rows] < class_count]) for rows in sides]


def ef_mnb(corpora, matrix):
    rows, found = [], {}
    for class_count in (10, 20):
        for name, split in matrix_splits(matrix, class_count):
            for count in (100, 400, 1000, 2000):
                methods = [Method(("ef-mnb",), "none", features=count)]
                methods += [Method((rival,), "none", "ig", count) for rival in RIVALS]
                results = [figures(method, *split) for method in methods]
                found[class_count, name, count] = results[0].accuracy
                cells = (f"{result.accuracy:.2f} ({result.learning + result.classifying:.2f} s)" for result in results)
                rows.append((class_count, name, count, *cells))
    print_table(("Classes", "Split", "Features", "ef-mnb", *RIVALS), rows)
    sizes = Counter(file.parent.name for file in (corpora / "reuters").glob("*/*/*"))
    text = split_of(corpora / "reuters", dict(sizes.most_common(10)))
    return [
        ("ef-mnb, matrix, ten classes", found[10, "own", 1000], 95.46),
        ("ef-mnb, matrix, twenty classes", found[20, "own", 400], 90.51),
        ("ef-mnb, raw text, ten classes", figures(Method(("ef-mnb",), "none", features=1000), *text).accuracy, 94.5),
    ]


def gain(corpora, matrix):
    splits = five_splits(learning_set([corpora / "fudan-small" / side for side in ("train", "test")], SIX_CLASSES), 0.4)
    found = {
        count: [macro_f1s(Method(("knn",), "none", name, count), splits) for name in ("ig", "improved-ig")]
        for count in (100, 300, 1000, 3000)
    }
    rows = [(count, plain.mean(), new.mean(), mean_and_error(new - plain)) for count, (plain, new) in found.items()]
    print_table(("Terms", "ig", "improved-ig", "Gain in macro F1"), rows)
    return [("improved-ig, gain at 1,000 terms", np.diff(found[1000], axis=0).mean(), 1.0)]


def main():
    studies = {"voters": voters, "ef-mnb": ef_mnb, "gain": gain}
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("corpora", type=Path)
    parser.add_argument("matrix", type=Path)
    parser.add_argument("--only", choices=list(studies))
    options = parser.parse_args()
    import_module("sklearn.svm")  # or the first method to need it would pay for it
    chosen = [study for name, study in studies.items() if options.only in (None, name)]
    checks = [check for study in chosen for check in study(options.corpora, options.matrix)]
    print_table(("Figure", "Ours", "Expected"), [(name, f"{ours:.2f}", f"{least:.2f}") for name, ours, least in checks])
    if missed := [name for name, ours, least in checks if ours < least]:
        sys.exit(f"Below what is expected: {'; '.join(missed)}")


if __name__ == "__main__":
    main()
