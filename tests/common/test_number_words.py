import pytest

from satchel.common.language.number_words import with_digits


@pytest.mark.parametrize(
    ("text", "digits"),
    [
        ("twenty-three, or two three", "23, or 2 3"),
        ("one thousand two hundred and five", "1205"),
        ("dreiundzwanzig, zwoelf, funf und null", "23, 12, 5 und 0"),
        ("zwischen zwei und zwanzig", "zwischen 2 und 20"),
        ("eins, sechs, drei hundert", "1, 6, 300"),
        ("five million", "5 million"),
    ],
)
def test_number_words_become_digits(text, digits):
    assert with_digits(text) == digits


@pytest.mark.parametrize("text", ["ein hund", "first the tens and ones", "achte auf den zweiten", "3 thousand"])
def test_articles_ordinals_plurals_and_scales_stay(text):
    assert with_digits(text) == text
