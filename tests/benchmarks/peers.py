"""Classmark beside a scikit-learn script and cleanlab, on any corpus of plain text.

    python -m tests.benchmarks.peers accuracy CORPUS...
    python -m tests.benchmarks.peers errors CORPUS... [--errors similar|random|real] [--seed N]

CORPUS holds a folder for each class, or train/ and test/ that each do. It is only read. Without test/, 30% of each
class is set aside. `errors` misfiles a tenth of the documents, and needs `pip install cleanlab`. With `--errors real`
it plants none, and reads CORPUS/truth.tsv: on each line a file's path within train/, a tab, and its right class.

Each side runs as a new process with nothing cached, and times are wall-clock seconds.
"""

import json
import os
import shutil
import subprocess
import sys
import time
from argparse import ArgumentParser, RawDescriptionHelpFormatter
from math import ceil
from pathlib import Path
from statistics import geometric_mean
from tempfile import TemporaryDirectory

import numpy as np
from sklearn.metrics import average_precision_score
from sklearn.metrics.pairwise import cosine_similarity

from tests.benchmarks.datasets import print_table
from tests.benchmarks.peer_scripts import files_of, tfidf, tokenised
from tests.benchmarks.scale import COMMAND as CLASSMARK

PEER = [sys.executable, "-m", "tests.benchmarks.peer_scripts"]
TEST_SHARE, ERROR_RATE, RECALL = 0.3, 0.1, 0.8


def run(scratch, *command):
    """Return each line of the command's output as JSON, and its seconds."""
    start = time.perf_counter()
    environment = os.environ | {"XDG_CACHE_HOME": str(scratch)}
    done = subprocess.run(list(map(str, command)), capture_output=True, env=environment)
    if done.returncode:
        sys.exit(done.stderr.decode(errors="replace"))
    return list(map(json.loads, done.stdout.splitlines())), time.perf_counter() - start


def copy_of_examples(corpus, scratch):
    examples = corpus / "train" if (corpus / "train").is_dir() else corpus
    return shutil.copytree(examples, scratch / "train", ignore=shutil.ignore_patterns(".*"))


def move(path, folder):
    folder.mkdir(parents=True, exist_ok=True)
    return path.rename(folder / (f"{path.parent.name}-{path.name}" if (folder / path.name).exists() else path.name))


def accuracy(corpus, scratch, options):
    train, test = copy_of_examples(corpus, scratch), corpus / "test"
    if not (test.is_dir() and (corpus / "train").is_dir()):
        test, random = scratch / "test", np.random.default_rng(options.seed)
        for folder in sorted(filter(Path.is_dir, train.iterdir())):
            paths = sorted(filter(Path.is_file, folder.iterdir()))
            for path in random.permutation(paths)[: int(TEST_SHARE * len(paths))]:
                move(path, test / folder.name)
    [theirs], their_seconds = run(scratch, *PEER, "svm", train, test)
    [ours], our_seconds = run(scratch, *CLASSMARK, "evaluate", train, "--test", test, "--json")
    cells = {
        "Accuracy": f"{theirs['accuracy']:.1%} → {ours['accuracy']:.1%}",
        "Macro F1": f"{theirs['macro_f1']:.1%} → {ours['macro_f1']:.1%}",
    }
    return cells, (1 - theirs["accuracy"], 1 - ours["accuracy"]), (their_seconds, our_seconds)


def plant_errors(folder, kind, seed):
    """Move a tenth of the files into any other class, or into one of the two nearest, and return their new ids."""
    paths, random = files_of(folder), np.random.default_rng(seed)
    classes, y = np.unique([path.parent.name for path in paths], return_inverse=True)
    X = tfidf().fit_transform(tokenised(paths))
    similarity = cosine_similarity(np.vstack([np.asarray(X[y == label].mean(axis=0)) for label in range(len(classes))]))
    planted = set()
    for row in random.permutation(len(paths))[: int(ERROR_RATE * len(paths))]:
        others = [label for label in np.argsort(-similarity[y[row]]) if label != y[row]]
        target = classes[random.choice(others[:2] if kind == "similar" else others)]
        planted.add(move(paths[row], folder / target).relative_to(folder).as_posix())
    return planted


def known_errors(corpus):
    lines = (line.split("\t") for line in (corpus / "truth.tsv").read_text("utf-8").splitlines())
    return {name for name, label in lines if not name.startswith(f"{label}/")}


def ranking_quality(ranking, wrong):
    """Return the rightly filed documents read before 80% of the errors are found, and the average precision."""
    is_error = np.array([name in wrong for name in ranking] + [True] * len(wrong.difference(ranking)))
    last = np.flatnonzero(is_error)[ceil(RECALL * len(wrong)) - 1]
    return int((~is_error[:last]).sum()), average_precision_score(is_error, -np.arange(len(is_error)))


def errors(corpus, scratch, options):
    folder = copy_of_examples(corpus, scratch)
    wrong = known_errors(corpus) if options.errors == "real" else plant_errors(folder, options.errors, options.seed)
    [rankings], their_seconds = run(scratch, *PEER, "cleanlab", folder)
    suspects, our_seconds = run(scratch, *CLASSMARK, "audit", folder, "--all", "--json")
    their_waste, their_precision = min(ranking_quality(ranking, wrong) for ranking in rankings)  # its better one
    our_waste, our_precision = ranking_quality([suspect["id"] for suspect in suspects], wrong)
    cells = {
        "Errors": f"{len(wrong):,}",
        "Wasted": f"{their_waste:,} → {our_waste:,}",
        "Average precision": f"{their_precision:.2f} → {our_precision:.2f}",
    }
    return cells, (their_waste, our_waste), (their_seconds, our_seconds)


def main():
    jobs = {"accuracy": (accuracy, "Error ratio"), "errors": (errors, "Wasted, as a ratio")}
    parser = ArgumentParser(description=__doc__, formatter_class=RawDescriptionHelpFormatter)
    parser.add_argument("job", choices=list(jobs))
    parser.add_argument("corpora", nargs="+", type=Path, metavar="CORPUS")
    parser.add_argument("--errors", choices=["similar", "random", "real"], default="similar")
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    (job, ratio_name), rows, ratios, speedups = jobs[options.job], [], [], []
    for corpus in options.corpora:
        with TemporaryDirectory() as scratch:
            cells, (theirs, ours), (their_seconds, our_seconds) = job(corpus, Path(scratch), options)
        ratio = f"{ours / theirs:.2f}" if theirs else ""
        rows.append([corpus.name, *cells.values(), ratio, f"{their_seconds:.1f} → {our_seconds:.1f}"])
        ratios += [ours / theirs] if ours and theirs else []  # a zero would decide the geometric mean alone
        speedups.append(their_seconds / our_seconds)
    mean_ratio = f"{geometric_mean(ratios):.2f}" if ratios else ""
    rows.append(["Geometric mean", *[""] * len(cells), mean_ratio, f"{geometric_mean(speedups):.1f} times as fast"])
    print("Each cell is the peer → Classmark.\n")
    print_table(["Corpus", *cells, ratio_name, "Seconds"], rows)


if __name__ == "__main__":
    main()
