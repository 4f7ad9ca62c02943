"""A graph as a PNG for a phone. Drawing blocks, so call it in a thread."""

import io
import math
from collections.abc import Mapping, Sequence
from itertools import product

import numpy as np
from PIL import Image, ImageDraw, ImageFont

from satchel.common.media import MATHS_FONT
from satchel.common.media.charts import INK, SCALE
from satchel.toolservers.calculator.curves import Curve, Range, Window, strokes

WIDTH, MARGIN = 1080 * SCALE, 30 * SCALE
TEXT, ROW = 40 * SCALE, 62 * SCALE  # about 13 points on a phone
PAPER, GRID = "white", "#d9dee4"
COLOURS = ("#0072b2", "#d55e00", "#009e73", "#a8449a")  # told apart with red-green blindness too


def draw(
    curves: Mapping[str, Curve], points: Sequence[tuple[str, Range]], window: Window, axes: Sequence[str], language: str
) -> bytes:
    """Curves and points come with their labels."""
    sheet = _Sheet(window, len(curves), language)
    sheet.grid()
    sheet.axes(*axes)
    for row, (label, curve) in enumerate(curves.items()):
        sheet.curve(curve, COLOURS[row])
        sheet.legend(row, label)
    sheet.points(points)
    sheet.image.reduce(SCALE).save(png := io.BytesIO(), "PNG")
    return png.getvalue()


def ticks(low: float, high: float, most: int, language: str) -> dict[float, str]:
    power = 10.0 ** math.floor(math.log10((high - low) / most))
    step = next(power * factor for factor in (1, 2, 5, 10, 20) if (high - low) / (power * factor) <= most)
    values = (step * n for n in range(math.ceil(low / step), math.floor(high / step) + 1))
    return {value: f"{value:.9g}".replace("-", "−").replace(".", "," if language == "de" else ".") for value in values}


class _Sheet:
    """The numbers stand outside the square of the graph, where no curve runs through them."""

    def __init__(self, window: Window, legend_rows: int, language: str) -> None:
        self._window, self._font = window, ImageFont.truetype(MATHS_FONT, TEXT, layout_engine=ImageFont.Layout.BASIC)
        self._ys = ticks(*window.y, 11, language)
        self._left = round(MARGIN * 1.5 + self._widest(self._ys))
        self._side, self._top = WIDTH - self._left - 2 * MARGIN, MARGIN + ROW
        self._bottom, self._right = self._top + self._side, self._left + self._side
        choices = (ticks(*window.x, most, language) for most in range(11, 1, -1))
        self._xs = next(xs for xs in choices if len(xs) * (self._widest(xs) + MARGIN * 0.7) <= self._side)
        self.image = Image.new("RGB", (WIDTH, self._bottom + ROW * (2 + legend_rows) + MARGIN), PAPER)
        self._draw = ImageDraw.Draw(self.image)

    def grid(self) -> None:
        for value, label in self._xs.items():
            x, _ = self._place(value, 0)
            self._draw.line([(x, self._top), (x, self._bottom)], GRID, 2 * SCALE)
            if x + self._font.getlength(label) / 2 < WIDTH:
                self._draw.text((x, self._bottom + ROW * 0.6), label, INK, self._font, "mm")
        for value, label in self._ys.items():
            _, y = self._place(0, value)
            self._draw.line([(self._left, y), (self._right, y)], GRID, 2 * SCALE)
            self._draw.text((self._left - MARGIN / 2, y), label, INK, self._font, "rm")

    def axes(self, x_label: str, y_label: str) -> None:
        """Through the origin, or along the edge if that is out of view."""
        x, y = self._place(0, 0)
        x = x if self._left <= x <= self._right else self._left
        y = y if self._top <= y <= self._bottom else self._bottom
        tip, wing = 24 * SCALE, 10 * SCALE
        self._draw.line([(self._left, y), (self._right, y)], INK, 4 * SCALE)
        self._draw.line([(x, self._top), (x, self._bottom)], INK, 4 * SCALE)
        self._draw.polygon([(self._right + tip, y), (self._right, y - wing), (self._right, y + wing)], INK)
        self._draw.polygon([(x, self._top - tip), (x - wing, self._top), (x + wing, self._top)], INK)
        half = self._font.getlength(y_label) / 2
        x = min(max(x, MARGIN + half), WIDTH - MARGIN - half)
        self._draw.text((x, self._top - tip - SCALE * 6), y_label, INK, self._font, "md")
        if len(x_label) == 1:
            self._draw.text((self._right + MARGIN, y - wing), x_label, INK, self._font, "md")
        else:
            self._draw.text((self._right, self._bottom + ROW * 1.45), x_label, INK, self._font, "rm")

    def curve(self, curve: Curve, colour: str) -> None:
        mask = Image.new("1", (self._side, self._side))  # which cuts it off at the edges
        for stroke in strokes(curve, self._window):
            places = np.clip([self._place(x, y) for x, y in stroke], -WIDTH, 2 * WIDTH) - (self._left, self._top)
            line = [(x, y) for x, y in places.tolist()]
            pen = ImageDraw.Draw(mask)
            pen.line(line, 1, 7 * SCALE)
            for joint in line:
                pen.circle(joint, 3.5 * SCALE - 1, 1)
        self.image.paste(colour, (self._left, self._top), mask)

    def legend(self, row: int, label: str) -> None:
        y, start = self._bottom + ROW * (2.4 + row), MARGIN * 4
        self._draw.line([(MARGIN, y), (start - MARGIN, y)], COLOURS[row], 9 * SCALE)
        while self._font.getlength(label) > WIDTH - start - MARGIN:  # the caption has all of it
            label = f"{label[:-2]}…"
        self._draw.text((start, y), label, COLOURS[row], self._font, "lm")

    def points(self, points: Sequence[tuple[str, Range]]) -> None:
        """Each label goes to the corner of its point at which it covers least."""
        for _, point in points:
            self._draw.circle(self._place(*point), 11 * SCALE, INK, PAPER, 2 * SCALE)
        for label, point in points:
            (x, y), width, gap = self._place(*point), self._font.getlength(label), 14 * SCALE
            corners = product((y - gap - TEXT, y + gap), (x + gap, x - gap - width))
            lefts = ((min(max(left, self._left), WIDTH - MARGIN - width), top) for top, left in corners)
            at = min(lefts, key=lambda corner: self._ink(corner[0], corner[1], width))
            self._draw.text(at, label, INK, self._font, "lt", stroke_width=4 * SCALE, stroke_fill=PAPER)

    def _ink(self, left: float, top: float, width: float) -> int:
        return int((np.asarray(self.image.crop((left, top, left + width, top + TEXT)).convert("L")) < 180).sum())

    def _widest(self, labels: Mapping[float, str]) -> float:
        return max(map(self._font.getlength, labels.values()), default=0)

    def _place(self, x: float, y: float) -> Range:
        (left, right), (low, high) = self._window.x, self._window.y
        return self._left + (x - left) / (right - left) * self._side, self._bottom - (y - low) / (
            high - low
        ) * self._side
