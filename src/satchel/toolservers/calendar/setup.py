"""The set-up step: a CalDAV account, so that lessons and appointments show on his phone."""

from functools import partial

from satchel.common.config.setup_wizard import SetupWizard
from satchel.common.runtime import Runtime
from satchel.toolservers.calendar.access import Access
from satchel.toolservers.calendar.settings import CalendarSettings
from satchel.toolservers.calendar.tools import Calendar

ICLOUD = "https://caldav.icloud.com/"


def calendar(wizard: SetupWizard) -> bool:
    say, now = wizard.texts(__file__).plain, wizard.settings().of(CalendarSettings)
    print(say("step_calendar"))
    if not (url := wizard.ask(say("ask_url"), now=now.url)):
        return True
    user = wizard.ask(say("ask_user"), now=now.user) or now.user
    if not (password := wizard.ask(say("ask_password"), secret=True)):
        return True
    url = ICLOUD if url.lower() == "icloud" else url if "://" in url else f"https://{url}"
    account = {"calendar": {"url": url, "user": user, "password": password}}
    # Kept only once the appointments are across, so that a failure leaves him the calendar that has them.
    return wizard.keep_if_it_works(account, partial(_connect, before=now))


async def _connect(runtime: Runtime, *, before: CalendarSettings) -> str:
    access, now, say = Access(runtime), runtime.settings.of(CalendarSettings), runtime.texts(__file__).plain
    access.lockout.lift()  # he has typed it again, so it gets one more try
    finding = await Calendar(runtime).check()
    if not before.url and (own := access.folder.appointments()):
        count = await access.use(lambda agenda: agenda.take_over(own))
        return f"{finding} {say('copied', count=count)}"
    moved = before.url and (before.url, before.user) != (now.url, now.user)
    return f"{finding} {say('left_behind', url=before.url)}" if moved else finding


STEPS = [calendar]
