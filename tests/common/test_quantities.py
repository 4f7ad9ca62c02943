"""Reading typed numbers, and comparing them by value."""

import random
from fractions import Fraction as F

import pytest

from satchel.common.language.quantities import VERDICTS, Quantity, TooLarge, compare, read, readings


def judge(text, expected, language="en"):
    return min((compare(typed, expected) for typed in readings(text, language)), key=VERDICTS.index, default=None)


SPELLINGS = {
    F(
        3, 8
    ): "3/8; 0,375; 0.375; .375; 37.5 %; 37,5%; 37,5 Prozent; 6/16; ⅜; 3:8; 3 von 8; 3 out of 8; p = 3/8; 3 Achtel",
    F(3, 2): "1 1/2; 1½; 1 ½; 1,5; 1.50; 150 %; 3 / 2; 1,5?; 1.5.; sqrt(9/4); ca. 1,5; 1,50 €; €1.50",
    F(-3, 2): "-1 1/2; −1,5; minus 1.5; x = -3/2",
    F(1024): "2^10; 2**10; 2¹⁰; 2 hoch 10; 1 024; 1'024; 1.024; 1,024; 32 x 32; 4(255+1); 1.024e3; 1024 games; 1024!!!",
    F(1234567, 1): "1.234.567; 1,234,567; 1 234 567; 1\N{NARROW NO-BREAK SPACE}234\N{NO-BREAK SPACE}567; 1.234.567,00",
    F(4): "x = 4; x=4; = 4; f(2) = 4; √16; Wurzel aus 16; sqrt(2)*sqrt(8); 2√4; 8^(2/3); 4!/3!; ４; 2 squared; 4pi/π",
    F(-4): "-2^2; 2-3*2; -(2²)",
    F(512): "2^3^2",
    F(1, 8): "2^-3; 2⁻³; 1/2/4",
    F(2500000): "2,5 Mio.; 2.5 million; 2,5·10^6",
}


@pytest.mark.parametrize("language", ["de", "en"])
@pytest.mark.parametrize("value", SPELLINGS)
def test_every_spelling_has_the_same_value(value, language):
    for text in SPELLINGS[value].split("; "):
        assert judge(text, Quantity(value), language) == "equal", text
        assert judge(text, Quantity(value + 7), language) == "different", text


def test_the_language_decides_which_reading_of_a_group_comes_first():
    assert [each.value for each in readings("1.000", "de")] == [1000, 1]
    assert [each.value for each in readings("1.000", "en")] == [1, 1000]
    assert [each.value for each in readings("0,375", "en")] == [F(3, 8)]


@pytest.mark.parametrize(
    ("typed", "expected", "verdict"),
    [
        ("0.667", "2/3", "rounded"),
        ("66,6 %", "2/3", "rough"),
        ("0.67", "2/3", "rough"),
        ("12,5", "12.56", "rough"),
        ("12,6", "12.56", "rounded"),
        ("89!", "89", "equal"),
        ("204 !", "204", "equal"),
        ("3/8!", "0.375", "equal"),
        ("67%", "2/3", "rough"),
        ("0.7", "2/3", "different"),
        ("0.668", "2/3", "different"),
        ("667/1000", "2/3", "different"),
        ("1.414", "sqrt(2)", "rounded"),
        ("2/√2", "sqrt(2)", "equal"),
        ("37.5", "37.5 %", "equal"),
        ("37.5", "3/8", "different"),
        ("90 min", "1.5 h", "equal"),
        ("1.5", "1.5 h", "equal"),
        ("1.5 min", "1.5 h", "different"),
        ("1.5 kg", "1.5 h", "other_unit"),
        ("36km/h", "10 m/s", "equal"),
        ("10000 cm²", "1 m^2", "equal"),
        ("45°", "45 Grad", "equal"),
        ("2^100+1", "2^100", "different"),
    ],
)
def test_rounding_and_units(typed, expected, verdict):
    assert judge(typed, read(expected)) == verdict


def test_what_is_no_number_has_no_reading():
    texts = "; hi; 2x; 4 or 5; 1 2; 1,2,3; 1/0; 0^-1; sqrt(-1); (2; 2+; 12.1.2027; __import__('os'); 2 billion; ٣"
    for text in [*texts.split("; "), "1.5!+1", "1" * 201]:
        assert readings(text) == [], text


@pytest.mark.parametrize(
    "text", ["9^9^9", "1e999999999", "99999!+1", "(" * 50 + "1" + ")" * 50, "2^2000*2^2000", "2^-1e9"]
)
def test_what_is_too_large_is_refused(text):
    with pytest.raises(TooLarge):
        readings(text)


@pytest.mark.slow
def test_any_text_ends_in_readings_or_a_refusal():
    chance = random.Random(1)
    pieces = [*"0123456789" * 2, *"+-*/^()!%.,: √π²½e=€'", "sqrt", "999", " km", " mio", "1e", "\0", "😀"]
    read_ones = 0
    for _ in range(4000):
        try:
            found = readings("".join(chance.choices(pieces, k=chance.randint(1, 12))))
        except TooLarge:
            continue
        read_ones += bool(found)
        assert all(isinstance(each.value, F) for each in found)
    assert read_ones > 400


def test_a_generated_expression_has_the_value_that_it_was_built_with():
    chance = random.Random(2)

    def build(depth):
        if not depth:
            cents = chance.randint(1, 9999)
            return f"{cents // 100}{chance.choice('.,')}{cents % 100:02}", F(cents, 100)
        (left, a), (right, b) = build(depth - 1), build(chance.randrange(depth))
        options = [("+", a + b), ("−", a - b), ("·", a * b), ("*", a * b), *([(":", a / b)] if b else [])]
        sign, value = chance.choice(options)
        return f"({left}{chance.choice(['', ' '])}{sign} {right})", value

    for _ in range(300):
        text, value = build(3)
        assert [each.value for each in readings(text, "de")] == [value], text
