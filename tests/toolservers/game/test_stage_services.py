"""Speech, pictures and their set-up, below the game."""

import io
import os
import re
from pathlib import Path

import numpy
import pytest
import soundfile
import yaml
from hypothesis import given
from hypothesis import strategies as st
from PIL import Image

from satchel.common.config.setup_wizard import SetupWizard
from satchel.common.models.messages import ModelError
from satchel.common.models.speech import VOICES, Speech
from satchel.common.text.speakable import speakable
from satchel.toolservers.game.stage.image_model import ImageModel
from satchel.toolservers.game.stage.setup import voices_and_pictures
from tests.support.standins.speech_and_pictures import KEY, PITCHES, Studio, holding, png, tone


@pytest.fixture
def studio(satchel):
    with Studio() as server:
        satchel.configure(**server.settings)
        yield server


@pytest.mark.parametrize(
    ("language", "written", "spoken"),
    [
        ("en", "# The *mill* 🐉\n\n- one — two\n- [three](https://example.org)", "The mill.\none, two.\nthree."),
        ("en", "Don't go – it's well-known… “Run!”", "Don't go, it's well known... Run!"),
        ("en", "3/4 of 80% is 5/8", "three quarters of 80 percent is 5 over 8."),
        ("en", "2 × 3² = 18", "2 times 3 squared equals 18."),
        ("en", "2*3*4 - 5 < x^12", "2 times 3 times 4 minus 5 is less than x to the power of 12."),
        ("en", "2(x + 1) = -4", "2 open bracket x plus 1 close bracket equals minus 4."),
        ("en", "a-b = 7-2", "a minus b equals 7 minus 2."),
        ("en", "2 - a", "2 minus a."),
        ("en", "2 - 1/2 * -3", "2 minus one half times minus 3."),
        ("en", "Room 2 - a trap! It's - 3 orcs on the x-axis", "Room 2, a trap! It's, 3 orcs on the x axis."),
        ("en", "$5 for 1.5 kg (or so), pages 3–5", "5 dollars for 1.5 kg or so, pages 3 to 5."),
        ("de", "1½ + 0,25 ≈ 2", "1 ein halb plus 0,25 ist ungefähr 2."),
        ("de", "12 : 4 · x⁻¹ um 12:30", "12 geteilt durch 4 mal x hoch minus 1 um 12:30."),
        ("de", "„Größe“: −3 °C & 5 €", "Größe: minus 3 Grad Celsius und 5 Euro."),
        ("de", r"$\frac{3}{4} \cdot x^2$", "drei Viertel mal x hoch 2."),
        ("de", "3 + __ = 10. Gilt a<b?", "3 plus Lücke gleich 10. Gilt a ist kleiner als b?"),
        ("de", "👍🏽\n\n---\n\n…", ""),
    ],
)
def test_text_becomes_speakable(language, written, spoken):
    assert speakable(written, language) == spoken


@given(st.text("ax1 2\n.,*_#`~[]()<>|\\/-–—+=%×²½$^&🐉'\"", max_size=30), st.sampled_from(["en", "de"]))
def test_no_symbol_is_left_to_stumble_over(text, language):
    assert not re.search(r"[^a-zA-Zäöüß0-9.,;:!?' \n]", speakable(text, language))


async def test_a_recording_holds_each_piece_in_its_voice(studio, runtime, tmp_path):
    pieces, done = [*((voice, "Hello.") for voice in VOICES), ("narrator", "🐉")], []
    seconds = await Speech(runtime).record(pieces, path := tmp_path / "night.ogg", lambda: done.append(1))
    samples, rate = soundfile.read(path)
    assert len(done) == 6 and len(samples) / rate == pytest.approx(seconds, abs=0.05)
    heard = [abs(numpy.fft.rfft(part, rate)).argmax() for part in numpy.array_split(samples, 5)]
    assert heard == pytest.approx(list(PITCHES.values()), abs=5)


async def test_a_long_text_is_cut_between_sentences(studio, runtime):
    await Speech(runtime).speak(text := "The road goes on and on. " * 60, "narrator")
    asked = [request["input"] for request in studio.asked("speech")]
    assert len(asked) == 3 and " ".join(asked) == text.strip() and all(part.endswith(".") for part in asked)


async def test_a_recording_that_fails_leaves_no_file(studio, runtime, tmp_path):
    (folder := tmp_path / "book").mkdir()
    for reply, why in [
        ((200, {"audio_data": "AAAA"}), "not a sound"),
        ((200, b""), "not a sound"),
        ((200, tone(200, loudness=0)), "silent"),
        ((503, b""), "503"),
    ]:
        studio.replies += [(200, tone(200)), reply]
        with pytest.raises(ModelError, match=why):
            await Speech(runtime).record([("narrator", "One."), ("deep_man", "Two.")], folder / "night.ogg")
    with pytest.raises(ValueError, match="onyx"):
        await Speech(runtime).record([("onyx", "One.")], folder / "night.ogg")
    assert not list(folder.iterdir())


async def test_a_picture_behind_a_link_is_fetched_without_the_key(studio, runtime):
    studio.replies.append((200, {"data": [{"url": f"{studio.url}/files/scene.png"}]}))
    assert Image.open(io.BytesIO(await ImageModel(runtime).paint("A mill"))).size == (64, 48)
    assert "authorization" not in studio.requests[-1].headers


async def test_what_is_no_picture_is_refused(studio, runtime):
    with Studio() as other:
        for reply, why in [
            ((200, b"<html>"), "no picture"),
            ((200, {"data": []}), "no picture"),
            ((200, {"data": [{"url": "scene.png"}]}), "no picture"),
            ((200, {"data": [{"url": f"{other.url}/files/scene.png"}]}), "another server"),
            (holding(png()[:60]), "not a picture"),
            (holding(png((2100, 2100))), "too large"),
        ]:
            studio.replies.append(reply)
            with pytest.raises(ModelError, match=why):
                await ImageModel(runtime).paint("A mill")
        assert not other.requests


def test_the_set_up_keeps_only_what_has_worked(tmp_path, monkeypatch, capsys):
    monkeypatch.setattr("satchel.common.config.setup_wizard.start_logging", lambda *_, **__: None)
    with Studio() as studio:
        url = f"{studio.url}/v1"
        voices = ["2", url, "wrong", "tts", "", "2", url, KEY, "tts", "y", "nova", "", "", "", ""]
        monkeypatch.setattr("sys.stdin", io.StringIO("\n".join(["y", *voices, url, KEY, "painter", ""])))
        assert voices_and_pictures(SetupWizard(tmp_path))
    output, stored = capsys.readouterr().out, yaml.safe_load((tmp_path / "config.yaml").read_text())
    assert output.index("key was not accepted") < output.index("✓ Each voice spoke: nova") < output.index("✓ painter")
    assert stored["speech"] == {"base_url": url, "api_key": KEY, "name": "tts", "voices": {"narrator": "nova"}}
    assert stored["pictures"]["name"] == "painter"


@pytest.mark.skipif("PIPER_VOICES" not in os.environ, reason="needs Piper and its voices; see docs/reference/voices.md")
async def test_real_piper(runtime, tmp_path, monkeypatch):
    monkeypatch.setenv("HOME", str(home := tmp_path / "user"))
    monkeypatch.delenv("XDG_CACHE_HOME", raising=False)
    home.mkdir()
    runtime.settings.speech.piper_dir = Path(os.environ["PIPER_VOICES"])
    for voice in VOICES:
        sound = await Speech(runtime).speak("Nobody has crossed that bridge in forty years.", voice)
        samples, rate = soundfile.read(io.BytesIO(sound))
        assert 2 < len(samples) / rate < 6 and samples.std() > 0.03
    assert not list(home.iterdir())  # onnxruntime's telemetry would have left its device id here

    runtime.settings.speech.piper_dir = tmp_path
    with pytest.raises(ModelError, match="lacks"):
        await Speech(runtime).speak("Hello.", "narrator")
    for ending in ("onnx", "onnx.json"):
        (tmp_path / f"en_US-norman-medium.{ending}").write_text("cut off")
    with pytest.raises(ModelError, match="Piper failed"):
        await Speech(runtime).speak("Hello.", "narrator")


def test_a_spoiler_is_not_read_aloud():
    assert speakable("🔪 It was ||the **old** butler||, of course.", "en") == "It was hidden text, of course."
    assert speakable("> Lösung: ||x = 3||", "de") == "Lösung: verdeckter Text."
