"""Small files of every format, each holding the given paragraphs, and where it can a link, a picture and bold type."""

import io
import zipfile
from email.message import EmailMessage
from email.policy import default
from html import escape

ENGLISH = ["Cataloguing rules for rare maps", "The librarian gives every atlas a number, and shelves it by subject."]
CHINESE = ["图书馆分类法是按照文献内容的学科属性来组织馆藏的方法。", "编目员依据主题给每一种图书分配分类号。"]
TRADITIONAL = ["圖書館分類法是按照文獻內容的學科屬性來組織館藏的方法。", "編目員依據主題給每一種圖書分配分類號。"]
LINK = "https://example.org/target"

_OFFICE = "http://schemas.openxmlformats.org/officeDocument/2006/relationships"
_PACKAGE = "http://schemas.openxmlformats.org/package/2006"


def zipped(files, compression=zipfile.ZIP_DEFLATED):
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w", compression) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return buffer.getvalue()


def _marked(paragraphs, template):
    """Each paragraph in three parts, cut wherever that falls, so that markup lies inside words."""
    return "".join(template.format(escape(line[:2]), escape(line[2:4]), escape(line[4:])) for line in paragraphs)


def _relationships(*links):
    rows = "".join(
        f'<Relationship Id="r{number}" Type="{_OFFICE}/{kind}" Target="{target}"'
        + (' TargetMode="External"/>' if kind == "hyperlink" else "/>")
        for number, (kind, target) in enumerate(links, 1)
    )
    return f'<Relationships xmlns="{_PACKAGE}/relationships">{rows}</Relationships>'


def _office(main, kind, parts):
    content_type = f"application/vnd.openxmlformats-officedocument.{kind}.main+xml"
    types = (
        f'<Types xmlns="{_PACKAGE}/content-types"><Override PartName="/{main}" ContentType="{content_type}"/></Types>'
    )
    return zipped({"[Content_Types].xml": types, "_rels/.rels": _relationships(("officeDocument", main)), **parts})


def text(paragraphs):
    return "\n".join(paragraphs).encode()


def html(paragraphs):
    body = _marked(paragraphs, f'<p>{{}}<a href="{LINK}"><b>{{}}</b></a>{{}}<img src="photo.png" alt="photo"></p>')
    return (
        '<!DOCTYPE html><html xmlns="http://www.w3.org/1999/xhtml"><head><style>p {color: red}</style></head>'
        f"<body>{body}<script>var unseen;</script><!-- remark --></body></html>"
    ).encode()


def markdown(paragraphs):
    body = "".join(f"{line[:2]}[{line[2:4]}]({LINK}){line[4:]} ![photo](photo.png)\n\n" for line in paragraphs)
    return f"# {body}".encode()


def xml(paragraphs):
    body = _marked(paragraphs, '<p n="first">{}<hi>{}</hi>{}</p>')
    return f'<?xml version="1.0"?><TEI><text>{body}</text></TEI>'.encode()


def mail(paragraphs):
    message = EmailMessage(default.clone(max_line_length=998))  # folding can lose a space between encoded words
    message["From"], message["Message-ID"], message["Subject"] = "desk@example.org", "<1@example.org>", paragraphs[0]
    message.set_content("\n".join(paragraphs[1:]) + f" <{LINK}>")
    message.add_alternative(html(paragraphs[1:]).decode(), subtype="html", cte="base64")
    message.add_attachment("an attachment", filename="notes.txt")
    return message.as_bytes()


def ris(paragraphs):
    return f"TY  - BOOK\nTI  - {paragraphs[0]}\nAB  - {' '.join(paragraphs[1:])}\nER  - \n".encode()


def docx_of(body, parts=None):
    namespaces = (
        f'xmlns:w="http://schemas.openxmlformats.org/wordprocessingml/2006/main" xmlns:r="{_OFFICE}"'
        ' xmlns:v="urn:schemas-microsoft-com:vml"'
    )
    document = {
        "word/document.xml": f"<w:document {namespaces}><w:body>{body}</w:body></w:document>",
        "word/_rels/document.xml.rels": _relationships(("hyperlink", LINK), ("image", "media/photo.png")),
    }
    return _office("word/document.xml", "wordprocessingml.document", document | (parts or {}))


DOCX_PICTURE = '<w:r><w:pict><v:shape alt="photo"><v:imagedata r:id="r2"/></v:shape></w:pict></w:r>'


def docx(paragraphs):
    run = '<w:r><w:t xml:space="preserve">{}</w:t></w:r>'
    link = '<w:hyperlink r:id="r1">' + run.replace("<w:r>", "<w:r><w:rPr><w:b/></w:rPr>") + "</w:hyperlink>"
    return docx_of(_marked(paragraphs, f"<w:p>{run}{link}{run}{DOCX_PICTURE}</w:p>"), {"word/media/photo.png": b"x"})


def pptx(paragraphs):
    namespaces = (
        f'xmlns:p="http://schemas.openxmlformats.org/presentationml/2006/main" xmlns:r="{_OFFICE}"'
        ' xmlns:a="http://schemas.openxmlformats.org/drawingml/2006/main"'
    )
    body = _marked(paragraphs, '<a:p><a:r><a:t>{}</a:t></a:r><a:r><a:rPr b="1"/><a:t>{}{}</a:t></a:r></a:p>')
    slides = '<p:sldIdLst><p:sldId id="256" r:id="r1"/></p:sldIdLst>'
    shapes = f"<p:cSld><p:spTree><p:sp><p:txBody>{body}</p:txBody></p:sp></p:spTree></p:cSld>"
    parts = {
        "ppt/presentation.xml": f"<p:presentation {namespaces}>{slides}</p:presentation>",
        "ppt/_rels/presentation.xml.rels": _relationships(("slide", "slides/slide1.xml")),
        "ppt/slides/slide1.xml": f"<p:sld {namespaces}>{shapes}</p:sld>",
    }
    return _office("ppt/presentation.xml", "presentationml.presentation", parts)


def xlsx(paragraphs):
    import xlsxwriter

    buffer = io.BytesIO()
    with xlsxwriter.Workbook(buffer, {"in_memory": True}) as workbook:
        workbook.add_worksheet().write_row(0, 0, paragraphs)
        workbook.add_worksheet()
    return buffer.getvalue()


def odt(paragraphs, parts=None):
    namespaces = " ".join(
        f'xmlns:{name}="urn:oasis:names:tc:opendocument:xmlns:{name}:1.0"' for name in ("office", "text")
    )
    link = f'<text:a xmlns:xlink="http://www.w3.org/1999/xlink" xlink:href="{LINK}">{{}}</text:a>'
    marked = _marked(paragraphs, f"<text:p>{{}}{link}{{}}</text:p>")
    body = f"<office:body><office:text>{marked}</office:text></office:body>"
    content = f"<office:document-content {namespaces}>{body}</office:document-content>"
    return zipped({"mimetype": "application/vnd.oasis.opendocument.text", "content.xml": content, **(parts or {})})


def epub(paragraphs, parts=None):
    container = (
        '<container xmlns="urn:oasis:names:tc:opendocument:xmlns:container"><rootfiles>'
        '<rootfile full-path="book.opf" media-type="application/oebps-package+xml"/></rootfiles></container>'
    )
    package = (
        '<package xmlns="http://www.idpf.org/2007/opf"><metadata/><manifest>'
        '<item id="a" href="a.xhtml" media-type="application/xhtml+xml"/></manifest>'
        '<spine><itemref idref="a"/></spine></package>'
    )
    chapter = html(paragraphs).replace(b'alt="photo">', b'alt="photo"/>')
    files = {"META-INF/container.xml": container, "book.opf": package, "a.xhtml": chapter}
    return zipped({"mimetype": "application/epub+zip", **files, **(parts or {})})


def rtf(paragraphs):
    def spelled(part):
        return "".join(f"\\u{(ord(letter) + 32768) % 65536 - 32768}?" for letter in part)

    field = r'{\field{\*\fldinst HYPERLINK "' + LINK + r'"}{\fldrslt\b %s}}'
    body = "".join(
        spelled(line[:2]) + field % spelled(line[2:4]) + spelled(line[4:]) + "\\par\n" for line in paragraphs
    )
    return (r"{\rtf1\ansi{\fonttbl{\f0 Times;}}" + body + "}").encode()


def pdf(paragraphs):
    return pdf_of([paragraphs])


def pdf_of(pages, trailer=""):
    """Each page is a list of lines, or a picture that fills it, or a picture and a list of lines."""
    song = (
        "<</Type/Font/Subtype/Type0/BaseFont/STSong-Light/Encoding/UniGB-UCS2-H/DescendantFonts[<</Type/Font"
        "/Subtype/CIDFontType0/BaseFont/STSong-Light/CIDSystemInfo<</Registry(Adobe)/Ordering(GB1)/Supplement 2>>>>]>>"
    )
    objects = [b"<</Type/Catalog/Pages 2 0 R>>", b"", b"<</Type/Font/Subtype/Type1/BaseFont/Helvetica>>", song.encode()]

    def add(entries, stream=None):
        tail = b">>" if stream is None else b"/Length %d>>\nstream\n%b\nendstream" % (len(stream), stream)
        objects.append(b"<<" + entries.encode() + tail)
        return f"{len(objects)} 0 R"

    kids = []
    for page in pages:
        scan, lines = (None, page) if isinstance(page, list) else page if isinstance(page, tuple) else (page, [])
        content, pictures, (width, height) = "", "", scan.size if scan else (595, 842)
        if scan:
            grey = f"/Subtype/Image/Width {width}/Height {height}/ColorSpace/DeviceGray/BitsPerComponent 8"
            pictures = f"/XObject<</Scan {add(grey, scan.tobytes())}>>"
            width, height = width // 3, height // 3
            content = f"q {width} 0 0 {height} 0 0 cm /Scan Do Q "
        for row, line in enumerate(lines, 1):
            font, codes = ("Latin", line.encode()) if line.isascii() else ("Song", line.encode("utf-16be"))
            content += f"BT /{font} 9 Tf 10 {height - 12 * row} Td <{codes.hex()}> Tj ET "
        resources = f"/Resources<</Font<</Latin 3 0 R/Song 4 0 R>>{pictures}>>"
        stream = add("", content.encode())
        kids.append(add(f"/Type/Page/Parent 2 0 R/MediaBox[0 0 {width} {height}]{resources}/Contents {stream}"))
    objects[1] = f"<</Type/Pages/Count {len(kids)}/Kids[{' '.join(kids)}]>>".encode()
    file, index = bytearray(b"%PDF-1.4\n"), f"xref\n0 {len(objects) + 1}\n0000000000 65535 f \n"
    for number, body in enumerate(objects, 1):
        index += f"{len(file):010} 00000 n \n"
        file += b"%d 0 obj\n%b\nendobj\n" % (number, body)
    end = f"{index}trailer\n<</Size {len(objects) + 1}/Root 1 0 R{trailer}>>\nstartxref\n{len(file)}\n%%EOF\n"
    return bytes(file) + end.encode()


def picture(paragraphs):
    from PIL import Image, ImageDraw

    page = Image.new("L", (1100, 60 + 50 * len(paragraphs)), "white")
    ImageDraw.Draw(page).multiline_text((30, 30), "\n".join(paragraphs), "black", font_size=30, spacing=20)
    return page


def saved(image, kind, **options):
    buffer = io.BytesIO()
    image.save(buffer, kind, **options)
    return buffer.getvalue()


def png(paragraphs):
    return saved(picture(paragraphs), "PNG")


# For each entry of FORMATS, the suffixes tried and what makes such a file.
MAKERS = {
    "pdf": {"pdf": pdf},
    "office": {"docx": docx, "pptx": pptx, "xlsx": xlsx, "odt": odt, "epub": epub, "rtf": rtf},
    "images": {"png": png},
    "webpage": {"html": html},
    "xmltext": {"xml": xml},
    "mail": {"eml": mail},
    "markdown": {"md": markdown},
    "plain": {"txt": text},
}
