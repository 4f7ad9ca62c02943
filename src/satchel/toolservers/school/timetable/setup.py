"""The set-up step: where the timetable comes from."""

from typing import Any
from urllib.parse import parse_qsl, urlsplit

from satchel.common.config.setup_wizard import Guide
from satchel.common.runtime import Runtime
from satchel.common.tools.calls import Failure
from satchel.toolservers.school.timetable.days import Schedule
from satchel.toolservers.school.timetable.untis_replies import School
from satchel.toolservers.school.timetable.untis_session import Session

MAX_SCHOOLS = 15


def timetable(guide: Guide) -> bool:
    say = guide.texts(__file__).plain
    print(say("step_timetable"))
    choice = guide.choose([say(way) for way in ("by_password", "by_qr", "by_link", "by_chat")])
    return choice is None or [_by_password, _by_qr, _by_link, _by_chat][choice](guide)


def _by_password(guide: Guide) -> bool:
    say = guide.texts(__file__).plain
    if not (words := guide.ask(say("ask_school"))):
        return True
    schools: list[School] = []

    async def search(runtime: Runtime) -> None:
        schools.extend(await Session(runtime).search(words))
        if not 0 < len(schools) <= MAX_SCHOOLS:
            raise Failure(runtime.texts(__file__)("too_many_schools" if schools else "no_such_school"))

    if not guide.works({}, search):
        return False
    school = schools[guide.choose([f"{found.display_name}, {found.address}" for found in schools], default=1) or 0]
    if not (user := guide.ask(say("ask_user"))) or not (password := guide.ask(say("ask_password"), secret=True)):
        return True
    return _use_untis(guide, school.server, school=school.login_name, user=user, password=password)


def _by_qr(guide: Guide) -> bool:
    say = guide.texts(__file__).plain
    if not (link := guide.ask(say("ask_qr"), secret=True)):
        return True
    fields = dict(parse_qsl(link.partition("?")[2]))
    if not {"url", "school", "user", "key"} <= fields.keys():
        print(f"✗ {say('bad_qr')}")
        return False
    return _use_untis(guide, fields["url"], school=fields["school"], user=fields["user"], secret=fields["key"])


def _by_link(guide: Guide) -> bool:
    link = guide.ask(guide.texts(__file__).plain("ask_link"), secret=True)
    return not link or guide.keep_if_it_works(_school(guide, {}, link), _check)


def _by_chat(guide: Guide) -> bool:
    guide.keep(_school(guide, {}))
    print(guide.texts(__file__).plain("later_in_chat"))
    return True


def _use_untis(guide: Guide, host: str, **account: str) -> bool:
    server = host if urlsplit(host).scheme in ("http", "https") else f"https://{host}"
    return guide.keep_if_it_works(_school(guide, {"server": server, **account}), _check)


def _school(guide: Guide, account: dict[str, str], link: str | None = None) -> dict[str, Any]:
    """The settings with this source alone, so that an earlier one does not take precedence."""
    untis = guide.values.get("school", {}).get("untis", {})
    kept = {key: value for key, value in untis.items() if key == "search_url"}
    return {"school": {"ics_url": link, "untis": kept | account}}


async def _check(runtime: Runtime) -> str | None:
    Session(runtime).lockout.lift()
    return await Schedule(runtime).check()
