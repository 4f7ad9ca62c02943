"""Reading documents. The parsers are called directly; what needs the process of its own goes through `Reader`."""

import io
import json
import subprocess
import sys
from base64 import b64decode
from pathlib import Path

import pytest
from defusedxml.ElementTree import fromstring
from hypothesis import given, settings
from hypothesis import strategies as st
from PIL import Image

from satchel.common.media import archive, diagrams, documents, emphasis
from satchel.common.media.documents import Reader
from satchel.common.media.pages import Page, Unreadable, Wanted
from satchel.common.media.worker import MAX_CHARS, OLE, excerpt, open_document
from satchel.common.tools.calls import Failure
from tests.support.documents import docx, image, odf, pdf, pptx, zipped


@pytest.fixture
def pages(tmp_path):
    def pages(suffix, data, **wanted):
        (path := tmp_path / "file").write_bytes(data)
        return excerpt(open_document(path, suffix), Wanted(last=99, **wanted)).pages

    return pages


def texts(pages):
    return [page.text for page in pages]


def seen(page):
    return Image.open(io.BytesIO(b64decode(page.jpeg)), formats=["JPEG"])


def run(text, before=""):
    return f"<w:r>{before}<w:t>{text}</w:t></w:r>"


def para(text, before="", style=""):
    return f"<w:p><w:pPr>{style}</w:pPr>{run(text, before)}</w:p>"


def test_a_pdf_is_read_by_pages_and_a_blank_page_is_no_scan(pages):
    assert pages(".pdf", pdf("Brüche kürzen", "", "Größe")) == [Page(1, "Brüche kürzen"), Page(2, ""), Page(3, "Größe")]


def test_word_pages_end_where_word_ended_them(pages):
    rendered, section = "<w:lastRenderedPageBreak/>", "<w:sectPr>{}<w:pgSz/></w:sectPr>"
    cells = "".join(f"<w:tc>{para(text, rendered)}</w:tc>" for text in ("x", "y"))
    body = [
        para("one"),
        '<w:p><w:r><w:br w:type="page"/></w:r></w:p>',
        para("two", rendered),  # Word notes a typed break a second time
        f"<w:tbl><w:tr>{cells}</w:tr></w:tbl>",
        para("four", style="<w:pageBreakBefore/>"),
        para("columns", style='<w:pageBreakBefore w:val="0"/>' + section.format("")),
        para("end", style=section.format('<w:type w:val="continuous"/>')),
        para("five") + section.format(""),
    ]
    assert texts(pages(".docx", docx("".join(body)))) == ["one", "two", "| x | y |", "four\ncolumns\nend", "five"]


def test_word_text_is_what_he_sees_with_formulas_and_task_numbers(pages):
    def math(tag, **parts):
        inside = "".join(f"<m:{name}><m:r><m:t>{text}</m:t></m:r></m:{name}>" for name, text in parts.items())
        return f"<m:{tag}><m:{tag}Pr/>{inside}</m:{tag}>"

    def task(text, depth):
        return para(text, style=f'<w:numPr><w:ilvl w:val="{depth}"/><w:numId w:val="1"/></w:numPr>')

    levels = "".join(
        f'<w:lvl w:ilvl="{depth}"><w:numFmt w:val="{style}"/><w:lvlText w:val="{label}"/></w:lvl>'
        for depth, (style, label) in enumerate([("decimal", "Task %1:"), ("lowerLetter", "%2)")])
    )
    numbering = f'<w:abstractNum w:abstractNumId="0">{levels}</w:abstractNum>'
    numbering += '<w:num w:numId="1"><w:abstractNumId w:val="0"/></w:num>'
    raised, box = '<w:rPr><w:vertAlign w:val="superscript"/></w:rPr>', run("box")
    hidden = "<w:rPr><w:vanish/></w:rPr>"
    body = [
        *(task(text, depth) for text, depth in [("Add", 0), ("x", 1), ("y", 1), ("Cut", 0), ("z", 1)]),
        f"<w:p><m:oMath>{math('f', num=1, den=2)}{math('sSup', e='x', sup=2)}{math('rad', e=9)}</m:oMath></w:p>",
        f"<w:p>{run(10)}{run(3, raised)}{run('hidden', hidden)}<w:del>{run('gone')}</w:del></w:p>",
        f"<mc:AlternateContent><mc:Choice>{box}</mc:Choice><mc:Fallback>{box}</mc:Fallback></mc:AlternateContent>",
    ]
    assert texts(pages(".docx", docx("".join(body), numbering))) == [
        "Task 1: Add\na) x\nb) y\nTask 2: Cut\na) z\n(1)/(2)x^(2)sqrt(9)\n10^(3)\nbox"
    ]


def test_slides_come_in_the_order_of_the_talk(pages):
    item = '<a:p><a:pPr><a:buAutoNum type="alphaLcParenR"/></a:pPr><a:r><a:t>step</a:t></a:r></a:p>'
    water = '<a:p><a:r><a:t>H</a:t></a:r><a:r><a:rPr baseline="-25000"/><a:t>2</a:t></a:r><a:r><a:t>O</a:t></a:r></a:p>'
    assert texts(pages(".pptx", pptx(water, "", item * 2))) == ["H_(2)O", "", "a) step\nb) step"]


def test_opendocument_keeps_lists_tables_formulas_and_pages(pages):
    styles = (
        '<style:style style:name="P"><style:paragraph-properties fo:break-before="page"/></style:style>'
        '<text:list-style style:name="L">'
        '<text:list-level-style-number text:level="1" style:num-format="I" style:num-suffix="."/></text:list-style>'
    )
    item, cell = (
        "<text:list-item><text:p>do</text:p></text:list-item>",
        "<table:table-cell><text:p>7</text:p></table:table-cell>",
    )
    body = (
        f'<text:list text:style-name="L">{item * 2}</text:list>'
        "<text:p>a<text:s/>b<office:annotation><text:p>aside</text:p></office:annotation> = <draw:frame>"
        '<draw:object xlink:href="./Object 1"/><draw:image xlink:href="./ObjectReplacements/1"/></draw:frame></text:p>'
        f"<table:table><text:soft-page-break/><table:table-row>{cell * 2}</table:table-row></table:table>"
        f'<text:p text:style-name="P"/><text:list text:style-name="L" text:continue-numbering="true">{item}</text:list>'
    )
    formula = "<math><semantics><mfrac><mn>1</mn><mn>2</mn></mfrac><annotation>1 over 2</annotation></semantics></math>"
    document = odf("text", body, styles, {"Object 1/content.xml": formula})
    assert texts(pages(".odt", document)) == ["I. do\nII. do\na b [comment: aside] = (1)/(2)", "| 7 | 7 |", "III. do"]
    slide = (
        "<draw:page><text:p>Title</text:p><presentation:notes><text:p>slowly</text:p></presentation:notes></draw:page>"
    )
    assert texts(pages(".odp", odf("presentation", f"<draw:page/>{slide}"))) == ["", "Title\n[notes: slowly]"]


def test_text_saved_on_windows_or_a_mac_is_the_same_text(pages):
    assert texts(pages(".txt", "\ufeffU\u0308bung 1 \r\nzwei\r\n".encode())) == ["Übung 1\nzwei"]
    for encoding in ("cp1252", "utf-16"):
        assert texts(pages(".txt", "Größe: 5 €".encode(encoding))) == ["Größe: 5 €"]
    assert len(pages("", b"line\n" * 61)) == 2


WORKSHEETS = Path(__file__).with_name("worksheets")
PHYSICS = """[header: Physik 9b – Abgabe Freitag]
Arbeitsblatt Widerstand
1. R = 50 Ω, d = 5 μm, α → Ergebnis
2. Berechne 2^(10) und H_(2)O.
^(14)C zerfällt.
They <u>book</u> a <b>room </b><i>today</i> in <red>Rome</red> {}
She ____ (go) home. Aufgabe 2 <s>und 3</s>
Kürze (3)/(12)
| Messung |  | I |
| 1 | 2 V | 3 A |
|  | 4 V | 6 A |"""
FIRST_PAGES = {
    "symbol-font.docx": "R = 50 Ω\nd = 5 μm",
    "underlined.docx": "Name the part of speech of the underlined word.\n"
    "They <u>book</u> a room.\nHomework: task 2 <s>and task 3</s>",
    "endnote.docx": "Read the source. [endnote: levy = Abgabe]",
    "smartart.pptx": "Phases of mitosis\n[diagram:\n- Prophase\n- Metaphase\n- Anaphase\n]",
    "powers.pdf": "Task 1: Work out 2^(5) + 10^(3) without a calculator.",
    "notepad-ansi.txt": "Übung 1: Löse die Gleichung.",
    "libreoffice.docx": PHYSICS.format("<mark>now</mark> [comment: Falsche Zeit!]"),
    "libreoffice.odt": PHYSICS.format(" [comment: Falsche Zeit!]<mark>now</mark>"),
    "python-pptx.pptx": "Klima\nThey <u>book</u> it <b>now</b> 5 Ω\n"
    "[chart: Berlin\n|  | Jan | Feb | Mär |\n| Regen | 40 |  | 55.5 |\n| Temp | 1 | 2 | 6 |\n]\n"
    "[chart:\n|  | 1 | 2 |\n| U-I | 2 | 4 |\n]\n[notes: Kommt im Test]",
}


def worksheet(name, **wanted):
    path = WORKSHEETS / name
    return excerpt(open_document(path, path.suffix), Wanted(last=99, **wanted)).pages


@pytest.mark.parametrize("name", FIRST_PAGES)
def test_a_worksheet_keeps_its_symbols_emphasis_notes_and_diagrams(name):
    assert worksheet(name)[0].text == FIRST_PAGES[name]


def test_a_pdf_keeps_powers_indices_and_symbols():
    physics, maths = worksheet("libreoffice.pdf")[0].text, texts(worksheet("typst.pdf"))
    assert "R = 50 Ω, d = 5 μm" in physics and "2^(10) und H_(2)O.\n^(14)C zerfällt." in physics
    assert "<b>room</b> <i>today</i> in <red>Rome</red>" in physics
    assert "2^(5) + 10^(−3) und 𝑥^(2)_(1) + 𝑎^(𝑛+1)." in maths[0]
    assert maths[3] == "Gedreht: 2^(5) und mehr"


def test_formulas_and_drawings_bring_the_picture_along_and_prose_with_a_rule_does_not():
    assert [bool(page.jpeg) for page in worksheet("typst.pdf", pictures="needed")] == [True, False, True, True]


def test_the_text_goes_on_when_a_reading_has_all_its_pictures(pages):
    underlined = "book) Tj ET 50 778 30 1 re f BT ("
    read = pages(".pdf", pdf(*[underlined] * 5), pictures="needed")
    assert [(page.figures, bool(page.jpeg)) for page in read] == [(True, True)] * 3 + [(True, False)] * 2


def test_all_pictures_of_an_office_page_are_shown():
    sheet = seen(worksheet("libreoffice.docx", pictures="needed")[1]).convert("L")
    assert all(sheet.crop((left, 20, left + 760, 780)).getextrema()[0] < 50 for left in (20, 820))


def test_a_broken_illustration_does_not_cost_the_text(pages):
    document = docx(para("Task") + '<w:p><a:blip r:embed="image"/></w:p>', picture=b"no picture")
    assert pages(".docx", document, pictures="needed") == [Page(1, "Task\n[picture]", figures=True)]


def test_what_cannot_be_put_in_words_is_named(pages):
    box = '<w:fldChar><w:ffData><w:checkBox><w:default w:val="{}"/></w:checkBox></w:ffData></w:fldChar>'
    things = ['<w:sym w:font="Other" w:char="F041"/>', "<w:object/>", "<w:wsp/>" * 3, box.format(0), box.format(1)]
    body = "".join(f"<w:p><w:r>{thing}</w:r></w:p>" for thing in things)
    assert texts(pages(".docx", docx(body))) == ["[symbol]\n[embedded object]\n[drawing]\n☐\n☒"]


def test_an_opendocument_slide_gives_its_chart_and_names_its_drawing(pages):
    cells = '<table-cell><p>Rain</p></table-cell><table-cell number-columns-repeated="2"><p>4</p></table-cell>'
    chart = f"<chart><title><p>Berlin</p></title><table><table-row>{cells}</table-row></table></chart>"
    parts = {"Object 1/content.xml": f"<document><body><chart>{chart}</chart></body></document>"}
    slide = '<draw:page><draw:frame><draw:object xlink:href="./Object 1"/></draw:frame><draw:line/></draw:page>'
    assert texts(pages(".odp", odf("presentation", slide, parts=parts))) == [
        "[chart: Berlin\n| Rain | 4 | 4 |\n]\n[drawing]"
    ]


def test_smartart_is_read_as_its_outline():
    points = "".join(f'<pt modelId="{word}">{word}</pt>' for word in ("", "Frog", "Plants", "Animals"))
    tree = [("", "Plants", 1), ("", "Animals", 0), ("Animals", "Frog", 0)]
    links = "".join(f'<cxn srcId="{above}" destId="{below}" srcOrd="{place}"/>' for above, below, place in tree)
    data = fromstring(f"<dataModel><ptLst>{points}</ptLst><cxnLst>{links}</cxnLst></dataModel>")
    assert diagrams.smartart(data, lambda point: point.text or "") == "[diagram:\n- Animals\n  - Frog\n- Plants\n]\n"


@settings(max_examples=30)
@given(st.lists(st.sampled_from(["a", " ", "</b><b>"]), min_size=1), st.sets(st.sampled_from(emphasis.STYLES)))
def test_it_makes_no_difference_how_a_program_splits_the_words(pieces, styles):
    split = "".join(emphasis.marked(piece, styles) for piece in pieces)
    assert emphasis.written(split) == emphasis.written(emphasis.marked("".join(pieces), styles))


@pytest.mark.parametrize(
    ("suffix", "data"),
    [
        (".pdf", image("PDF")),
        (".png", image("PNG")),
        (".docx", docx('<w:p><a:blip r:embed="image"/></w:p>', picture=image("PNG"))),
    ],
    ids=["pdf", "png", "docx"],
)
def test_a_scan_becomes_a_jpeg_only_when_asked_for(pages, suffix, data):
    assert pages(suffix, data) == [Page(1, "", scan=True)]
    red, green, _ = seen(pages(suffix, data, pictures="needed")[0]).getpixel((50, 50))
    assert red > 240 and green < 15


def test_a_photo_is_upright_small_and_without_its_notes_and_glass_is_white(pages):
    (notes := Image.Exif())[0x0112] = 6  # held upright
    photo = seen(pages(".jpg", image("JPEG", size=(2000, 1000), exif=notes), pictures="needed")[0])
    assert photo.size == (800, 1600) and not photo.getexif()
    assert seen(pages(".png", image("PNG", (0, 0, 0, 0), mode="RGBA"), pictures="all")[0]).getpixel((0, 0))[0] > 250


@settings(max_examples=25)
@given(st.text('ab"\\ü😀', min_size=1, max_size=9), st.integers(1, 4000))
def test_a_long_page_read_on_gives_all_of_it_in_pieces_that_fit(word, times):
    class Long(list):
        def page(self, number):
            return Page(number, word * times)

    read, offset = "", 0
    while offset is not None:
        part = excerpt(Long([1]), Wanted(offset=offset))
        assert len(json.dumps(part.pages[0].text, ensure_ascii=False)) <= MAX_CHARS + 2
        read, offset = read + part.pages[0].text, part.rest
    assert read == word * times


LOCK = f"/Encrypt<</Filter/Standard/V 1/R 2/P -4/O<{'11' * 32}>/U<{'22' * 32}>>>/ID[<00><00>]"
MANIFEST = {"META-INF/manifest.xml": "<manifest><file-entry><encryption-data/></file-entry></manifest>"}
REFUSED = {
    "locked.pdf": (pdf("x", trailer=LOCK), "encrypted"),
    "locked.docx": (OLE + "EncryptedPackage".encode("utf-16-le"), "encrypted"),
    "locked.odt": (odf("text", "", parts=MANIFEST), "encrypted"),
    "renamed.docx": (OLE + bytes(100), "old_format"),
    "cut.pdf": (pdf("x")[:40], "damaged"),
    "page.pdf": (b"<html>Log in</html>", "damaged"),
    "nothing.pdf": (b"", "empty"),
    "blank.txt": (b" \n", "empty"),
    "unmarked.txt": ("Task".encode("utf-16-le"), "not_utf8"),
    "sheet.odt": (odf("spreadsheet", ""), "unknown_format"),
    "archive.docx": (zipped({"a.txt": "a"}), "unknown_format"),
}


@pytest.mark.parametrize("name", REFUSED)
def test_what_cannot_be_read_has_its_cause(pages, name):
    data, cause = REFUSED[name]
    with pytest.raises(Unreadable, match=cause):
        pages(name[name.index(".") :], data)


@pytest.mark.parametrize(
    ("name", "make", "words"),
    [
        ("old.doc", bytes, "old Office format"),
        ("film.mp4", bytes, "can't read files like"),
        ("cut.docx", lambda: docx(para("x"))[:-30], "is damaged"),
        ("bomb.odt", lambda: zipped({"content.xml": bytes(archive.MAX_PART_BYTES + 1)}), "unpacks to far more"),
        ("entity.odt", lambda: zipped({"content.xml": '<!DOCTYPE a [<!ENTITY b "c">]><a>&b;</a>'}), "is damaged"),
        ("deep.docx", lambda: docx("<w:p>" * 5000 + "</w:p>" * 5000), "too much time or memory"),
    ],
)
async def test_he_is_told_the_file_and_the_cause(runtime, tmp_path, name, make, words):
    (path := tmp_path / name).write_bytes(make())
    with pytest.raises(Failure, match=words) as failure:
        await Reader(runtime).read(path, name, Wanted())
    assert name in failure.value.text


async def test_a_reading_that_overstays_is_ended(runtime, tmp_path, monkeypatch):
    monkeypatch.setattr(documents, "SECONDS", 0.001)
    (path := tmp_path / "a.pdf").write_bytes(pdf("x"))
    with pytest.raises(Failure, match="too much time"):
        await Reader(runtime).read(path, path.name, Wanted())


def test_the_parsers_stay_out_of_the_main_process():
    code = "import sys, satchel.common.media.documents; print({'PIL', 'pypdfium2'} & sys.modules.keys())"
    assert subprocess.check_output([sys.executable, "-c", code], text=True) == "set()\n"
