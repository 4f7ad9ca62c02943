"""iCalendar files as programs really write them, through both readers: the timetable's feed and the calendar."""

from datetime import date
from pathlib import Path

import pytest

from satchel.toolservers.calendar import ics
from satchel.toolservers.school.timetable.feed_lessons import read_lessons
from tests.support.standins.motis import BERLIN

FILES = Path(__file__).with_name("calendars")
DAYS = date(2027, 1, 13), date(2027, 1, 14)
LESSONS = {
    "until-date": ["13 08:00 Maths", "13 10:00 English"],
    "same-uid": ["13 08:00 Latin", "13 08:00 Maths", "13 10:00 English", "14 08:00 Biology"],
    "windows-1252": ["13 08:00 Französisch"],
    "empty-rrule": ["13 08:00 Dentist"],
    "trailing-comment": ["13 08:00 Dentist"],
}
SAVED = {
    "as it is": lambda data: data,
    "with a mark and notes around it": lambda data: b"\xef\xbb\xbf# cached\n\n" + data + b"\n<!-- 0.2 s -->\n",
    "with old line ends": lambda data: b"\r".join(data.splitlines()),
    "with spaces at the line ends": lambda data: b" \n".join(data.splitlines()),
    "as UTF-16": lambda data: data.decode("cp1252").encode("utf-16"),
    "twice over": lambda data: data + data,
}


def lessons(data):
    return sorted(f"{one.start:%d %H:%M} {one.subject}" for one in read_lessons(data, *DAYS, BERLIN, ""))


def appointments(data):
    found = (one.event for entry in ics.entries(data).values() for one in ics.occurrences(entry, "", *DAYS, BERLIN))
    return sorted(f"{event.start:%d %H:%M} {event.title}" for event in found)


def calendar(*events):
    parts = "".join(f"BEGIN:VEVENT\nUID:1\nDURATION:PT45M\n{event}\nEND:VEVENT\n" for event in events)
    return f"BEGIN:VCALENDAR\n{parts}END:VCALENDAR\n".replace(" | ", "\n").encode()


@pytest.fixture(params=[lessons, appointments])
def read(request):
    return request.param


@pytest.mark.parametrize("name", LESSONS)
def test_a_file_gives_all_its_events_however_it_was_saved(read, name):
    for how, save in SAVED.items():
        assert read(save((FILES / f"{name}.ics").read_bytes())) == LESSONS[name], how


def test_a_deadline_is_an_appointment_and_no_lesson():
    data = (FILES / "moodle-deadline.ics").read_bytes()
    assert lessons(data) == ["13 08:00 Maths"]
    assert appointments(data) == ["13 00:00 Quiz opens", "13 08:00 Maths", "13 23:59 Essay is due"]


def test_a_fold_may_go_through_an_umlaut(read):
    data = calendar("DTSTART:20270113T080000 | SUMMARY:Französisch").replace(b"\xc3\xb6", b"\xc3\r\n \xb6")
    assert read(data) == ["13 08:00 Französisch"]


@pytest.mark.parametrize("field", ["EXDATE;TZID=Europe/Berlin", "RDATE", "RECURRENCE-ID", "DTEND", "SEQUENCE"])
def test_an_empty_field_is_no_field(read, field):
    assert read(calendar(f"DTSTART:20270113T080000 | SUMMARY:Art | {field}:")) == ["13 08:00 Art"]


def test_a_higher_sequence_is_a_newer_version_of_the_same_event(read):
    old, new = "DTSTART:20270113T080000 | SUMMARY:Art", "DTSTART:20270113T100000 | SUMMARY:Art | SEQUENCE:1"
    assert read(calendar(old, new)) == read(calendar(new, old)) == ["13 10:00 Art"]


def test_series_that_share_a_uid_keep_their_own_exceptions(read):
    weekly = [f"DTSTART:2027010{day}T080000 | SUMMARY:Art | RRULE:FREQ=WEEKLY" for day in (6, 7)]
    moved = "DTSTART:20270114T120000 | SUMMARY:Art | RECURRENCE-ID:20270114T080000"
    assert read(calendar(*weekly, moved)) == ["13 08:00 Art", "14 12:00 Art"]


def test_calendars_in_one_file_may_use_the_same_uid(read):
    data = b"".join(calendar(f"DTSTART:202701{day}T080000 | SUMMARY:Art") for day in (13, 14))
    assert read(data) == ["13 08:00 Art", "14 08:00 Art"]


def test_a_file_that_is_cut_off_is_refused_also_after_a_whole_calendar(read):
    whole = calendar("DTSTART:20270113T080000 | SUMMARY:Art")
    for data in (whole[:-15], whole + whole[:-15], whole[:-15] + b"\n" + whole, whole[16:], b"X-COMMENT:empty"):
        with pytest.raises(ValueError):
            read(data)
