"""A sign-in link for the app, with its QR code, on the console."""

import io
import sys
from collections.abc import Awaitable, Callable

import segno

from satchel.bot.channels.web.commands import START_SECONDS, sign_in_link
from satchel.bot.channels.web.devices import LINK_SECONDS, MOUNT, Devices
from satchel.bot.web.address import is_served, opens_only_here
from satchel.bot.web.pages import listen
from satchel.cli.address_check import AddressFault, check_address, port_fault
from satchel.common.process.running import is_running
from satchel.common.runtime import Runtime

WHITE_ON_BLACK, USUAL_COLOURS = "\x1b[97;40m", "\x1b[0m"


async def invitation(runtime: Runtime) -> str:
    """A phone cannot open a link to this machine's loopback, so that one gets no QR code."""
    say, link = runtime.texts(__file__).plain, sign_in_link(runtime, Devices(runtime).new_secret())
    if opens_only_here(runtime):
        return f"{say('open_link_here', minutes=LINK_SECONDS // 60)}\n\n  {link}"
    return f"{say('scan_link', minutes=LINK_SECONDS // 60)}\n\n{qr_code(link)}\n\n  {link}"


async def checked_invitation(runtime: Runtime) -> str:
    """For `satchel app`. It gives no link that is known not to open, or to lead elsewhere."""
    notes = []
    try:
        await check_address(runtime)
    except AddressFault as fault:
        if not fault.may_work_for_phones:
            raise
        notes.append(f"✗ {fault}")
    words = await invitation(runtime)  # which has a running Satchel start its server
    if not is_running(runtime.home):
        notes.append(runtime.texts(__file__).plain("start_first"))
    elif not await is_served(runtime, MOUNT, "", seconds=START_SECONDS):
        raise AddressFault(runtime, "app_not_served")
    return "\n\n".join([words, *notes])


async def invitation_at_start(runtime: Runtime) -> Callable[[], Awaitable[str]]:
    """Called before Satchel runs. What it returns is called once it does, and waits for the app to answer."""
    fault, words = None, ""
    try:
        (await listen(runtime)).close()
        words = await invitation(runtime)
    except (OSError, UnicodeError) as error:
        fault = port_fault(runtime, error)

    async def greeting() -> str:
        if not fault and await is_served(runtime, MOUNT, "", seconds=START_SECONDS):
            return words
        return f"✗ {fault or AddressFault(runtime, 'app_not_served')} {runtime.texts(__file__).plain('chat_goes_on')}"

    return greeting


def qr_code(text: str) -> str:
    """Its light modules are the ones drawn, so on a screen it sets its own colours, for a light theme's sake."""
    segno.make_qr(text).terminal(drawn := io.StringIO(), compact=True)
    start, end = (WHITE_ON_BLACK, USUAL_COLOURS) if sys.stdout.isatty() else ("", "")
    return "\n".join(f"  {start}{line}{end}" for line in drawn.getvalue().splitlines())
