"""A photographed chapter, through the real process and the real Tesseract."""

import io
import json
import shutil

import pytest
from PIL import Image

from satchel.toolservers.tutor.marking import tesseract
from satchel.toolservers.tutor.marking.pages import NoUse, pictures
from tests.support.handwritten_pages import hurried, page, photo, pictures_in, verdict
from tests.support.standins.server import Gate, eventually

pytestmark = pytest.mark.slow
needs_tesseract = pytest.mark.skipif(not shutil.which("tesseract"), reason="Tesseract is not installed")

FIRST = (
    "Mara rowed to the lighthouse before dawn. The keeper had left the door open, and the lamp was cold. "
    "She climbed the stairs and counted them aloud, because the silence was worse than the wind."
)
SECOND = "At the top she found a letter from her brother. He had sailed north and would not return before winter."
GERMAN = (
    "Über der Brücke lag dichter Nebel. Jonas hörte Schritte auf der Straße und drückte sich an die Mauer. "
    "Niemand durfte wissen, dass er den Schlüssel hatte, auch seine ältere Schwester nicht."
)


def copied(text):
    return json.dumps({"status": "read", "text": text})


def courses(satchel):
    return [json.loads(document) for (document,) in satchel.query("SELECT document FROM tutor_courses")]


def test_from_pages_to_marks_to_drills_with_a_kill_between_two_pages(satchel, telegram, model):
    assert "Photograph the chapter" in satchel.start(hurried).ask("/chapter")[-1]
    model.will(copied(FIRST), [gate := Gate(), "lost"], '{"status": "unreadable"}', copied(SECOND))
    satchel.kill()
    for text in (FIRST, SECOND):
        telegram.send(**photo(telegram, text))
    satchel.start(hurried)
    eventually(lambda: len(model.asked) == 2)
    satchel.kill()
    gate.open()
    satchel.start(hurried)
    assert "photo 2" in telegram.expect("Pages read: 1").text
    satchel.ask(**photo(telegram, SECOND, turn=1))
    telegram.press(telegram.expect("Pages read: 2"), "all the pages")
    telegram.expect("by hand")

    mechanics = [{"wrote": "She find", "better": "She finds"}, {"wrote": "invented", "better": "never written"}]
    mismatches = [
        {"wrote": "It is from her father.", "chapter": "a letter from her brother"},
        {"wrote": "She rows.", "chapter": "Mara swam"},
    ]
    work = "She find a letter from her father."
    model.will(verdict(True, True, True, True, transcript=work, mechanics=mechanics, mismatches=mismatches))
    satchel.ask(**photo(telegram, work))
    marks = telegram.expect("3 of 4")
    assert "She finds" in marks.text and "from her brother" in marks.text
    assert "invented" not in marks.text and "swam" not in marks.text
    assert FIRST in model.asked[-1] and SECOND in model.asked[-1] and pictures_in(model.asked[-1]) == 1

    model.will(verdict(True, True, True, True))
    satchel.ask(**photo(telegram, "She finds a letter from her brother."))
    telegram.expect("Everything that matters")
    assert json.loads(model.asked[-1].said("user")[0][0]["text"])["earlier"] == [work]
    [drills] = courses(satchel)
    assert (drills["purpose"], drills["source"]) == ("chapter", f"{FIRST}\n\n{SECOND}")
    assert drills["topic"] == "reading closely; She find → She finds"


@needs_tesseract
def test_tesseract_reads_the_chapter_but_never_his_handwriting(satchel, telegram, model):
    model.otherwise = lambda asked: (503, {"error": {"message": "down"}})
    satchel.start(hurried).ask("/chapter")
    satchel.ask(**photo(telegram, FIRST))
    telegram.press(telegram.expect(f"Pages read: 1, with {len(FIRST.split())} words"), "all the pages")
    telegram.expect("by hand")
    satchel.ask(**photo(telegram, SECOND))
    telegram.press(telegram.expect("I've kept it"), "drills")
    [drills] = eventually(lambda: courses(satchel))
    assert drills["source"].split() == FIRST.split()


def test_with_no_way_to_read_a_photo_he_can_paste_the_chapter(satchel, telegram):
    satchel.environment["PATH"] = str(satchel.folder)
    satchel.configure(model__sees=False).start(hurried).ask("/chapter")
    satchel.ask(**photo(telegram, FIRST))
    telegram.expect("Type or paste")
    assert satchel.ask("ok wait a moment please") == ["All right."]
    assert "Pages read: 1" in satchel.ask(f"{FIRST} {SECOND}")[0]


def test_a_chapter_that_he_has_left_takes_no_photos(satchel, telegram, clock):
    satchel.start(hurried).ask("/chapter")
    clock.skip(hours=2)
    assert satchel.ask(**photo(telegram)) == ["All right."]


@needs_tesseract
@pytest.mark.parametrize(("text", "language", "turn"), [(GERMAN, "de", 0), (FIRST, "de", 2), (FIRST, "en", 90)])
async def test_tesseract_reads_both_languages_askew_and_sideways(text, language, turn):
    assert (await tesseract.read(page(text, turn=turn), language)).split() == text.split()


@needs_tesseract
@pytest.mark.parametrize(("text", "blur"), [(FIRST, 5), (FIRST, 9), ("", 0)])
async def test_tesseract_makes_nothing_up_from_a_blurred_or_empty_page(text, blur):
    assert await tesseract.read(page(text, blur=blur), "en") == ""


@pytest.mark.parametrize("kind", ["PDF", "TIFF"])
async def test_every_page_of_a_scan_is_taken_and_too_many_are_refused(runtime, satchel, kind):
    first, *rest = (Image.open(io.BytesIO(page(str(number)))) for number in range(4))
    first.save(scan := io.BytesIO(), kind, save_all=True, append_images=rest)
    satchel.write(f"received/scan.{kind}", scan.getvalue())
    assert len(set(await pictures(runtime, f"scan.{kind}", 4))) == 4
    with pytest.raises(NoUse, match="too_many"):
        await pictures(runtime, f"scan.{kind}", 3)
