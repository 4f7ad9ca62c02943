"""Which formulas are typeset, what a typesetter is handed, and the picture."""

import io
import random
import re

import pytest
from PIL import Image, ImageChops

from satchel.bot.channels.telegram.rich_html import rich_html
from satchel.common.text.formulas import prose
from satchel.common.text.inline import before_open_spoiler
from satchel.common.text.rendering import convert, split
from satchel.common.typesetting import picture
from satchel.common.typesetting.picture import typeset

PQ = r"x_{1,2} = -\frac{p}{2} \pm \sqrt{\left(\frac{p}{2}\right)^2 - q}"


def formulas(part):
    return [entity["latex"] for entity in part.entities if "latex" in entity]


@pytest.mark.parametrize("text", ["$x^2 + 3x = 10$", r"$\frac{1}{2}$", r"$\sqrt{2}$", "½ x² √2", "$5 and $10", "$x_1$"])
def test_simple_maths_is_left_to_text(text):
    assert not convert(text).needs_typesetting


@pytest.mark.parametrize(
    "latex", [PQ, r"\frac{a}{b}", r"\frac12 + \frac13", r"\sqrt{x+1}", r"\sqrt{x^2}", "e^{2x}", r"\vec{a}"]
)
def test_what_text_shows_badly_is_typeset(latex):
    assert convert(f"${latex}$").needs_typesetting


@pytest.mark.parametrize("command", [r"\href{https://a.example}{b}", r"\includegraphics{a}", r"\phantom{1}", r"\def\a"])
def test_no_command_that_is_more_than_maths_reaches_a_typesetter(command):
    for latex in (command, rf"\text{{{command}}}", rf"\sqrt[{command}]{{2}}"):
        assert formulas(convert(rf"$\frac{{a}}{{b}} {latex}$")) == []


@pytest.mark.parametrize(
    ("written", "handed"),
    [
        ("50% + 1", r"50\% + 1"),
        ("x^10 + 10^-3", "x^{10} + 10^{-3}"),
        (r"2 1/2 + \frac 1 2", r"2\;1/2 + \frac{1}{2}"),
        (r"2,5 \text{ für 1 2}", r"2{,}5 \text{ für 1 2}"),
        ("x = 1\n2y = 2", r"\begin{aligned}&x = 1 \\ &2y = 2\end{aligned}"),
    ],
)
def test_tex_is_handed_what_the_writer_means(written, handed):
    assert formulas(convert(f"$${written}$$")) == [handed]


def test_two_equal_formulas_side_by_side_stay_two():
    assert formulas(convert(r"\(x^y\)\(x^y\)")) == ["x^y", "x^y"]


@pytest.mark.parametrize("room", [40, 100, 1024])
def test_splitting_neither_cuts_nor_repeats_a_formula(room):
    whole = convert(" 🙂 und ".join(rf"$\frac{{a + {number}}}{{b}} + c$" for number in range(200)))
    parts = split(whole, room)
    assert [latex for part in parts for latex in formulas(part)] == formulas(whole)
    assert "".join(part.text for part in parts) == whole.text and all(part.length <= room for part in parts)


def test_a_table_that_has_to_be_cut_is_text():
    parts = split(convert("| a | b |\n|-|-|\n" + "| 1 | 2 |\n" * 50), 100)
    assert len(parts) > 1 and not any(part.needs_typesetting for part in parts)


def test_in_prose_a_formula_is_maths_and_all_else_is_text():
    part = convert(prose("**Löse** $\\frac{x}{2} < 3$ für $5 und $10:\n# [a](https://a.example)\n$$\ny^2\n$$"))
    assert part.text == "**Löse** x/2 < 3 für $5 und $10:\n# [a](https://a.example)\ny²"
    assert formulas(part) == [r"\frac{x}{2} < 3", "y^{2}"] and len(part.entities) == 2


@pytest.mark.parametrize("seed", range(3))
def test_prose_never_becomes_markup(seed):
    rng = random.Random(seed)
    bits = [*"$$$\n\n |`*_x2\\", "$$", r"\(", r"\)", r"\[", r"\]", "**a**", "[a](https://a.example)", "|-|-|", "> "]
    for _ in range(500):
        text = "".join(rng.choices(bits, k=rng.randint(1, 12)))
        assert all("latex" in entity for entity in convert(prose(text)).entities), text


@pytest.mark.slow
@pytest.mark.parametrize(
    "markdown",
    [
        f"Für größere Werte 🙂 hilft ${PQ}$.",
        r"$$\begin{cases} 2x + 3y = 12 \\ x - y = \frac{1}{1 + \frac{1}{2}} \end{cases}$$",
        "$" + " = ".join([r"\frac{2x + 10}{4}"] * 8) + "$",
        "| Zeit | Bildung |\n|-|-|\n| passé composé | avoir oder être und das Partizip, das angeglichen wird |",
    ],
)
async def test_a_picture_fits_a_phone_with_nothing_cut_off(markdown):
    image = Image.open(io.BytesIO(await typeset(convert(markdown)))).convert("L")
    left, top, right, bottom = ImageChops.invert(image).getbbox()
    assert image.width == 1080 and right - left > 400
    assert min(left, top, image.width - right, image.height - bottom) > 30


@pytest.mark.parametrize(
    ("inner", "hidden"),
    [
        (r"$\frac{x}{2}$", "x/2"),
        (r"also \(|x| = 3\), klar", "also |x| = 3, klar"),
        ("$$\nx^2\n$$", "x²"),
        ("it is **2*3** or `6`", "it is 2*3 or 6"),
        ("x = 3", "x = 3"),
    ],
)
def test_a_spoiler_hides_all_that_is_in_it(inner, hidden):
    part = convert(f"Lösung: ||{inner}||.")
    assert part.text == f"Lösung: {hidden}."
    assert {"type": "spoiler", "offset": 8, "length": len(hidden)} in part.entities
    assert all(entity["type"] != "code" for entity in part.entities)
    assert re.sub("<tg-spoiler>.*?</tg-spoiler>|</?[bp]>", "", rich_html(part)) == "Lösung: ."


def test_a_draft_never_shows_a_spoiler():
    reply = r"g || h, also ||es ist $\frac{7}{9}$|| und fertig"
    for end in range(1, len(reply) + 1):
        shown = convert(before_open_spoiler(reply[:end])).spans()
        assert all(styles[-1]["type"] == "spoiler" for text, styles in shown if "7" in text)
    assert before_open_spoiler(reply) == reply


@pytest.mark.slow
async def test_a_picture_does_not_uncover_a_spoiler():
    one, other = [await typeset(convert(f"$e^x$ ||it is {answer}||")) for answer in ("seven", r"$\frac{x}{8}$")]
    assert one and one == other


@pytest.mark.slow
@pytest.mark.parametrize(
    "markdown", [rf"$\frac{{{'1+' * 99}1}}{{x}}$", "$e^x$\n" * 60, "| a | b |\n|-|-|\n| ✅ | 😀 |"]
)
async def test_what_would_be_illegible_is_not_drawn(markdown):
    assert await typeset(convert(markdown)) is None


async def test_a_worker_that_overstays_is_ended(monkeypatch):
    monkeypatch.setattr(picture, "SECONDS", 0.01)
    assert await typeset(convert(f"${PQ}$")) is None
