"""Trying the voices and the image model for real, for the set-up and the doctor."""

import tempfile
from pathlib import Path

from satchel.common.models.speech import VOICES, Speech
from satchel.common.process.errors import SetupError
from satchel.common.runtime import Runtime
from satchel.toolservers.game.stage.image_model import ImageModel


async def check_speech(runtime: Runtime) -> str | None:
    say, speech, settings = runtime.texts(__file__).plain, Speech(runtime), runtime.settings.speech
    if not speech.ready:
        return _half_set(runtime, "speech", settings.name, settings.base_url)
    with tempfile.TemporaryDirectory() as folder:
        await speech.record([(voice, say("sample_line")) for voice in VOICES], Path(folder) / "sample.ogg")
    return say("speech_works", names=", ".join(speech.names.values()))


async def check_pictures(runtime: Runtime) -> str | None:
    image_model, settings = ImageModel(runtime), runtime.settings.pictures
    if not image_model.ready:
        return _half_set(runtime, "pictures", settings.name, settings.base_url)
    await image_model.paint("A lantern on a stone bridge")
    return runtime.texts(__file__).plain("pictures_work", name=settings.name)


def _half_set(runtime: Runtime, section: str, name: str | None, url: str | None) -> str | None:
    if name or url:
        raise SetupError(runtime.texts(__file__).plain("half_set", key=f"{section}.{'base_url' if name else 'name'}"))
    return None
