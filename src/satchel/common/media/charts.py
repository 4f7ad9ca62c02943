"""Line and bar charts for a phone, as PNG. Drawing blocks, so call them in a thread."""

import io
import math
from collections.abc import Callable, Mapping, Sequence
from datetime import date
from typing import Literal

Point = tuple[float, float]

WIDTH, HEIGHT, MARGIN = 1000, 680, 44
SCALE = 2  # Pillow does not smooth lines, so they are drawn larger and then reduced
PAPER, INK, FAINT, RULE = "#fbf8f1", "#26303b", "#69727d", "#e4dfd3"
ACCENT, TINT = "#1f7a8c", "#d8e8e8"
MAX_BARS = 12  # more cannot be read on a phone
MAX_DOTS = 31


def line_chart(title: str, points: Mapping[date, float], label: Callable[[date], str], *, subtitle: str = "") -> bytes:
    """A value over time, with the days to scale. `label` words a day, as `Clock.day` does."""
    if not points:
        raise ValueError("A chart needs at least one point")
    sheet, days = _Sheet(title, subtitle, HEIGHT), sorted(points)
    ticks = _ticks(list(points.values()))
    left = MARGIN + 20 + max(sheet.width(_number(tick), 28) for tick in ticks)
    right, top, bottom = WIDTH - MARGIN - 10, sheet.top + 50, HEIGHT - 90
    span = (days[-1] - days[0]).days

    def place(day: date, value: float) -> Point:
        across = (day - days[0]).days / span if span else 0.5
        return left + across * (right - left), bottom - (value - ticks[0]) / (ticks[-1] - ticks[0]) * (bottom - top)

    line = [place(day, points[day]) for day in days]
    sheet.area([*line, (line[-1][0], bottom), (line[0][0], bottom)], TINT)
    for tick in ticks:
        y = place(days[0], tick)[1]
        sheet.line([(left, y), (right, y)], RULE, 2)
        sheet.text((left - 20, y), _number(tick), 28, FAINT, "rm")
    sheet.line(line, ACCENT, 6)
    for x, y in line if len(line) <= MAX_DOTS else line[-1:]:
        sheet.box((x - 8, y - 8), (x + 8, y + 8), ACCENT)
    x, y = line[-1]
    sheet.text((x + 8 if span else x, y - 38), _number(points[days[-1]]), 38, ACCENT, "rm" if span else "mm")
    sheet.text((x, bottom + 42), label(days[-1]), 28, FAINT, "rm" if span else "mm")
    if span:
        sheet.text((left, bottom + 42), label(days[0]), 28, FAINT)
    return sheet.png()


def bar_chart(
    title: str, bars: Mapping[str, float], *, out_of: Mapping[str, float] | None = None, subtitle: str = ""
) -> bytes:
    """Lying bars, each under its name. With `out_of`, each shows its share of its own whole."""
    if not 0 < len(bars) <= MAX_BARS:
        raise ValueError(f"A chart takes 1 to {MAX_BARS} bars")
    sheet = _Sheet(title, subtitle, _Sheet.heading(subtitle) + 104 * len(bars) + MARGIN)
    full = WIDTH - 2 * MARGIN
    for row, (name, value) in enumerate(bars.items()):
        y, whole = sheet.top + 36 + 104 * row, out_of[name] if out_of else max(bars.values())
        figure = f"{_number(value)} / {_number(whole)}" if out_of else _number(value)
        sheet.text((MARGIN, y), name, 32, INK, room=full - sheet.width(figure, 32) - 30)
        sheet.text((WIDTH - MARGIN, y), figure, 32, ACCENT, "rm")
        if out_of:
            sheet.box((MARGIN, y + 28), (MARGIN + full, y + 56), RULE)
        if value > 0 and whole > 0:
            sheet.box((MARGIN, y + 28), (MARGIN + max(14, full * min(value / whole, 1)), y + 56), ACCENT)
    return sheet.png()


def scale_chart(
    title: str,
    ticks: Sequence[tuple[str, float]],
    dots: Sequence[tuple[str, float]],
    line: Sequence[float],
    *,
    ends: tuple[str, str],
    subtitle: str = "",
) -> bytes:
    """Named values in their order, and a line with a value for each. `ticks` is the whole scale, from the top down."""
    sheet = _Sheet(title, subtitle, HEIGHT)
    left = MARGIN + 20 + max(sheet.width(name, 28) for name, _ in ticks)
    right, top, bottom = WIDTH - MARGIN, sheet.top + 84, HEIGHT - 90

    def place(number: int, value: float) -> Point:
        down = (value - ticks[0][1]) / (ticks[-1][1] - ticks[0][1])
        return left + (number + 0.5) / len(dots) * (right - left), top + down * (bottom - top)

    for name, value in ticks:
        y = place(0, value)[1]
        sheet.line([(left, y), (right, y)], RULE, 2)
        sheet.text((left - 20, y), name, 28, FAINT, "rm")
    sheet.line([place(number, value) for number, value in enumerate(line)], ACCENT, 6)
    for number, (name, value) in enumerate(dots):
        x, y = place(number, value)
        sheet.box((x - 9, y - 9), (x + 9, y + 9), INK)
        if len(dots) <= MAX_BARS:
            sheet.text((x, y - 34), name, 30, INK, "mm")
    sheet.text((left, bottom + 42), ends[0], 28, FAINT)
    if ends[1] != ends[0]:
        sheet.text((right, bottom + 42), ends[1], 28, FAINT, "rm")
    return sheet.png()


def _ticks(values: Sequence[float]) -> list[float]:
    """Up to six round numbers that enclose the values, and whole ones if those are."""
    low, high = min(values), max(values)
    rough = (high - low or 1) / 4
    power = 10 ** math.floor(math.log10(rough))
    step = next(power * factor for factor in (1, 2, 5, 10) if power * factor >= rough)
    step = max(step, 1) if all(value == int(value) for value in values) else step
    first = math.floor(low / step)
    return [step * number for number in range(first, max(math.ceil(high / step), first + 1) + 1)]


def _number(value: float) -> str:
    """Thousands are set apart by a space, which both languages read rightly."""
    return f"{value:,.2f}".rstrip("0").rstrip(".").replace(",", " ")


class _Sheet:
    def __init__(self, title: str, subtitle: str, height: int) -> None:
        from PIL import Image, ImageDraw

        from satchel.common.media import fonts

        self._fonts, self.top = fonts, self.heading(subtitle)
        self._image = Image.new("RGB", (WIDTH * SCALE, height * SCALE), PAPER)
        self._draw = ImageDraw.Draw(self._image)
        self.text((MARGIN, 64), title, 46, INK)
        self.text((MARGIN, 118), subtitle, 28, FAINT)

    @staticmethod
    def heading(subtitle: str) -> int:
        return 146 if subtitle else 104

    def width(self, text: str, size: int) -> float:
        return self._fonts.font(size * SCALE).getlength(text) / SCALE

    def text(
        self,
        at: Point,
        text: str,
        size: int,
        colour: str,
        anchor: Literal["lm", "mm", "rm"] = "lm",
        room: float = WIDTH - 2 * MARGIN,
    ) -> None:
        text = self._fonts.drawable(text[:100])
        while len(text) > 1 and self.width(text, size) > room:
            text = text[:-2].rstrip() + "…"
        font = self._fonts.font(size * SCALE)
        self._draw.text(_scaled([at])[0], text, colour, font, anchor, stroke_width=4 * SCALE, stroke_fill=PAPER)

    def line(self, points: Sequence[Point], colour: str, width: int) -> None:
        self._draw.line(_scaled(points), colour, width * SCALE, joint="curve")

    def area(self, points: Sequence[Point], colour: str) -> None:
        self._draw.polygon(_scaled(points), colour)

    def box(self, corner: Point, opposite: Point, colour: str) -> None:
        self._draw.rounded_rectangle(_scaled([corner, opposite]), 8 * SCALE, colour)

    def png(self) -> bytes:
        self._image.reduce(SCALE).save(png := io.BytesIO(), "PNG")
        return png.getvalue()


def _scaled(points: Sequence[Point]) -> list[Point]:
    return [(round(x * SCALE), round(y * SCALE)) for x, y in points]
