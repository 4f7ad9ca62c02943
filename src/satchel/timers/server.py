"""The timers server: the briefing on request, control of the timers, and reminders."""

from satchel.common.runtime import Runtime
from satchel.common.tools.calls import Command, Tools
from satchel.common.tools.server import ToolServer
from satchel.timers.catalogue import Catalogue, declared
from satchel.timers.jobs.day_screen import DayScreen
from satchel.timers.reminder_tools import ReminderTools
from satchel.timers.timer_tools import TimerTools

declared()  # so that the features' timers are imported with this module, which is off the event loop


def build(runtime: Runtime, tools: Tools) -> ToolServer:
    catalogue, say = Catalogue(runtime), runtime.texts(__file__).plain
    timers, reminders = TimerTools(runtime, tools, catalogue), ReminderTools(runtime, catalogue)
    server = ToolServer("timers")
    server.offer(timers.today, command=Command(name="today", about=say("about_today")))
    server.offer(timers.tomorrow, command=Command(name="tomorrow", about=say("about_tomorrow")))
    server.offer(timers.overview, command=Command(name="timers", about=say("about_timers")))
    for change in (reminders.remind, reminders.edit_reminder, reminders.cancel_reminder):
        server.offer(change, writes=True)
    for control in (timers.move, timers.pause, timers.skip, timers.ill, timers.resume):
        server.offer(control, writes=True)
    for write in (
        timers.undo,
        timers.sleep_in,
        reminders.restore_reminder,
        reminders.undo_reminder_edit,
        reminders.snooze,
    ):
        server.offer(write, writes=True, only_by=["button"])
    for harmless in (timers.options, timers.retry, reminders.done):  # may be pressed again and again
        server.offer(harmless, only_by=["button"])
    server.offer(DayScreen(runtime, tools).day_part, only_by=["code"])
    return server
