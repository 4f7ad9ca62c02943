"""Small documents, made the way that Word, PowerPoint and LibreOffice lay them out."""

import io
import zipfile

from PIL import Image

OFFICE = "http://schemas.openxmlformats.org"
OOXML = (
    f'xmlns:w="{OFFICE}/wordprocessingml/2006/main" xmlns:m="{OFFICE}/officeDocument/2006/math" '
    f'xmlns:a="{OFFICE}/drawingml/2006/main" xmlns:p="{OFFICE}/presentationml/2006/main" '
    f'xmlns:r="{OFFICE}/officeDocument/2006/relationships" xmlns:mc="{OFFICE}/markup-compatibility/2006"'
)
ODF = " ".join(
    f'xmlns:{name}="urn:oasis:names:tc:opendocument:xmlns:{name}:1.0"'
    for name in ("office", "text", "table", "draw", "style", "fo", "xlink", "presentation")
)


def zipped(parts):
    with zipfile.ZipFile(data := io.BytesIO(), "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
        for name, content in parts.items():
            archive.writestr(name, content)
    return data.getvalue()


def links(**targets):
    """Each link's id is also its kind."""
    each = (f'<Relationship Id="{kind}" Type="{OFFICE}/{kind}" Target="{to}"/>' for kind, to in targets.items())
    return f'<Relationships xmlns="{OFFICE}/package/2006/relationships">{"".join(each)}</Relationships>'


def docx(body, numbering="", picture=b""):
    return zipped(
        {
            "_rels/.rels": links(officeDocument="word/document.xml"),
            "word/_rels/document.xml.rels": links(numbering="numbering.xml", image="media/image1.png"),
            "word/document.xml": f"<w:document {OOXML}><w:body>{body}</w:body></w:document>",
            "word/numbering.xml": f"<w:numbering {OOXML}>{numbering}</w:numbering>",
            "word/media/image1.png": picture,
        }
    )


def pptx(*slides):
    """The files are numbered backwards, as after slides were moved."""
    files = {f"s{place}": f"slides/slide{len(slides) - place}.xml" for place in range(len(slides))}
    order = "".join(f'<p:sldId r:id="{link}" id="256"/>' for link in files)
    return zipped(
        {
            "_rels/.rels": links(officeDocument="/ppt/presentation.xml"),
            "ppt/_rels/presentation.xml.rels": links(**files),
            "ppt/presentation.xml": f"<p:presentation {OOXML}><p:sldIdLst>{order}</p:sldIdLst></p:presentation>",
        }
        | {
            f"ppt/{file}": f"<p:sld {OOXML}><p:sp><p:txBody>{slide}</p:txBody></p:sp></p:sld>"
            for file, slide in zip(files.values(), slides, strict=True)
        }
    )


def odf(kind, body, styles="", parts=None):
    inside = f"<office:automatic-styles>{styles}</office:automatic-styles>"
    inside += f"<office:body><office:{kind}>{body}</office:{kind}></office:body>"
    content = f"<office:document-content {ODF}>{inside}</office:document-content>"
    return zipped({"mimetype": f"application/vnd.oasis.opendocument.{kind}", "content.xml": content} | (parts or {}))


def pdf(*pages, trailer=""):
    font = "<</Font<</F<</Type/Font/Subtype/Type1/BaseFont/Helvetica/Encoding/WinAnsiEncoding>>>>>>"
    kids = " ".join(f"{3 + 2 * place} 0 R" for place in range(len(pages)))
    objects = ["<</Type/Catalog/Pages 2 0 R>>", f"<</Type/Pages/Kids[{kids}]/Count {len(pages)}>>"]
    for text in pages:
        drawing = text and f"BT /F 12 Tf 50 780 Td ({text}) Tj ET"
        page = f"<</Type/Page/Parent 2 0 R/MediaBox[0 0 595 842]/Resources{font}/Contents {len(objects) + 2} 0 R>>"
        objects += [page, f"<</Length {len(drawing)}>>stream\n{drawing}\nendstream"]
    body = "".join(f"{number} 0 obj\n{content}\nendobj\n" for number, content in enumerate(objects, 1))
    return f"%PDF-1.4\n{body}trailer<</Root 1 0 R{trailer}>>\n%%EOF".encode("cp1252")


def image(kind, colour="red", size=(210, 297), mode="RGB", **options):
    """With the kind PDF, it is a scan."""
    Image.new(mode, size, colour).save(data := io.BytesIO(), kind, **options)
    return data.getvalue()
