"""Catalogues of any size, made up from a real one. Accuracy on them means nothing."""

import csv
import random
import re


def made_up(rows, count, abstract_words, seed=0):
    """Yield records that mix the words of a real one with those of its neighbours on the shelf.

    So no two are near-copies, and the words, numbers and subjects go on growing in number as a real catalogue's do.
    """
    generator, rows = random.Random(seed), sorted(rows, key=lambda row: row["Class"])
    for number in range(count):
        place = generator.randrange(len(rows))
        own, nearby = rows[place], generator.choices(rows[max(place - 20, 0) : place + 20], k=2)
        title, abstract = (
            [word for row in (own, own, *nearby) for word in row[name].split()] for name in ("Title", "Abstract")
        )
        rare = "".join(random.Random(int(10 ** generator.uniform(0, 7))).choices("etaoinshrdlucmfw", k=9))
        finer = generator.randrange(1, 10) if re.search(r"\.\d+$", own["Class"]) and generator.random() < 0.1 else ""
        yield (
            f"{seed}-{number}",
            " ".join([*generator.sample(title, min(len(title), 9)), rare]),
            " ".join(generator.sample(abstract, min(len(abstract), abstract_words))),
            f"{own['Class']}{finer}",
            own["Subjects"],
        )


def write_catalogue(path, records):
    with path.open("w", encoding="utf-8", newline="") as file:
        csv.writer(file).writerow(("Record ID", "Title", "Abstract", "Class", "Subjects"))
        csv.writer(file).writerows(records)
    return path


def write_inputs(folder, rows, count, abstract_words):
    """Write a catalogue, its export of a week later, a batch a twentieth of its size, 200 newcomers and one record."""

    def records(size, seed):
        return made_up(rows, size, abstract_words, seed)

    def a_week_later(number, id_, title, abstract, label, subjects):
        return id_, title, abstract, label if number % 100 else "001.9", subjects

    folder.mkdir(parents=True, exist_ok=True)
    (folder / "later").mkdir(exist_ok=True)
    write_catalogue(folder / "catalogue.csv", records(count, 0))
    write_catalogue(folder / "later/catalogue.csv", (a_week_later(n, *one) for n, one in enumerate(records(count, 0))))
    write_catalogue(folder / "dropped.csv", records(1, 1))
    write_catalogue(folder / "new.csv", records(200, 2))
    write_catalogue(folder / "batch.csv", ((*record[:3], "", "") for record in records(count // 20, 3)))
