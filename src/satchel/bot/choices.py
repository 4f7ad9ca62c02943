"""Those of the core's settings that are his to change."""

from datetime import time
from typing import Any

from satchel.bot.channels.web.devices import Devices
from satchel.common.config.choices import Choice
from satchel.common.config.settings import QuietHours, Settings
from satchel.common.process.errors import SetupError
from satchel.common.runtime import Runtime
from satchel.common.storage.files import PACKAGE
from satchel.common.text.texts import Texts
from satchel.common.tools.calls import Failure

TYPED_TIME = r"^(?:(?:ab|bis|um|from|until|at) )?(\d{1,2}(?:[:.]\d\d)?(?: ?[ap]m)?) ?(?:uhr|h)?[.!]?$"
# Outside these, "ab 9" has been misread, and would hold his alerts back all day.
EVENING = QuietHours(start=time(17), end=time(3, 1))
MORNING = QuietHours(start=time(4), end=time(12, 1))


async def _overrides_fit(runtime: Runtime, settings: Settings) -> tuple[Any, str]:
    """His own wording is checked only in the language in use, and a fault in it would stop the next start."""
    try:
        for shipped in PACKAGE.rglob("*.texts.yaml") if any(runtime.home.glob("*.texts.yaml")) else ():
            Texts(shipped, settings.language, runtime.home)
    except SetupError as fault:
        raise Failure(runtime.texts(__file__)("own_texts_broken", fault=fault)) from None
    return settings.language, ""


async def _in_the_evening(runtime: Runtime, settings: Settings) -> tuple[Any, str]:
    if not EVENING.cover(settings.quiet_hours.start):
        raise Failure(runtime.texts(__file__)("choice_quiet_hours_start_expected"))
    return settings.quiet_hours.start, ""


async def _in_the_morning(runtime: Runtime, settings: Settings) -> tuple[Any, str]:
    if not MORNING.cover(settings.quiet_hours.end):
        raise Failure(runtime.texts(__file__)("choice_quiet_hours_end_expected"))
    return settings.quiet_hours.end, ""


async def _can_arrive(runtime: Runtime, settings: Settings) -> tuple[Any, str]:
    waits = settings.alerts_to == "app" and settings.telegram.token and not Devices(runtime).all()
    return settings.alerts_to, runtime.texts(__file__)("no_device_yet") if waits else ""


CHOICES = [
    Choice("language", options=["de", "en"], verify=_overrides_fit),
    Choice(
        "quiet_hours.start",
        options=["20:30", "21:00", "21:30", "22:00", "22:30", "23:00"],
        typed=TYPED_TIME,
        shown=lambda settings: f"{settings.quiet_hours.start:%H:%M}",
        verify=_in_the_evening,
    ),
    Choice(
        "quiet_hours.end",
        options=["05:30", "06:00", "06:30", "07:00", "07:30", "08:00"],
        typed=TYPED_TIME,
        shown=lambda settings: f"{settings.quiet_hours.end:%H:%M}",
        verify=_in_the_morning,
    ),
    Choice(
        "alerts_to",
        options=["telegram", "app"],
        offered=lambda settings: ["telegram", "app"] if settings.telegram.token else ["app"],
        shown=lambda settings: settings.alerts_to if settings.telegram.token else "app",
        verify=_can_arrive,
    ),
]
