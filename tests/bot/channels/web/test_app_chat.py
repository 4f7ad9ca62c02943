"""The web app's chat, against the real process."""

import io

import pytest
from PIL import Image

from tests.bot.chat.test_confirmations import LIST
from tests.bot.maintenance.test_disk import NO_LIMIT, limit_files
from tests.support.process import ticking
from tests.support.standins.model import Call
from tests.support.standins.server import Gate, eventually
from tests.support.standins.telegram import OWNER
from tests.support.web_app import signed_in, words

pytestmark = pytest.mark.slow

ADULT = 77
TURNED = 6  # as a phone notes that it was held upright


def texts(messages):
    return list(map(words, messages))


def states(satchel, like):
    return [state for (state,) in satchel.query(f"SELECT state FROM outbox WHERE message LIKE '%{like}%'")]


def from_a_camera():
    notes, file = Image.Exif(), io.BytesIO()
    notes[0x0112], notes[0x010E] = TURNED, "taken at home"
    Image.new("RGB", (4000, 3000), "teal").save(file, "JPEG", exif=notes)
    return file.getvalue()


def test_devices_share_one_chat_and_catch_up_across_a_kill(satchel, telegram, model, clock):
    with signed_in(satchel.start()) as phone, signed_in(satchel) as laptop:
        watching = laptop.follow()
        model.will(["Hello ", gate := Gate(), "**you**"])
        phone.send("hi *there*", id="the-first-one")
        assert watching.until("message", "hi *there*").data["sent_id"] == "the-first-one"
        watching.until("draft", "Hello")
        gate.open()
        offline_since = watching.until("message", "Hello you").cursor
        assert "typing" in [event.name for event in watching.events] and not telegram.count("Hello you")

        phone.send("/places")
        watching.until("message", "/places")
        satchel.settle()
        assert states(satchel, "Hello **you**") == ["posted"]  # and yet it has held up nothing
        assert phone.post("ack", cursor=10**6).status_code == 400
        phone.ack(offline_since)
        assert states(satchel, "Hello **you**") == ["delivered"]
        assert satchel.query("SELECT state FROM outbox ORDER BY id DESC LIMIT 1") == [("posted",)]

        model.will(["Half", gate := Gate()], "The whole answer.")
        phone.send("and now?", id="the-second-one")
        gate.await_arrival()
        satchel.kill()
        gate.open()
        satchel.start()
        phone.await_server()
        for _ in range(2):
            phone.send("and now?", id="the-second-one").raise_for_status()
            phone.send("/sos", id="the-third-one").raise_for_status()
        chat = phone.read()
        catching_up = laptop.follow(offline_since)
        missed = chat[texts(chat).index("Hello you") + 1 :]
        assert [catching_up.until("message").data for _ in missed] == missed and chat == laptop.read()
        assert texts(each for each in missed if each["from"] == "him") == ["/places", "and now?", "/sos"]
        assert [sum(once in text for text in texts(missed)) for once in ("The whole answer.", "116 111")] == [1, 1]
        assert not satchel.query("SELECT 1 FROM outbox WHERE state != 'delivered'")

        clock.skip(days=1)
        for at, now, age in [(400, 1000, 600), (5000, 1000, 0), (0, 10**9, 86_400)]:  # by a clock that is wrong
            phone.send("/places", at=at, now=now)
            [*_, his] = (each for each in phone.read() if each["from"] == "him")
            assert clock() - his["at"] == pytest.approx(age, abs=300)
        assert not any("offline" in text for text in texts(phone.read()))


def test_buttons_a_typed_yes_reactions_and_a_full_disk(satchel, model, clock):
    with signed_in(satchel.start()) as phone:
        menu = phone.ask("/settings")[-1]
        [page] = phone.press(menu, "Language")
        assert page["id"] == menu["id"] and words(page).startswith("Language")

        clock.skip(minutes=1)
        phone.ask(LIST)
        clock.skip(minutes=1)
        assert "Saved" not in words(phone.ask("ja", at=970, now=1000)[0])  # offline, he may not have had the card
        phone.ask(LIST)
        assert "Saved 2 new words" in words(phone.ask("ja")[0])

        model.will("Mitochondria make energy.", "👍")
        [answer] = phone.ask("what do mitochondria do")
        assert not phone.ask("ok danke") and phone.read()[-1]["reaction"] == "👍"
        phone.ask("why?", message=answer["id"])
        assert "<shown>Mitochondria make energy.</shown> why?" in model.asked[-1]

        limit_files(satchel, 1)
        refusal = phone.send("/remember My cat is called Miez", id="waits-for-room")
        assert refusal.status_code == 507 and "disk is full" in phone.follow().until("beat").data["alarm"]
        assert phone.start()["messages"]
        limit_files(satchel, NO_LIMIT)
        phone.ask("/remember My cat is called Miez", id="waits-for-room")
        assert sum("Miez" in text for text in texts(phone.read())) == 2


def test_photos_voice_notes_and_files_reach_the_usual_readers(satchel, model):
    with signed_in(satchel.configure(transcription__name="ears").start()) as phone:
        phone.ask("what is this?", file=phone.upload("image.jpg", from_a_camera()), kind="photo")
        assert "data:image/jpeg" in model.asked[-1]
        shown = phone.get(f"files/{phone.read()[0]['file']['id']}")
        assert Image.open(io.BytesIO(shown.content)).size == (1200, 1600) and b"taken at home" not in shown.content
        assert shown.headers["content-type"] == "image/jpeg"
        assert phone.send(file=phone.upload("a.jpg", b"no picture"), kind="photo").status_code == 415

        model.transcript = (200, {"text": "tell me a joke"})
        for ending, sound in {"webm": b"\x1a\x45\xdf\xa3 opus", "mp4": b"\0\0\0\x1cftypiso5 aac"}.items():
            phone.ask(file=phone.upload("blob", sound), kind="voice")
            assert any(f'filename="voice.{ending}"'.encode() in each.body for each in model.requests)
            assert "[voice note] tell me a joke" in model.asked[-1] and words(phone.read()[-2]) == "tell me a joke"

        page = b"<script>alert(1)</script>"
        phone.ask(file=phone.upload("../../Übung 1.html", page), kind="file")
        [kept] = (satchel.home / "received").iterdir()
        assert kept.read_bytes() == page and f"[file: received/{kept.name}]" in model.asked[-1]
        download = phone.get(f"files/{phone.read()[-2]['file']['id']}")
        assert download.content == page and download.headers["content-type"] == "application/octet-stream"
        assert download.headers["content-disposition"].startswith("attachment")

        phone.ask("/remember I play the oboe in the school band")
        phone.ask("I play the oboe in the school band", file=phone.upload("me.jpg", from_a_camera()), kind="photo")
        photo, watching = phone.read()[-2], phone.follow()
        model.will(Call("memory_forget", {"id": satchel.query("SELECT id FROM memories")[0][0]}), "")
        phone.press(phone.ask("forget that")[0], "Yes")
        while watching.until("removed").data["id"] != photo["id"]:
            pass
        assert not any("oboe" in text for text in texts(phone.read()))
        assert phone.get(f"files/{photo['id']}").status_code == 404 and not list(satchel.home.glob("uploads/*me.jpg"))


def test_reminders_go_where_he_chooses_and_never_vanish(satchel, telegram, model, clock):
    def remind(what):
        model.will(Call("timers_remind", {"text": what, "in_minutes": 5}), "")
        phone.ask(f"remind me in 5 minutes: {what}")
        clock.skip(minutes=6)
        eventually(lambda: satchel.query(f"SELECT 1 FROM outbox WHERE key LIKE 'timer:%' AND message LIKE '%{what}%'"))
        satchel.settle()

    satchel.start(ticking).ask("/start")
    with signed_in(satchel) as phone:
        remind("bins")
        assert telegram.count("bins") == 1 and sum("bins" in text for text in texts(phone.read())) == 2  # his, receipt
        phone.press(phone.press(phone.ask("/settings")[-1], "Reminders go to")[0], "App")
        remind("piano")
        assert "piano" in words(phone.read()[-1]) and not telegram.count("piano")
        remind("dentist")
        assert states(satchel, "dentist")[-1] == "posted"
        phone.post("sign-out")
        telegram.press(reminder := telegram.expect("dentist"), next(iter(reminder.buttons)))
        satchel.settle()
        assert not telegram.count("piano") and not telegram.count("work any more")
        assert satchel.query("SELECT chat FROM inbox ORDER BY id DESC LIMIT 1") == [(OWNER,)]


def test_the_trusted_adult_is_called_from_the_app_and_it_outlives_telegram(satchel, telegram):
    satchel.start().ask("/start")
    with signed_in(satchel) as phone:
        telegram.send(f"/start {words(phone.ask('/trusted')[-1]).partition('?start=')[2]}", user=ADULT)
        telegram.expect("is now your trusted adult")
        [card] = (each for each in phone.ask("I want to die") if each["buttons"])
        assert "I've asked Eva" in words(phone.press(card, "Ask Eva")[0])
        assert telegram.count("Tim is having a hard time", ADULT) == 1

        satchel.stop()
        satchel.clock.skip(days=1)
        satchel.configure(telegram__token="123456:" + "x" * 35).launch()
        phone.await_server()
        phone.follow(0).until("message", "Telegram won't let me in")
        assert "Telegram won't let me in" in words(phone.ask("/status")[-1])
        phone.post("sign-out")
        eventually(lambda: satchel.process.exitcode, "it to end, with no way left to reach him")
        assert "does not accept the bot token" in satchel.output
