"""Scans and photographs of pages. Pillow comes with the OCR extra."""

import io
from collections.abc import Sequence
from typing import TYPE_CHECKING

from engine.progress import Progress
from engine.readers import ocr
from engine.readers.limits import MAX_PAGES, MAX_PIXELS, TOO_MANY_PAGES, TOO_MANY_PIXELS
from engine.readers.reading import Reading, ReadOptions
from engine.readers.tidy import finished

if TYPE_CHECKING:
    from PIL.Image import Image as Picture


def read(data: bytes, name: str, options: ReadOptions, progress: Progress) -> Reading:
    return read_images([data], options, progress)


def read_images(files: Sequence[bytes], options: ReadOptions, progress: Progress) -> Reading:
    if not (options.ocr and ocr.ocr_available()):
        return ocr.not_recognised()

    from PIL import Image

    Image.MAX_IMAGE_PIXELS = None  # MAX_PIXELS takes its place, checked for each page before it is unpacked
    pages = []
    for data in files:
        image = Image.open(io.BytesIO(data), formats=("PNG", "JPEG", "TIFF", "BMP", "GIF", "WEBP"))
        # Only a TIFF's frames are pages; the others' are animation or previews.
        pages += [(image, frame) for frame in range(getattr(image, "n_frames", 1) if image.format == "TIFF" else 1)]
    if len(pages) > MAX_PAGES:
        return TOO_MANY_PAGES
    texts = []
    for done, (image, frame) in enumerate(pages):
        progress.step(ocr.RECOGNISING, done, len(pages))
        image.seek(frame)
        if image.width * image.height > MAX_PIXELS:
            return TOO_MANY_PIXELS
        texts.append(ocr.recognise(_as_printed(image)))
        if image.format != "TIFF":
            image.close()
    return finished("\n".join(texts), ocr=True)


def _as_printed(image: "Picture") -> "Picture":
    """Upright, in grey on white paper, and no larger than OCR needs."""
    from PIL import Image, ImageOps

    scale = min(ocr.largest_scale(*image.size), 1)
    image.draft("L", (int(image.width * scale) + 1, int(image.height * scale) + 1))  # a JPEG unpacks smaller
    ImageOps.exif_transpose(image, in_place=True)
    if image.mode.startswith("I;16"):
        image = image.convert("I").point(lambda value: value / 256)
    page = image.convert("L")
    if image.has_transparency_data:
        page = Image.composite(page, Image.new("L", page.size, "white"), image.convert("LA").getchannel("A"))
    scale = min(ocr.largest_scale(*page.size), 1)
    return page.resize((int(page.width * scale) or 1, int(page.height * scale) or 1), Image.Resampling.LANCZOS)
