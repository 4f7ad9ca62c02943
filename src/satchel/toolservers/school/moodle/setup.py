"""The set-up step: from the address in his browser to a token. His password is used once, and not kept."""

import base64
import re
import secrets
from contextlib import suppress
from urllib.parse import unquote

from satchel.common.config.setup_wizard import SetupWizard
from satchel.common.runtime import Runtime
from satchel.common.tools.calls import Failure
from satchel.toolservers.school.moodle.client import SERVICE, Client, check
from satchel.toolservers.school.settings import MoodleSettings

# Where Moodle's own pages begin. What stands before them is the site, which may lie in a folder.
PAGE = re.compile(r"/(my|login|course|mod|user|calendar|message|grade|admin|auth|\w+\.php)(/.*)?$")


def moodle(wizard: SetupWizard) -> bool:
    say = wizard.texts(__file__).plain
    print(say("step_moodle"))
    if not (address := wizard.ask(say("ask_address"), now=wizard.settings().of(MoodleSettings).url)):
        return True
    account = {"url": site_of(address)}

    async def locate(runtime: Runtime) -> str:
        if not await Client(runtime, account["url"]).is_moodle():
            raise Failure(runtime.texts(__file__)("no_moodle"))
        return say("found", url=account["url"])

    async def log_in(runtime: Runtime) -> None:
        account["token"] = await Client(runtime, account["url"]).log_in(user, password)

    async def take_token(runtime: Runtime) -> None:
        if not (token := token_in(pasted)):
            raise Failure(runtime.texts(__file__)("no_token"))
        account["token"] = token

    # He sees where the password will go before he types it.
    if not wizard.works({"moodle": account}, locate):
        return False
    if user := wizard.ask(say("ask_user")):
        if not (password := wizard.ask(say("ask_password"), secret=True)):
            return True
    else:
        print(say("single_sign_on", link=_launch_link(account["url"])))
        if not (pasted := wizard.ask(say("ask_token"), secret=True)):
            return True
    has_token = wizard.works({"moodle": account}, log_in if user else take_token)
    return has_token and wizard.keep_if_it_works({"moodle": account}, check)


def site_of(address: str) -> str:
    scheme, _, rest = re.split(r"[?#]", address)[0].rpartition("://")
    host, slash, path = rest.partition("/")
    return f"{scheme or 'https'}://{host}".lower() + PAGE.sub("", slash + path).rstrip("/")


def token_in(pasted: str) -> str | None:
    """A token itself, or the link that opens the app: `moodlemobile://token=`, then `SITE:::TOKEN` in Base64."""
    text = unquote("".join(pasted.split()))
    if link := re.search(r"://token=([A-Za-z0-9+/]+)", text):
        with suppress(ValueError, IndexError):
            text = base64.b64decode(link[1].rstrip("/") + "==").decode().split(":::")[1]
    return text if re.fullmatch(r"[A-Za-z0-9]{32}", text) else None


def _launch_link(site: str) -> str:
    """With `confirmed`, Moodle shows the app's link on a page, where it can be copied."""
    return f"{site}/admin/tool/mobile/launch.php?service={SERVICE}&passport={secrets.randbelow(10**9)}&confirmed=1"
