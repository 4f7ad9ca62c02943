"""OpenAI-compatible endpoints for speech and pictures."""

import io
import json
from base64 import b64encode

import numpy
import soundfile
from PIL import Image

from tests.support.standins.server import Gate, StandIn

KEY = "sk-studio-key-that-must-stay-secret"
PITCHES = {"fable": 200, "onyx": 300, "echo": 400, "shimmer": 500, "nova": 600}
SECONDS = 0.3


def tone(pitch, seconds=SECONDS, loudness=0.3, rate=22_050):
    samples = loudness * numpy.sin(2 * numpy.pi * pitch * numpy.arange(int(seconds * rate)) / rate)
    soundfile.write(sound := io.BytesIO(), samples, rate, format="MP3")
    return sound.getvalue()


def png(size=(64, 48)):
    Image.new("RGB", size, "teal").save(picture := io.BytesIO(), "PNG")
    return picture.getvalue()


def holding(picture):
    return 200, {"data": [{"b64_json": b64encode(picture).decode()}]}


class Studio(StandIn):
    """Each voice is a tone of its own pitch. `replies` are used up first, and a `Gate` among them holds a request."""

    def __init__(self):
        super().__init__()
        self.replies = []

    @property
    def settings(self):
        """For `satchel.configure`."""
        values = {"base_url": f"{self.url}/v1", "name": "scripted", "api_key": KEY}
        return {f"{section}__{key}": value for section in ("speech", "pictures") for key, value in values.items()}

    def asked(self, path):
        return [json.loads(request.body) for request in self.requests if request.path.endswith(path)]

    def answer(self, request):
        if request.path == "/files/scene.png":
            return 200, png()
        if request.headers.get("authorization") != f"Bearer {KEY}":
            return 401, {"error": {"message": "Incorrect API key"}}
        if self.replies:
            if not isinstance(reply := self.replies.pop(0), Gate):
                return reply
            reply.hold()
        body = json.loads(request.body)
        if request.path == "/v1/audio/speech":
            if body["voice"] not in PITCHES or body["response_format"] != "mp3" or not 0 < len(body["input"]) <= 4096:
                return 400, {"error": {"message": "Invalid request"}}
            return 200, tone(PITCHES[body["voice"]])
        if request.path == "/v1/images/generations":
            return (400, {"error": {"message": "Unknown parameter"}}) if "response_format" in body else holding(png())
        return 404, {"error": {"message": "Not found"}}
