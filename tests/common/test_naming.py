"""Finding an entry by the words that he uses for it."""

import pytest

from satchel.common.language.naming import names

KIND = ("termin", "appointment")


@pytest.mark.parametrize(
    ("words", "title"),
    [
        ("den zahnarzttermin", "Zahnarzt Dr. Öz"),
        ("arzt", "Zahnarzt"),
        ("fussballtraining", "Fußball Training"),
        ("muell", "Müll rausbringen"),
        ("calling grandma", "Call Grandma"),
        ("mias geburtstag", "Geburtstag Mia"),
        ("my appointment", "Haircut"),
        ("do it", "Do it"),
        ("🎸", "🎸"),
    ],
)
def test_these_name_it(words, title):
    assert names(words, title, KIND)


@pytest.mark.parametrize(
    ("words", "title"),
    [("handball training", "Fußball Training"), ("bus", "Business"), ("it", "Guitar"), ("🎸", "Piano"), ("", "Piano")],
)
def test_these_do_not(words, title):
    assert not names(words, title, KIND)
