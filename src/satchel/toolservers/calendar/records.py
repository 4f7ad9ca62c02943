"""His appointments, for forgetting, and what is kept to undo a change, for pruning."""

from collections.abc import Sequence

from satchel.common.storage.records import BehindTools, Entry, Records
from satchel.common.tools.calls import Tools, fetch
from satchel.toolservers.calendar.settings import CalendarSettings
from satchel.toolservers.calendar.types import Appointments


async def _appointments(tools: Tools, _: Sequence[str]) -> list[Entry]:
    if not await tools.offers("calendar_appointments"):
        return []
    return [
        Entry(id, event.title, when=event.start.date() if event.all_day else event.start, more=[event.location])
        for id, event in (await fetch(tools, "calendar_appointments", Appointments)).by_id.items()
    ]


APPOINTMENTS = BehindTools(
    name="appointment",
    texts=__file__,
    server="calendar",
    entries=_appointments,
    delete_tool="calendar_erase",
    unchecked="calendar_unchecked",
    in_backups=lambda settings: not settings.of(CalendarSettings).url,
)
RECORDS = Records(old={"calendar_changes": "at < ?1"}, kinds=[APPOINTMENTS])
