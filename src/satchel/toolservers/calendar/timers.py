"""Monthly series that an earlier release stored for the 29th to 31st skip short months. They are rewritten once."""

import asyncio
from contextlib import suppress

from satchel.common.runtime import Runtime
from satchel.common.tools.calls import Failure, Tools
from satchel.toolservers.calendar.access import Access


async def mend_monthly_series(runtime: Runtime, tools: Tools) -> None:
    access = Access(runtime)
    if runtime.db.get(done := f"calendar.monthly_mended.{access.account}"):
        return
    with suppress(Failure):  # the next self-check tries again, and his briefing says that the calendar is down
        # Without anything of ours, the calendar libraries need not be loaded.
        if runtime.db.get(access.own_calendar) or await asyncio.to_thread(access.folder.appointments):
            await access.use(lambda agenda: agenda.mend_monthly_series())
        runtime.db.put(done, True)


CHECKS = [mend_monthly_series]
