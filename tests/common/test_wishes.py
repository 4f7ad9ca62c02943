from typing import get_args

import pytest

from satchel.common.language.wishes import Wish, wishes_for


@pytest.mark.parametrize(
    ("text", "meant"),
    [
        ("noch nen Tipp bitte", "hint plea"),
        ("nächster hinweis", "hint"),
        ("one more hint, please!", "hint plea"),
        ("zeig mir bitte die Loesung", "solution"),
        ("show answer", "solution"),
        ("next", "another giving_up"),
        ("weiß nich", "giving_up plea"),
        ("I don’t know", "giving_up plea"),
        ("kein plan", "giving_up"),
        ("???", "giving_up"),
        ("ueberspringen", "skip"),
        ("Pause.", "pause"),
        ("jetzt nich", "stop"),
        ("ich versteh die aufgabe nich", "plea"),
        ("Ich muss zum Bus. Später", ""),
        ("bus stop", ""),
        ("Es sind 12. Was bleibt, ist 3", ""),
        ("", ""),
    ],
)
def test_a_wish_is_the_whole_message_and_a_plea_any_part_of_it(text, meant):
    assert {wish for wish in get_args(Wish) if wishes_for(text, wish)} == set(meant.split())
