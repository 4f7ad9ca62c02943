"""Other people's iCalendar files, and series against plain arithmetic."""

from datetime import date, datetime, time, timedelta
from zoneinfo import ZoneInfo

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from satchel.toolservers.calendar import edits, ics
from satchel.toolservers.calendar.types import Span
from tests.support.process import START
from tests.support.standins.motis import BERLIN

# Worked out from each file's text, as times in Berlin.
SAMPLES = {
    "diff_tz_start_end": (2024, "10-29 11:00"),
    "each_week_but_two_deleted": (2019, "03-04 00:30, 03-18 00:30, 04-01 00:30, 04-08 00:30, 04-15 00:30, 04-22 00:30"),
    "exdate_and_recurrence_together": (2024, "10-22 23:30, 10-26 23:30, 10-27 22:30"),
    "fullday_until": (2025, "05-05"),
    "germany_at_end_of_day_repeating": (2024, "10-22 23:00, 10-23 23:00, 10-24 23:00, 10-25 23:00"),
    "issue_18_cancel_status": (2020, "01-28 22:00, 01-30 22:00"),
    "issue_218_bad_tzid": (2017, "02-28 13:00"),
    "issue_836_do_not_quote_tzid": (2024, "10-28 22:00"),
    "whole_day_moved_over_dst_change_berlin": (2024, "10-27, 10-29, 10-30"),
}


def read(data, first, last, zone=BERLIN):
    found = [one for entry in ics.entries(data).values() for one in ics.occurrences(entry, "", first, last, zone)]
    return sorted(found, key=lambda one: one.event.start)


def starts(found):
    return ", ".join(one.event.start.strftime("%m-%d" if one.event.all_day else "%m-%d %H:%M") for one in found)


def file(*lines):
    return "\n".join(["BEGIN:VCALENDAR", "BEGIN:VEVENT", "UID:1", *lines, "END:VEVENT", "END:VCALENDAR"]).encode()


@pytest.mark.parametrize("name", SAMPLES)
def test_recorded_files_are_read_and_each_occurrence_can_be_moved_or_left_out(recording, name):
    data, (year, expected) = recording(f"ics/{name}.ics"), SAMPLES[name]
    span = date(year, 1, 1), date(year + 1, 12, 31)
    found = read(data, *span)
    assert starts(found) == expected
    for one in (one for one in found if one.event.repeats):
        others, [entry] = [other for other in found if other is not one], ics.entries(data).values()
        edits.move_one(entry, one.slot, Span(date(year, 12, 24), date(year, 12, 25)), START)
        assert starts(read(entry.to_ical(), *span)) == f"{starts(others)}, 12-24".lstrip(", ")
        edits.leave_out(entry, one.slot, START)
        assert starts(read(entry.to_ical(), *span)) == starts(others)


def test_a_recorded_endless_series_has_each_day_once(recording):
    data = recording("ics/one_day_event_repeat_every_day.ics")
    assert starts(read(data, date(2027, 3, 27), date(2027, 3, 29))) == "03-27, 03-28, 03-29"


@pytest.mark.parametrize(
    ("lines", "expected"),
    [
        (["DTSTART;TZID=W. Europe Standard Time:20270327T180000", "RRULE:FREQ=DAILY"], "03-27 18:00, 03-28 18:00"),
        (["DTSTART:20270327T170000Z", "RRULE:FREQ=DAILY"], "03-27 18:00, 03-28 19:00"),
        (["DTSTART:20270327T180000", "RRULE:FREQ=DAILY"], "03-27 18:00, 03-28 18:00"),
        (["DTSTART;VALUE=DATE:20270328", "DTEND;VALUE=DATE:20270328"], "03-28"),
        (["DTSTART;VALUE=DATE:20270326", "DTEND;VALUE=DATE:20270327"], ""),
        (["DTSTART;VALUE=DATE:16040328", "RRULE:FREQ=YEARLY"], "03-28"),
        (["DTSTART:20270101T180000", "RRULE:FREQ=DAILY;UNTIL=20270327"], "03-27 18:00"),
        (["DTSTART;TZID=Europe/Berlin:20270101T180000", "RRULE:FREQ=DAILY;UNTIL=20270327"], "03-27 18:00"),
    ],
)
def test_times_around_the_clock_change_also_when_saved_on_windows(lines, expected):
    for data in (file(*lines), b"\xef\xbb\xbf" + file(*lines).replace(b"\n", b"\r\n") + b"\r\n\r\n"):
        assert starts(read(data, date(2027, 3, 27), date(2027, 3, 28))) == expected


@settings(max_examples=30)
@given(
    zone=st.sampled_from(["Europe/Berlin", "Australia/Sydney"]).map(ZoneInfo),
    first=st.dates(date(2027, 1, 1), date(2027, 12, 31)),
    hours=st.tuples(st.integers(4, 23), st.integers(4, 23)),
    shift=st.integers(-9, 9),
    picks=st.lists(st.integers(0, 29), min_size=2, max_size=2, unique=True),
)
def test_a_moved_series_is_the_same_weeks_at_the_new_time(zone, first, hours, shift, picks):
    def span(week, days, hour):
        start = datetime.combine(first + timedelta(weeks=week, days=days), time(hour), zone)
        return Span(start, start + timedelta(minutes=90))

    (skipped, chosen), (old, new) = picks, hours
    entry = edits.new("1", span(0, 0, old), START, summary="Judo")
    edits.repeat(entry, span(0, 0, old), "weekly", first + timedelta(weeks=29), zone)
    edits.leave_out(entry, span(skipped, 0, old).start, START)
    edits.move_series(entry, span(chosen, 0, old).start, span(chosen, shift, new), START)
    found = read(entry.to_ical(), date(2026, 12, 1), date(2028, 12, 1), zone)
    expected = [span(week, shift, new) for week in range(30) if week != skipped]
    assert [Span(one.event.start, one.event.end) for one in found] == expected
