"""Made-up records with class numbers and subjects."""

import csv
from itertools import product

import numpy as np

from engine.cli.main import main
from tests.engine.learning.synthetic import TERMS

NUMBERS = [f"{a}{b}{c}.{d}{e}" for a, b, c, d, e in product("356", "12", "145", "27", "123456")]
NODES = sorted({number[:length] for number in NUMBERS for length in (1, 2, 3, 5, 6)})
TOPICS = [f"Topic {TERMS[1500 + number]}" for number in range(60)]


def record(random, id):
    """Each node has four words. The deeper the node, the fewer of them a record has."""
    number = NUMBERS[random.integers(len(NUMBERS))]
    words = [
        TERMS[4 * NODES.index(number[:length]) + random.integers(4)]
        for length, most in ((1, 5), (2, 4), (3, 3), (5, 2), (6, 2))
        for _ in range(random.integers(most - 1) + (length < 5) + (random.random() < 0.6))
    ]
    topics = random.choice(60, 2, replace=False)
    words += [TERMS[1580 + 2 * topic + random.integers(2)] for topic in topics for _ in range(2)]
    words += random.choice(TERMS[1330:1500], 6).tolist()
    title = " ".join(random.permutation(words))
    return {"Record ID": id, "Title": title, "Class": number, "Subjects": " | ".join(TOPICS[topic] for topic in topics)}


def write(path, rows, columns=("Record ID", "Title", "Class", "Subjects")):
    with path.open("w", encoding="utf-8", newline="") as file:
        table = csv.DictWriter(file, columns, extrasaction="ignore")
        table.writeheader()
        table.writerows(rows)
    return path


def records(count, seed):
    random = np.random.default_rng(seed)
    return [record(random, f"r{seed}-{number}") for number in range(count)]


def imported(folder, rows, *fields):
    fields = fields or ("--label-field", "Class", "--scheme", "ddc", "--subject-field", "Subjects")
    assert main(["import", str(folder / "corpus"), str(write(folder / "export.csv", rows)), *fields]) == 0
    return folder / "corpus"


def classify(model, folder, rows, top=5):
    return model.classify([write(folder / "batch.csv", rows, ("Record ID", "Title"))], top=top)
