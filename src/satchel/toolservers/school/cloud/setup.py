"""The set-up step: from the address in his browser to the WebDAV folder."""

import json
import re
from contextlib import suppress
from urllib.parse import quote, urlsplit

from satchel.common.config.setup_wizard import SetupWizard
from satchel.common.process.http import NoAnswer, Response
from satchel.common.runtime import Runtime
from satchel.common.tools.calls import Failure
from satchel.toolservers.school.cloud.client import Client
from satchel.toolservers.school.cloud.paths import Root
from satchel.toolservers.school.cloud.tools import check
from satchel.toolservers.school.settings import CloudSettings

NEXTCLOUD_FILES = "/remote.php/dav/files/"  # his user id follows
SECONDS = 8
MAX_BYTES = 1_000_000


def cloud(wizard: SetupWizard) -> bool:
    say = wizard.texts(__file__).plain
    print(say("step_cloud"))
    if not (address := wizard.ask(say("ask_address"), now=wizard.settings().of(CloudSettings).url)):
        return True
    account = {"url": address if "://" in address else f"https://{address}"}

    async def locate(runtime: Runtime) -> str:
        account["url"] = await _find_webdav(runtime, account["url"])
        return say("door", url=account["url"])

    async def log_in(runtime: Runtime) -> None:
        (client := Client(runtime)).lockout.lift()
        if account["url"].endswith(NEXTCLOUD_FILES):
            account["url"] += f"{quote(await _user_id(client, account['url']) or account['user'], safe='')}/"

    # He sees where the password will go before he types it.
    if not wizard.works({"cloud": account}, locate):
        return False
    if account["url"].startswith("http://"):
        print(say("unencrypted"))
    if not (user := wizard.ask(say("ask_user"))) or not (password := wizard.ask(say("ask_password"), secret=True)):
        return True
    account |= {"user": user, "password": password}
    return wizard.works({"cloud": account}, log_in) and wizard.keep_if_it_works({"cloud": account}, check)


def candidates(address: str) -> list[str]:
    """The address itself and, for a bare one or a page of IServ, the two places where IServ has WebDAV."""
    parts, origin = urlsplit(address), Root(address).origin
    if not re.match(r"/?$|/iserv\b", parts.path):
        return [origin + parts.path]
    named = re.search(r"\.[a-z]+$", parts.hostname or "") and "://webdav." not in origin
    own_host = [re.sub(r"://(www\.)?", "://webdav.", origin) + "/"] if named else []
    return [f"{origin}/", *own_host, f"{origin}/webdav/"]


async def _find_webdav(runtime: Runtime, address: str) -> str:
    """Asks without his password."""
    answered = False

    async def ask(method: str, url: str) -> Response | None:
        nonlocal answered
        with suppress(NoAnswer):
            response = await runtime.http.fetch(
                method, url, seconds=SECONDS, max_bytes=MAX_BYTES, headers={"Depth": "0"}
            )
            answered = True
            return response
        return None

    base = Root(address).origin + re.split(r"/(?:index\.php|apps|login)\b", urlsplit(address).path)[0].rstrip("/")
    if "/remote.php/" not in base and (status := await ask("GET", f"{base}/status.php")):
        with suppress(ValueError, TypeError):
            if "installed" in json.loads(status.body):
                return base + NEXTCLOUD_FILES
    for url in candidates(address):
        reply = await ask("PROPFIND", url)
        if reply and (reply.status == 207 or "basic" in reply.headers.get("www-authenticate", "").lower()):
            return url
    raise Failure(runtime.texts(__file__)("no_webdav" if answered else "no_answer"))


async def _user_id(client: Client, files: str) -> str | None:
    """Behind a school's central login it differs from the name that he types."""
    url = f"{files.removesuffix(NEXTCLOUD_FILES)}/ocs/v1.php/cloud/user?format=json"
    with suppress(NoAnswer, ValueError, LookupError, TypeError):
        reply = await client.fetch("GET", url, seconds=30, max_bytes=MAX_BYTES, headers={"OCS-APIRequest": "true"})
        return str(json.loads(reply.body)["ocs"]["data"]["id"])
    return None
