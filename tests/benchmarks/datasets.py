"""Public corpora as datasets, and the figures of a method on them. The corpora are only read."""

import shutil
import tempfile
import time
from dataclasses import dataclass
from pathlib import Path

import numpy as np

from engine.contents.incoming import read_incoming
from engine.evaluation.metrics import measure
from engine.features.words import TextSettings
from engine.progress import SILENT
from engine.training.dataset import Dataset
from engine.training.fitting import fit_predictor
from engine.workspace import Workspace


def learning_set(folders, classes=None, keep_headers=False):
    """What Classmark would learn from, were the class folders in `folders` put together as one corpus."""
    with tempfile.TemporaryDirectory() as corpus:
        for number, folder in enumerate(folders):
            for file in folder.glob("*/*"):
                if classes is None or file.parent.name in classes:
                    (Path(corpus) / file.parent.name).mkdir(exist_ok=True)
                    shutil.copyfile(file, Path(corpus) / file.parent.name / f"{number}-{file.name}")
        with Workspace.open(corpus) as workspace:
            if keep_headers:
                workspace.corpus.set_setting("keep_headers", True)
            return workspace.training.dataset()


def split_of(corpus, classes=None):
    """The train and test folders of a corpus. Test documents of other classes than those learned are left out."""
    learned = learning_set([corpus / "train"], classes)
    folders = [folder for name in learned.classes if (folder := corpus / "test" / name).is_dir()]
    incoming = read_incoming(folders, TextSettings(), whole=True)
    labels = np.array([learned.classes.index(item.path.parent.name) for item in incoming.items])
    return learned, Dataset(incoming.counts, labels, learned.classes)


@dataclass(frozen=True)
class Figures:
    accuracy: float  # per cent
    macro_f1: float
    learning: float  # CPU seconds
    classifying: float


def figures(method, learned, tested, progress=SILENT):
    start = time.process_time()
    answer = fit_predictor(method, learned, progress)
    middle = time.process_time()
    metrics = measure(tested.labels, answer(tested.counts).final, tested.classes)
    return Figures(100 * metrics.accuracy, 100 * metrics.macro_f1, middle - start, time.process_time() - middle)


def print_table(header, rows):
    for row in (header, ["---"] * len(header), *rows):
        print("|", " | ".join(f"{cell:.1f}" if isinstance(cell, float) else str(cell) for cell in row), "|")
    print(flush=True)
