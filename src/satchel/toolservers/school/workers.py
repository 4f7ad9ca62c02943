"""What he changes in his timetable reaches the calendar without waiting for the hourly look."""

from satchel.bot.core import Core
from satchel.timers.controls import Controls
from satchel.toolservers.school.timers import TimetableWatch
from satchel.toolservers.school.timetable.own import CHANGED


async def follow_changes(core: Core) -> None:
    runtime = core.runtime
    if runtime.db.get(CHANGED):
        runtime.db.put(CHANGED, False)
        if not Controls(runtime.db).get("timetable").excuse(runtime.clock.today()):
            await TimetableWatch(runtime, core.toolbox).fill_calendar()


WORKERS = [follow_changes]
