"""Photos of pages, and what a marker says of them."""

import io
import json
import textwrap
from pathlib import Path

from PIL import Image, ImageDraw, ImageFilter, ImageFont

from satchel.common.media import fonts


def page(text="2/4 = 1/2", *, blur=0, turn=0, format="JPEG"):
    paper = Image.new("RGB", (1000, 700), (236, 230, 214))
    file = Path(fonts.__file__).with_name("AveriaSerifGWF-Bold.ttf")
    lines = "\n".join(textwrap.wrap(text, 52))
    ImageDraw.Draw(paper).multiline_text((60, 60), lines, "#222", ImageFont.truetype(file, 32), spacing=16)
    photo = paper.rotate(turn, Image.BICUBIC, expand=True, fillcolor="#ccc").filter(ImageFilter.GaussianBlur(blur))
    photo.save(saved := io.BytesIO(), format)
    return saved.getvalue()


def photo(telegram, *text, **how):
    """For `ask` and `send`."""
    return {"photo": [telegram.upload(page(*text, **how), width=1000, height=700)]}


def verdict(*met, note="Look at the denominator again.", **fields):
    criteria = [{"number": number, "met": each, "note": note} for number, each in enumerate(met, 1)]
    return json.dumps({"status": "marked", "transcript": "I halved both.", "criteria": criteria} | fields)


def pictures_in(asked):
    return json.dumps(asked.body).count("data:image/jpeg")


def hurried():
    """For `start`."""
    from satchel.toolservers.tutor.marking import submissions

    submissions.SETTLE_SECONDS = 0.2
