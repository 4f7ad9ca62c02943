"""Trying a part for real, for the set-up and the doctor."""

import logging
from collections.abc import Awaitable, Callable

from satchel.common.models.messages import ModelError
from satchel.common.process.errors import SetupError
from satchel.common.runtime import Runtime
from satchel.common.text.rendering import plain_text
from satchel.common.tools.calls import Failure

log = logging.getLogger(__name__)

# Returns what it found, or None for a part that is not set up. Raises on a fault.
Check = Callable[[Runtime], Awaitable[str | None]]


async def attempt(runtime: Runtime, check: Check) -> tuple[bool, str | None]:
    """Whether it worked, and what to say about it."""
    say = runtime.texts(__file__).plain
    try:
        return True, await check(runtime)
    except ModelError as error:
        fault = f"{say(f'fault_{error.fault}')} ({error})"
    except Failure as error:
        fault = plain_text(error.text)
    except SetupError as error:
        fault = str(error)
    except Exception as error:
        log.exception("A check broke")
        fault = f"{type(error).__name__}: {error}"
    return False, runtime.settings.redact(fault)
