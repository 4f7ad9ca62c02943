"""The client of Moodle's web service. It calls only functions that read.

The token travels in the body of a request, to an address below `moodle.url`, and no redirect is followed.
"""

import logging
from contextlib import suppress
from dataclasses import replace
from typing import TypeVar
from urllib.parse import unquote, urlsplit

from pydantic import ValidationError

from satchel.common.process.http import Response
from satchel.common.runtime import Runtime
from satchel.common.tools.calls import Failure
from satchel.common.tools.service import Service
from satchel.toolservers.school.cloud.client import DOWNLOAD_SECONDS
from satchel.toolservers.school.moodle.replies import Course, Login, Refusal, Section, Site, Tasks
from satchel.toolservers.school.settings import MoodleSettings

log = logging.getLogger(__name__)
Reply = TypeVar("Reply")

SERVICE = "moodle_mobile_app"
SECONDS = 12
MAX_BYTES = 10_000_000
DOWNLOADS = "/webservice/pluginfile.php"

# Moodle's error codes, by the text that explains them. Only a person can end these.
LASTING = {
    # A token that has expired is an `accessexception` once, and then is deleted.
    "dead_token": {"invalidtoken", "invalidtimedtoken", "accessexception"},
    "wrong_password": {"invalidlogin", "usernamenotfound"},
    "switched_off": {"enablewsdescription", "servicenotavailable", "cannotcreatetoken", "cannotcreatemobiletoken"},
    "needs_him": {
        "sitepolicynotagreed",
        "usernotfullysetup",
        "usernotconfirmed",
        "forcepasswordchangenotice",
        "passwordisexpired",
        "wsaccessusersuspended",
        "wsaccessuserexpired",
    },
}


class Refused(Failure):
    """Moodle lets nothing be read until somebody acts."""


class Client:
    def __init__(self, runtime: Runtime, url: str, token: str = "") -> None:
        self._http, self._say = runtime.http, runtime.texts(__file__)
        self.url, self._token = url, token

    @classmethod
    def as_set_up(cls, runtime: Runtime) -> "Client | None":
        moodle = runtime.settings.of(MoodleSettings)
        return cls(runtime, moodle.url, moodle.token.get_secret_value()) if moodle.url and moodle.token else None

    async def is_moodle(self) -> bool:
        """Asks to log in as nobody, which Moodle refuses in its own way."""
        return bool(_error_code(await self._service.fetch("POST", f"{self.url}/login/token.php")))

    async def log_in(self, user: str, password: str) -> str:
        form = {"username": user, "password": password, "service": SERVICE}
        return (await self._post("/login/token.php", Login, form)).token

    async def courses(self) -> list[Course]:
        site = await self._call("core_webservice_get_site_info", Site)
        return await self._call("core_enrol_get_users_courses", list[Course], userid=site.userid)

    async def sections(self, course: Course) -> list[Section]:
        return await self._call("core_course_get_contents", list[Section], courseid=course.id)

    async def assignments(self) -> list[Course]:
        return (await self._call("mod_assign_get_assignments", Tasks)).courses

    async def download(self, link: str, name: str, *, size: int | None, max_bytes: int) -> bytes:
        too_large = self._say("too_large", name=name, limit=max_bytes // 10**6)
        if (size or 0) > max_bytes:
            raise Failure(too_large)
        if not (url := download_url(self.url, link)):
            raise Failure(self._say("elsewhere", name=name))
        service = replace(self._service, seconds=DOWNLOAD_SECONDS, max_bytes=max_bytes, unreadable=too_large)
        response = await service.fetch("POST", url, data={"token": self._token})
        if response.is_redirect:
            raise Failure(self._say("elsewhere", name=name))
        if response.status == 200 and len(response.body) == size:
            return response.body
        # Here, `accessexception` also says that the school allows no downloads.
        if response.status in (403, 404) or _error_code(response) in ("accessexception", "filenotfound"):
            raise Failure(self._say("withheld", name=name))
        self._raise_for(response)
        if not name.lower().endswith((".html", ".htm")) and (size or response.is_web_page):  # pages are rewritten
            raise Failure(self._say("incomplete", name=name), retry=True)
        return response.body

    @property
    def _service(self) -> Service:
        return Service("Moodle", self._http, self._say("no_answer"), self._say("odd_answer"), SECONDS, MAX_BYTES)

    async def _call(self, function: str, shape: type[Reply], **arguments: int) -> Reply:
        # The filters pick one language from a name that has several.
        form = {"wstoken": self._token, "wsfunction": function, "moodlewssettingfilter": "1", **arguments}
        return await self._post("/webservice/rest/server.php?moodlewsrestformat=json", shape, form)

    async def _post(self, path: str, shape: type[Reply], form: object) -> Reply:
        response = await self._service.fetch("POST", self.url + path, data=form)
        self._raise_for(response)
        return self._service.read(shape, response.body)

    def _raise_for(self, response: Response) -> None:
        """Moodle's own message is never passed on, since it may quote the request."""
        if code := _error_code(response):
            log.warning("Moodle refused: %.40r", code)
        for text, codes in LASTING.items():
            if code in codes:
                raise Refused(self._say(text))
        if response.is_redirect:
            raise Failure(self._say("redirected"))
        if response.status == 403 and not response.body:
            raise Refused(self._say("switched_off"))
        if code or response.status != 200:
            raise Failure(self._say("maintenance" if code == "sitemaintenance" else "trouble"), retry=True)


def download_url(site: str, link: str) -> str | None:
    """Built on the site's own address. None for a link to anything but the site's downloads."""
    try:
        own, parts = urlsplit(site), urlsplit(link)
    except ValueError:
        return None
    if parts.netloc.lower() != own.netloc.lower() or not f"{parts.path}/".startswith(f"{own.path}{DOWNLOADS}/"):
        return None
    if ".." in unquote(parts.path).replace("\\", "/").split("/"):
        return None
    return f"{site}{parts.path.removeprefix(own.path)}?{parts.query}"


def _error_code(response: Response) -> str:
    with suppress(ValidationError):
        return Refusal.model_validate_json(response.body).errorcode
    return ""


async def check(runtime: Runtime) -> str | None:
    if not (client := Client.as_set_up(runtime)):
        if runtime.settings.of(MoodleSettings).url:
            raise Failure(runtime.texts(__file__)("not_logged_in"))
        return None
    courses, tasks = await client.courses(), sum(len(course.assignments) for course in await client.assignments())
    return runtime.texts(__file__).plain("checked", courses=len(courses), assignments=tasks)
