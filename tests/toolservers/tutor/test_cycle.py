"""A whole cycle through the real process. With PICTURES set to a folder, it leaves the chat and its pictures there."""

import json
import os
from pathlib import Path

import pytest

from tests.support.handwritten_pages import hurried, photo, pictures_in, verdict
from tests.support.lesson_scripts import Setter, applet, choice, number, plan, sheet, word, written
from tests.support.standins.model import TOO_LONG, Call
from tests.support.standins.server import Gate, eventually

pytestmark = pytest.mark.slow

DOTS = "".join(f'<circle cx="{30 + 40 * x}" cy="{30 + 40 * y}" r="12" fill="#38b"/>' for x in range(3) for y in (0, 1))
BOX = f'<svg viewBox="0 0 260 100"><script>go()</script>{DOTS}<text x="150" y="56" font-size="20">1 box</text></svg>'
SPLIT = (
    '<svg viewBox="0 0 300 110"><path d="M20 40H280V90H20ZM236 40V90" fill="#fe9" stroke="black"/>'
    '<text x="115" y="30" font-size="18">10</text><text x="252" y="30" font-size="18">2</text></svg>'
)
GERMAN = {
    "Maths": "Mathe",
    "Equations": "Gleichungen",
    "Skip": "Überspringen",
    "level 3 of 5": "Stufe 3 von 5",
    "” is ready": "“ ist fertig",
    "Start": "Los",
    "Next": "Weiter",
    "Hint": "Tipp",
    "Right": "Richtig",
    "Progress": "Fortschritt",
    "can't read that photo": "nicht gut genug lesen",
    "Want another go": "noch mal ran",
    "How it went": "So lief es",
    "1 with help, 1 not yet": "1 mit Hilfe, 1 noch nicht",
    "planning the next three": "plane ich die nächsten drei",
}


@pytest.fixture(params=["en", "de"])
def say(request, satchel, telegram):
    satchel.configure(language=request.param)
    yield GERMAN.get if request.param == "de" else str
    if folder := os.environ.get("PICTURES"):
        chat = [f"{message.text}\n{list(message.buttons)}" for message in telegram.messages]
        Path(folder, f"cycle-{request.param}.txt").write_text("\n\n--\n".join(chat))
        for place, picture in enumerate(message.file for message in telegram.messages if message.file):
            Path(folder, f"cycle-{request.param}-{place}.png").write_bytes(picture)


def stored(satchel):
    return [json.loads(document) for (document,) in satchel.query("SELECT document FROM tutor_lessons WHERE id > 1")]


def test_from_the_placement_to_the_next_plan_with_a_careless_model_and_a_kill(satchel, telegram, model, say):
    def press(label, message=None):
        telegram.press(message or telegram.messages[-1], label)
        satchel.settle()
        return telegram.messages[-1]

    setter, half_written = Setter(model), Gate()
    setter.plans = ['{"lessons": "three"}', f"<think>Easy.</think>Here you go:\n```json\n{plan()}\n```"]
    second = sheet(choice(4), choice(5), number(8), choice(6))
    setter.sheets = [
        sheet(
            choice(7),
            number(9, answer=56),
            "not an item",
            word(question="The answer is product. What do you call the result of multiplying?"),
            choice(8, options=["84", "98", "108"]),
            applet(),  # there is no public URL
        ),
        [second[:200], half_written],
        [second[:-60], TOO_LONG],
        "Sorry, what was the topic?",
        sheet(choice(9), choice(11, figure="<svg><broken"), choice(3), written()),
    ]
    setter.rebuilds = [
        sheet(number(9, figure=BOX), {"kind": "choice"}, word(), choice(8, hints=["It is 96."])),
        "I cannot.",
        sheet(choice(11)),
    ]

    # The placement
    satchel.start(hurried).ask("/learn")
    press(say("Maths"))
    satchel.ask("36")
    satchel.ask("80€")
    satchel.ask("3")
    assert say("level 3 of 5") in press(say("Skip")).text and not model.asked

    # The plan, and a kill while the second lesson is written
    press(say("Equations"), telegram.messages[-1])
    ready = telegram.expect(say("” is ready"))
    half_written.await_arrival()
    satchel.settle()
    satchel.kill()
    satchel.start(hurried)
    eventually(lambda: [lesson["state"] for lesson in stored(satchel)] == ["ready"] * 3)
    assert setter.calls == [
        *["plan", "plan", "Dozens", "rebuild"],
        *["Boxes", "Boxes", "rebuild"],
        *["All together", "All together", "rebuild"],
    ]
    assert [[item["answer"] for item in lesson["items"]] for lesson in stored(satchel)] == [
        ["84", "54", "product"],
        ["48", "60", "48"],
        ["108", "132", "36", ""],
    ]
    assert telegram.count(say("” is ready")) == 1 and "script" not in stored(satchel)[0]["items"][1]["figure"]

    # The first lesson, on what is stored
    calls = len(model.asked)
    press(say("Start"), ready)
    assert "a dozen short" in press("72").text
    assert press("84").file.startswith(b"\x89PNG")
    satchel.ask("15")
    assert "54" in satchel.ask("45")[0]
    assert say("Right") in satchel.ask("Product")[0]
    assert len(model.asked) == calls

    # The second, with help that tries to tell
    press(say("Next"))
    model.will([Call("show_figure", {"svg": SPLIT, "text": "Two parts."}), Call("hint", {"text": "It is 48."})])
    figure, hint = satchel.ask("i dont get it, why 12")
    assert (figure, hint) == ("Two parts.", "💡 Split the second number into ten and the rest.")
    assert "48" not in json.dumps(model.asked[-1].said("user")) and "make 48" not in model.asked[-1]
    satchel.ask("48")
    press("60")
    assert "Each box adds" in press(say("Hint")).text
    satchel.ask("48")

    # The third, with a photo
    for label in (say("Next"), "108", "132", "36"):
        press(label)
    assert len(model.asked) == calls + 1
    model.will('{"status": "unreadable"}', "Looks fine to me!", verdict(False, note="Try a picture."), verdict(True))
    satchel.ask(**photo(telegram, "3 x 4 = 4 x 3", blur=9))
    telegram.expect(say("can't read that photo"))
    satchel.ask(**photo(telegram, "3 x 4 = 4 x 3"))
    assert "Try a picture." in telegram.expect(say("Want another go")).text
    marker = model.asked[-1]
    assert pictures_in(marker) == 1 and "rows and columns" in marker and "Turn the rectangle" not in marker

    # The analysis, and the next plan
    setter.plans = [plan("Eggs again", "Larger boxes", "Mixed")]
    satchel.ask(**photo(telegram, "3 rows of 4 dots are 4 columns of 3."))
    analysis = telegram.expect(say("How it went"))
    assert say("1 with help, 1 not yet") in analysis.text and say("planning the next three") in analysis.text
    following = telegram.expect(say("” is ready"), nth=2)
    [told] = [told for call, told in zip(setter.calls, setter.told, strict=True) if call == "plan"][2:]
    assert told["earlier_lessons"] == ["Dozens", "Boxes", "All together"]
    assert told["latest_results"]["word problems"] == {
        "missed": 1,
        "helped": 1,
        "went_wrong": [{"question": number(9)["question"], "given": "15"}],
    }
    assert press(say("Progress"), analysis).file.startswith(b"\x89PNG")
    satchel.ask("/learn")
    assert telegram.messages[-1].file.startswith(b"\x89PNG") and "▶ Eggs again" in telegram.messages[-1].buttons
    assert "Eggs again · 1/6" in press(say("Start"), following).text
    assert "Traceback" not in satchel.output
