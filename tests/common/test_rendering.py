"""The digits and signs that go in come out, and a formula keeps its value."""

import random
import re
import unicodedata
from fractions import Fraction

import pytest
from defusedxml.ElementTree import fromstring

from satchel.common.media.formulas import from_mathml, from_omml
from satchel.common.text.markdown import bold, quoted
from satchel.common.text.rendering import MAX_PART, convert, plain_text, render

AS_WRITTEN = [
    "3. Mai\n17. Juni\n28. Juli",
    "2) Lesen\n5) Rechnen\n\n9) Üben\n   007. Agent",
    "g || h und h || k, ||v|| = 1",
    "2*3*4, a*b*c, 2 *(3+4)* 5, 2*-3*-4, x**2 + y**2, a**b + c**d, |*2 und |*(-1), (*) und (*)",
    "|x|**2 + |y|**2, π *3* 4, 10€*2* 3",
    "Schüler*innen und Lehrer*innen, pw: ****ab****",
    "a_1 + b_2, x_{1} + y_{2}, __init__, I ___ (___) go (___), https://example.org/_a_/",
    "<x> und <b>, a<b>c, 1 <2 und 3> 2",
    "~5 bis ~7 Minuten, x~y~z",
    "$5 und $6, $5-$10, $HOME/$USER",
    "5$ oder 6$, $ 5 and $ 6, $5 oder 5$, $$ oder $$$",
    "#1 im Ranking\n# 3 ist falsch\nC# und F #",
    "> 90 %: sehr gut\n> 75 %: gut\n\n>= 5\n>>> 1 + 1",
    "  12\n-  5\n----\n   7\n====",
    "- 5 + 3 = -2\n- x = 4",
    "+ schnell\n- teuer",
    "* 1749",
    "a[i](3), [0; 1](x), ℝ\\{0}, C:\\Users\\tim\n[1]: 42",
    "| a | b |\n|---|---|\n| |x| | 3 |",
    "6 : \\frac{1}{12}",
    "**unfinished $\\frac{1}{",
]


@pytest.mark.parametrize("text", AS_WRITTEN)
def test_signs_are_no_markup(text):
    [part] = render(text)
    assert (part.text, part.entities) == (text, [])


@pytest.mark.parametrize(
    ("markdown", "shown"),
    [
        (r"$3 < x < 5$", "3 < x < 5"),
        (r"$\dfrac{3}{4}$ \(\tfrac34\)", "3/4 3/4"),
        (r"$6 : \frac{1}{12}$", "6 : (1/12)"),
        (r"6 : $\frac{1}{12}$", "6 : (1/12)"),
        (r"$6 \div -\frac{1}{12}$", "6 ÷ -(1/12)"),
        (r"Ergebnis: $\frac{1}{2}$.", "Ergebnis: 1/2."),
        (r"$2\frac{1}{2}$ und $2\frac12 \cdot 3$", "2 1/2 und (2 1/2) · 3"),
        (r"$\frac{1}{2}x^2 + \frac{1}{2x}$", "(1/2)x² + 1/(2x)"),
        (r"$$x_{1,2} = \frac{-b \pm \sqrt{b^2-4ac}}{2a}$$", "x₁,₂ = (-b ± √(b²-4ac))/(2a)"),
        (r"\[ \sin\frac{\pi}{2} \le 1 \]", "sin(π/2) ≤ 1"),
        (r"$\sqrt{2}x + 2\sqrt[3]{8}$", "√(2)x + 2(³√8)"),
        (r"$0{,}\overline{3}$, $90^\circ$, $10^-3$, $e^{2x}$, ${x^2}^3$", "0,333…, 90°, 10⁻³, e^(2x), (x²)³"),
        (r"$\frac{3}{4}\,\text{kg}$ H$_2$O", "3/4 kg H₂O"),
        (r"$x_{1/2} = -\frac{p}{2} \pm \sqrt{\left(\frac{p}{2}\right)^2 - q}$", "x₁/₂ = -p/2 ± √((p/2)² - q)"),
        (r"$\vec{a} = \begin{pmatrix} 1 \\ -2 \end{pmatrix}$, $\overline{AB}$", "vec(a) = (1; -2), (AB)‾"),
        (r"$\unknown{1}{2}$", r"\unknown{1}{2}"),
        ("$$\n\\begin{aligned} x &= 1 \\\\ y &= -2 \\end{aligned}\n$$", "x = 1\ny = -2"),
        ("- 3 Äpfel\n- Milch\n  - [x] Brot", "• 3 Äpfel\n• Milch\n  ✅ Brot"),
        ("| x | $x^2$ |\n|---|--:|\n| -3 | 3*3 |", "x  | x²\n───┼────\n-3 | 3*3"),
        ("```3 + 4\n2**3 < 9\n```", "3 + 4\n2**3 < 9"),
    ],
)
def test_what_is_shown(markdown, shown):
    assert plain_text(markdown) == shown


def test_markup_is_still_markup():
    markdown = "# Title\n**2*3** *„so“*, _x_ ~~4~~ `a_b` ||the answer||\n> said\n> twice\n```py\nx\n```"
    part = convert(markdown)
    assert [(each["type"], part.text[each["offset"] :][: each["length"]]) for each in part.entities] == [
        *[("bold", "Title"), ("bold", "2*3"), ("italic", "„so“"), ("italic", "x"), ("strikethrough", "4")],
        *[("code", "a_b"), ("spoiler", "the answer"), ("blockquote", "said\ntwice"), ("pre", "x")],
    ]


@pytest.mark.parametrize(("line", "shown"), [("3 gold", "3 gold"), ("−2 HP", "−2 HP"), (bold(7), "7")])
def test_a_quotation_by_code_may_begin_with_a_number(line, shown):
    part = convert(quoted(line))
    assert (part.text, part.entities[0]["type"]) == (shown, "blockquote")


@pytest.mark.parametrize("unit", ["- ", "> ", "1. ", "  - a\n", "|", "[", "*", "$\\frac{", "\n"])
def test_nothing_grows_in_rendering(unit):
    assert len(plain_text(f"{unit * 1000}x")) <= len(unit) * 1000 + 1


def test_one_wide_cell_does_not_widen_every_row():
    table = f"| {'a' * 3000} | b |\n|-|-|\n" + "| 1 | 2 |\n" * 300
    assert len(plain_text(table)) <= len(table)


def a_sum(rng):
    def term():
        number = str(rng.randrange(1000))
        return rng.choice([number, f"{number},5", f"(-{number})", f"{number}$", f"~{number}", f"#{number}", "x_1", "y"])

    signs = ["+", "-", "*", "**", "/", ":", "<", ">", "<=", "=", "|", "||", "^", "&"]
    text = str(rng.randrange(100))
    for _ in range(rng.randint(1, 5)):
        sign, following = rng.choice(signs), term()
        tight = following[0] not in "~#x" and not text.endswith("$")
        text += f"{sign}{following}" if tight and rng.random() < 0.5 else f" {sign} {following}"
    return text


@pytest.mark.parametrize("seed", range(5))
def test_the_digits_and_signs_that_go_in_come_out(seed):
    rng = random.Random(seed)
    for _ in range(100):
        written, meant = [], []
        for _ in range(rng.choice([1, 3, 8, 300] if rng.random() < 0.05 else [1, 3, 8])):
            number, text = rng.randrange(40), a_sum(rng)
            start = rng.choice(["", "", f"{number}. ", f"{number}) ", "- ", "+ ", "* ", "> ", "# ", "    ", "Also "])
            mark = rng.choice(["", "", "**", "`"]) if start[:1].isalnum() and text[-1].isalnum() else ""
            written.append(f"{start}{mark}{text}{mark}" + rng.choice(["\n", "\n\n"]))
            meant.append(start + text)
        parts = render("".join(written))
        assert "".join(part.text for part in parts).split() == " ".join(meant).split(), written
        assert all(part.length <= MAX_PART for part in parts)


def a_formula(rng, depth):
    """As LaTeX, and as Python with a bracket around every fraction."""
    latex = python = ""
    for place in range(rng.randint(1, 3)):
        if place:
            sign = rng.choice(["+", "-", r"\cdot", r"\times", ":", r"\div", "/"])
            latex, python = (
                f"{latex} {sign} ",
                python + {"c": "*", "t": "*", ":": "/", "d": "/"}.get(sign.strip("\\")[0], sign),
            )
        number, kind = rng.randint(1, 12), rng.randrange(7 if depth else 2)
        (over, top), (under, bottom) = (a_formula(rng, depth - 1) for _ in "ab") if kind > 2 else [("", "")] * 2
        command = rng.choice([r"\frac", r"\dfrac"])
        fraction, quotient = f"{command}{{{over}}}{{{under}}}", f"(({top})/({bottom}))"
        written, meant = [
            (f"{number}", f"{number}"),
            (f"{number}^{{2}}", f"({number}*{number})"),
            (f"{number}{command}{{1}}{{3}}", f"({number}+1/3)"),
            (fraction, quotient),
            (f"-{fraction}", f"(0-{quotient})"),
            (f"{fraction}^2", f"({quotient}*{quotient})"),
            (rf"\left({over}\right)", f"({top})"),
        ][kind]
        latex, python = latex + written, python + meant
    return latex, python


def value(python):
    return eval(re.sub(r"\d+", r"Fraction(\g<0>)", python), {"Fraction": Fraction})


def as_read(text):
    """A mixed number is only understood between brackets, plus and minus."""
    text = re.sub(r"(?:(?<=[-+] )|(?<![^(]))(\d+) (\d+/\d+)(?= [-+]|\)|$)", r"(\1+\2)", text)
    return text.translate(str.maketrans({"·": "*", "×": "*", ":": "/", "÷": "/", "²": "**2"}))


def digits(text):
    return re.findall(r"\d", unicodedata.normalize("NFKC", text))


@pytest.mark.parametrize("seed", range(5))
def test_a_formula_keeps_its_digits_and_its_value(seed):
    rng = random.Random(seed)
    for _ in range(100):
        latex, python = a_formula(rng, 2)
        shown = plain_text(rng.choice(["${}$", "$${}$$", r"\({}\)", r"\[ {} \]"]).format(latex))
        assert digits(shown) == digits(latex), latex
        try:
            meant = value(python)
        except ZeroDivisionError:
            continue
        assert value(as_read(shown)) == meant, (latex, shown)


TWELFTH = "<mfrac><mn>1</mn><mn>12</mn></mfrac>"
WORD_TWELFTH = "<f><num><t>1</t></num><den><t>12</t></den></f>"


@pytest.mark.parametrize(
    ("read", "xml", "meant"),
    [
        (from_mathml, f"<mrow><mn>6</mn><mo>:</mo>{TWELFTH}</mrow>", 72),
        (from_mathml, "<msup><mfrac><mn>6</mn><mn>2</mn></mfrac><mn>2</mn></msup>", 9),
        (from_omml, f"<oMath><r><t>6÷-</t></r>{WORD_TWELFTH}</oMath>", -72),
        (from_omml, "<sSup><e><f><num><t>6</t></num><den><t>2</t></den></f></e><sup><t>2</t></sup></sSup>", 9),
    ],
)
def test_a_fraction_in_a_worksheet_keeps_its_value(read, xml, meant):
    assert value(as_read(read(fromstring(xml))).replace("^", "**")) == meant
