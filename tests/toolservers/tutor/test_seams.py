"""Where the tutor's parts meet each other and the rest of Satchel, through the real process."""

from contextlib import suppress

import httpx2
import pytest

from tests.support.documents import image, pdf
from tests.support.handwritten_pages import hurried, photo, verdict
from tests.support.lesson_scripts import Setter, applet, choice, sheet
from tests.support.ready_lessons import CHOICE, NUMBER, WORD, WRITTEN, Pupil
from tests.support.standins.model import Call
from tests.support.standins.server import eventually
from tests.support.standins.webdav import PASSWORD, USER, WebDav

pytestmark = pytest.mark.slow
WORDS = "/words Unit 3\nhouse - Haus\ndog - Hund\ncat - Katze\ntree - Baum\nbook - Buch"
PAGE = "Mara rowed to the lighthouse before dawn and found a letter from her brother. " * 5


@pytest.fixture
def pupil(satchel, telegram):
    return Pupil(satchel, telegram)


@pytest.fixture
def setter(model):
    return Setter(model)


def is_open(address):
    with suppress(httpx2.TransportError):
        return httpx2.get(address, trust_env=False).is_success


def start_a_drill(pupil):
    pupil.type(WORDS)
    pupil.telegram.press(pupil.telegram.messages[-1], "Save")
    pupil.satchel.settle()
    return pupil.type("/vocab")


@pytest.mark.parametrize(("item", "unclear"), [(NUMBER, "12"), (CHOICE, "2/3")])
def test_a_lesson_behind_other_questions_takes_only_its_right_answer(pupil, model, item, unclear):
    pupil.begin(item, WRITTEN)
    pupil.type("/maths")
    start_a_drill(pupil)
    pupil.type("/status")
    for text in (unclear, "hint", "überspringen"):
        assert "Fractions 1" not in pupil.type(text).text
    assert not pupil.outcomes and not any("hand_over" in asked.tools for asked in model.asked)
    assert "Fractions 1 · 2/2" in pupil.type(item.answer).text


def test_a_lesson_in_front_of_a_drill_and_the_maths_problem_gets_what_is_unclear(pupil, model):
    pupil.begin(NUMBER, WORD, CHOICE)
    pupil.type("/maths")
    start_a_drill(pupil)
    pupil.type("/learn")
    pupil.press("▶")
    assert "Find one quarter" in pupil.type("hint").text
    assert "Have another go" in pupil.type("12").text
    assert "2/3" in pupil.type("69").text
    pupil.type("i really dont get this")
    assert "hand_over" in model.asked[-1].tools
    assert "1/5" in pupil.type("/vocab").text


def test_a_remark_on_the_maths_problem_is_not_handed_in_as_written_work(pupil):
    pupil.begin(WRITTEN)
    pupil.type("/maths")
    assert pupil.type("this one is way too hard for me").text == "All right."


def test_a_worksheet_from_the_school_cloud_reaches_planner_and_setter(satchel, pupil, model, setter, tmp_path):
    with WebDav(tmp_path / "dav") as cloud:
        cloud.put("Bio/Übung 2.pdf", pdf("1. Name the parts of a cell.", "2. What do ribosomes make?"))
        cloud.put("Bio/Scan.jpg", image("JPEG"))
        satchel.configure(cloud__url=f"{cloud.url}/", cloud__user=USER, cloud__password=PASSWORD).start()
        for name in ("Gone.pdf", "Scan.jpg", "Übung 2.pdf"):
            model.will(Call("tutor_teach", {"subject": "Biology", "worksheet": f"/Bio/{name}"}), "")
            satchel.ask(f"teach me the sheet {name}")
    assert "only pictures" in model.asked[3]
    assert "Dozens · 1/6" in pupil.press("Start", pupil.telegram.expect("” is ready")).text
    assert [course.topic for course in pupil.orders] == ["Übung 2"]
    assert all("ribosomes" in told["source"] for told in setter.told[:2])


def test_learn_leads_to_the_chapter_whose_drills_are_built_and_sat(satchel, pupil, telegram, model, setter):
    satchel.start(hurried).ask("/learn")
    assert "Photograph the chapter" in pupil.press("chapter").text
    pupil.type(PAGE)
    pupil.press("all the pages")
    slip = [{"wrote": "She find", "better": "She finds"}]
    model.will(verdict(True, True, True, True, transcript="She find a letter.", mechanics=slip))
    satchel.ask(**photo(telegram, "She find a letter."))
    setter.sheets = [(400, {"error": {"message": "no"}})]
    pupil.press("drills", telegram.expect("She finds"))
    telegram.expect("Shall I have another go?")
    pupil.type("/learn")
    pupil.press("▶ Practice for your chapter")
    pupil.press("Start", telegram.expect("” is ready"))
    assert "She finds" in setter.told[-1]["topic"] and "lighthouse" in setter.told[-1]["source"]
    for factor in range(3, 9):
        end = pupil.type(str(12 * factor))
    assert "6 of 6 solved" in end.text and "next three" not in end.text and not pupil.orders


def test_an_applet_goes_from_the_setter_to_its_button_and_its_score(satchel, pupil, telegram, model, setter, web_port):
    setter.sheets = [sheet(applet(), choice(3), choice(4))]
    model.will(Call("tutor_teach", {"subject": "Biology", "topic": "Cells"}), "")
    satchel.configure(web__public_url=f"http://127.0.0.1:{web_port}").start().ask("teach me cells")
    pupil.press("Start", telegram.expect("” is ready"))
    address = pupil.press("Hint").buttons["▶️ Open the exercise"]
    eventually(lambda: is_open(address), "the web server")
    httpx2.post(f"{address}score?percent=100", trust_env=False, timeout=None)
    assert "That's it" in telegram.expect("Dozens · 2/3").text and pupil.outcomes == [("helped", "")]


def test_the_lessons_for_an_exam_do_not_stand_in_for_the_placement(pupil):
    pupil.begin(*[CHOICE] * 6, states=["ready"], exam="2026-11-30")
    for _ in range(6):
        end = pupil.press("3/4")
    assert "Mock exam: Sun 29 Nov" in end.text and "level" not in end.text
    assert "A few quick questions" in pupil.type("/learn maths").text


def test_the_lessons_for_an_exam_leave_learn_once_it_is_over(pupil, clock):
    pupil.begin(exam="2026-11-27")
    clock.skip(days=2)
    assert not any("▶" in label for label in pupil.type("/learn").buttons)


def test_without_a_model_stored_lessons_work_and_nothing_is_promised(satchel, pupil):
    satchel.without("model")
    pupil.begin(CHOICE, states=["ready"])
    assert "Give them one denominator" in pupil.type("i dont get it at all").text
    end = pupil.type("3/4")
    assert "How it went" in end.text and "I'm planning" not in end.text and "I need a model" in end.text
    for words in ("/learn", "/learn money saving", "/chapter"):
        assert "need a model" in pupil.type(words).text


@pytest.mark.parametrize("state", ["failed", "planned"])
def test_a_lesson_that_cannot_be_built_is_not_said_to_be_coming(satchel, pupil, state):
    satchel.without("model")
    assert "I need a model" in pupil.begin(states=[state]).text


def test_a_broken_file_of_subjects_stops_no_build_and_the_doctor_names_it(satchel, pupil, telegram, model, setter):
    satchel.write("subjects.yaml", "Chemistry:\n  levles: [a, b]")
    model.will(Call("tutor_teach", {"subject": "Biology", "topic": "Cells"}), "")
    satchel.start().ask("teach me cells")
    telegram.expect("” is ready")
    code, output = satchel.command("doctor")
    assert code == 1 and "`levles` is none of" in output


@pytest.mark.parametrize(
    ("language", "words"), [("en", ["lessons", "handwritten"]), ("de", ["Lektionen", "Handschrift"])]
)
def test_privacy_names_what_the_tutor_keeps_and_what_the_model_sees(satchel, language, words):
    kept, _, seen = "".join(satchel.configure(language=language).start().ask("/privacy")).partition("• Telegram")
    assert all(word in kept for word in words) and words[0] in seen
