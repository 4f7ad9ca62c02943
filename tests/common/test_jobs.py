import pytest
from hypothesis import given
from hypothesis import strategies as st

from satchel.common.language.jobs import count_jobs, only_acknowledges, wants_judgement


@pytest.mark.parametrize(
    ("message", "jobs"),
    [
        ("trag mathe s. 42 nr 3 und 4 ein", 1),
        ("hey, wann kommt der bus?", 1),
        ("und was is mit freitag", 1),
        ("bin am westpark, wann muss ich los", 1),
        ("trag die hausi ein und erinner mich", 2),
        ("bio zettel, englisch s 12", 2),
        ("wann kommt der bus? regnet es heute?", 2),
        ("bio blatt 3\nmathe s 42\nenglisch vokabeln lernen", 3),
        ("add the dentist on friday and tell me when to leave", 2),
    ],
)
def test_jobs_are_counted(message, jobs):
    assert count_jobs(message) == jobs


def test_a_judgement_is_told_from_a_look_up():
    assert all(map(wants_judgement, ["brauch ich ne jacke?", "bin spät dran, schaff ich den bus", "should i walk"]))
    assert not any(map(wants_judgement, ["wann muss ich los", "wetter morgen", "what do i have tomorrow"]))


def test_only_a_whole_acknowledgement_is_one():
    assert all(map(only_acknowledges, ["ok", "Okay, danke!", "alles klar digga", "got it thx", "😂😂", "👍🏽"]))
    assert not any(map(only_acknowledges, ["ok?", "❓", "ok und morgen", "ok. hilf mir", "ok 5", "...", "", "mach"]))


@given(st.lists(st.sampled_from(["und", "ok", "?", ",", " ", "\n", "3", ".", "wann", "👍", '"', "&"])).map(" ".join))
def test_any_message_is_a_job_and_no_question_is_an_acknowledgement(message):
    assert count_jobs(message) >= 1
    assert not only_acknowledges(f"{message}?")
