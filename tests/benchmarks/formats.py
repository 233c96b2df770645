"""Reading speed for each format, on one core and on all, and what Classmark adds to the library's own time.

    python -m tests.benchmarks.formats [--seconds S] [--ocr] [FOLDER...]

Files are grouped by suffix. Without a folder, a 20-page document is made in each format.
"""

import argparse
import multiprocessing
import os
import time
from collections import defaultdict
from contextlib import closing
from functools import partial
from pathlib import Path

from engine.contents.record_files import read_file
from engine.readers.reading import ReadOptions, Status
from tests.engine.readers import samples


def bare_pdf(data, name):
    import pypdfium2

    with closing(pypdfium2.PdfDocument(data)) as document:
        for page in document:
            page.get_textpage().get_text_range()
            page.close()


def bare_word(data, name):
    import anydoc

    anydoc.to_markdown_bytes(data)


BARE = {"pdf": bare_pdf, "doc": bare_word, "docx": bare_word}


def made_files(ocr):
    paragraphs = (samples.ENGLISH + samples.CHINESE) * 250
    files = {
        suffix: [(make(samples.ENGLISH if suffix == "png" else paragraphs), f"a.{suffix}")]
        for makers in samples.MAKERS.values()
        for suffix, make in makers.items()
        if ocr or suffix != "png"
    }
    return files | {"pdf": [(samples.pdf_of([paragraphs[:50]] * 20), "a.pdf")]}


def found_files(folders, options):
    """The readable ones. A file that needs OCR is left out unless that is asked for, and then counts apart."""
    files = defaultdict(list)
    for path in sorted(path for folder in folders for path in folder.rglob("*") if path.is_file()):
        data = path.read_bytes()
        if (reading := read_file(data, path.name, options)).status is Status.OK:
            files["scans" if reading.ocr else path.suffix[1:].lower() or "(none)"].append((data, path.name))
    return files


def one_pass(read, files, clock):
    start = clock()
    for data, name in files:
        read(data, name)
    return clock() - start


def passes_a_second(read, files, seconds):
    read(*files[0])  # imports the format's library
    passes, spent = 0, 0.0
    while spent < seconds:
        passes, spent = passes + 1, spent + one_pass(read, files, time.perf_counter)
    return passes / spent


def overhead(read, bare, files, seconds):
    """The two take turns, so that a busy machine slows both alike."""
    bare(*files[0])
    ours = theirs = 0.0
    while ours < seconds:
        ours += one_pass(read, files, time.process_time)
        theirs += one_pass(bare, files, time.process_time)
    return ours / theirs - 1


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter)
    parser.add_argument("folders", nargs="*", type=Path)
    parser.add_argument("--seconds", type=float, default=1, help="for each figure")
    parser.add_argument("--ocr", action="store_true")
    arguments = parser.parse_args()
    options, seconds, cores = ReadOptions(ocr=arguments.ocr), arguments.seconds, os.cpu_count()
    read = partial(read_file, options=options)
    groups = found_files(arguments.folders, options) if arguments.folders else made_files(arguments.ocr)

    print(f"{'':16}{'one core':>12}{f'{cores} cores':>24}")
    print(f"{'format':8}{'files':>8}{'files/s':>12}{'files/s':>12}{'MB/s':>12}{'overhead':>12}")
    with multiprocessing.get_context("spawn").Pool(cores) as pool:
        for suffix, files in sorted(groups.items()):
            alone = passes_a_second(read, files, seconds)
            together = sum(pool.starmap(passes_a_second, [(read, files, seconds)] * cores, chunksize=1))
            megabytes = sum(len(data) for data, _ in files) / 1e6
            added = f"{overhead(read, BARE[suffix], files, seconds):.0%}" if suffix in BARE else ""
            rates = f"{alone * len(files):12,.1f}{together * len(files):12,.1f}{together * megabytes:12,.1f}"
            print(f"{suffix:8}{len(files):8,}{rates}{added:>12}")


if __name__ == "__main__":
    main()
