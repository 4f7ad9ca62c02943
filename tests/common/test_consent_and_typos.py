"""A plain yes, and an edit that changes little."""

import random

import pytest

from satchel.common.language.consent import is_plain_yes
from satchel.common.language.typos import says_the_same, seems_a_mended_typo

YESES = [
    *("ja passt", "jaaaa", "Jo, passt so!", "jup stimmt alles", "ok danke", "👍🏽", "ja bitte speichern", "ja ja"),
    *("kannste so speichern", "sieht gut aus :)", "is richtig so", "mach mal", "alles klar", "yes pls", "yep 👍"),
    *("yeah thats right", "looks good to me", "ok save it", "go for it", "sure thing"),
]
OTHERS = [
    *("ja aber dienstag stimmt nich", "passt nich", "ja?", "stimmt das", "ist das richtig", "ja 👎", "nein", "ja ne"),
    *("danke", "cool", "passt schon", "fast", "ja gleich", "ja lösch das", "ja 2", "doch nicht", "ok warte", ""),
    *("yes but", "not right", "is that right", "yes tomorrow", "dont save", "no its fine"),
]


@pytest.mark.parametrize("text", YESES + OTHERS)
def test_a_plain_yes(text):
    assert is_plain_yes(text) == (text in YESES)


def test_any_other_word_makes_it_none():
    chance = random.Random(1)
    for _ in range(300):
        words = chance.choice(YESES).split()
        words.insert(chance.randint(0, len(words)), chance.choice(["nich", "aber", "not", "außer", "mathe", "3", "?"]))
        assert not is_plain_yes(" ".join(words)), words


@pytest.mark.parametrize(
    ("old", "new", "same", "typo"),
    [
        ("hausis bis freitag", "Hausis, bis Freitag!", True, True),
        ("mahte bis freitga", "mathe bis freitag", False, True),
        ("hab ich nich", "habe ich nicht", False, True),
        ("x=3", "x=-3", False, False),
        ("1,5", "15", False, False),
        ("S. 12", "S. 21", False, False),
        ("bis mo", "bis do", False, False),
        ("bis montag", "bis sonntag", False, False),
        ("ein test", "kein test", False, False),
        ("um dreizehn uhr", "um vierzehn uhr", False, False),
        ("mathe", "mathe und bio", False, False),
    ],
)
def test_how_much_an_edit_changes(old, new, same, typo):
    assert (says_the_same(old, new), seems_a_mended_typo(old, new)) == (same, typo)
