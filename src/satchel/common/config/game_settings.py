"""What can be set for the game, and for the pages, voices and pictures that it uses."""

from pathlib import Path

from pydantic import Field

from satchel.common.config.setting_types import Count, Link, Secret, Section, Url


class GameSettings(Section):
    gather_seconds: float = Field(2, ge=0, le=30, description="How long the game master waits for more actions.")
    daily_tokens: Count = Field(1_500_000, ge=0, description="Tokens per local day at the table, beside his own.")
    voices_per_night: int = Field(12, ge=0, description="Spoken lines in one night.")
    pictures_per_night: int = Field(4, ge=0, description="Pictures of scenes in one night.")


class WebSettings(Section):
    host: str = Field("127.0.0.1", description="The address that the pages are served on.")
    port: int = Field(8642, ge=1, le=65535, description="Their port.")
    public_url: Link | None = Field(None, description="Where phones reach them. Unset: on this machine only.")


class VoiceNames(Section):
    narrator: str | None = Field(None, description="A Piper file's name without `.onnx`, or the server's voice.")
    deep_man: str | None = Field(None, description="Likewise. Unset: the [usual one](voices.md#the-voices).")
    light_man: str | None = Field(None, description="Likewise.")
    deep_woman: str | None = Field(None, description="Likewise.")
    light_woman: str | None = Field(None, description="Likewise.")


class SpeechSettings(Section):
    piper_dir: Path | None = Field(None, description="A folder of Piper voices, to speak on this machine.")
    name: str | None = Field(None, description="Or else a text-to-speech model at `base_url`.")
    base_url: Url | None = Field(None, description="A server with `/audio/speech`.")
    api_key: Secret | None = Field(None, description="Its key.")
    voices: VoiceNames = VoiceNames()


class PictureSettings(Section):
    name: str | None = Field(None, description="The image model. Unset means no pictures of scenes.")
    base_url: Url | None = Field(None, description="A server with `/images/generations`.")
    api_key: Secret | None = Field(None, description="Its key.")
    size: str = Field("1024x1024", pattern=r"^(\d{3,4}x\d{3,4}|auto)$", description="One that the model offers.")
