"""The set-up step: where the timetable comes from."""

from typing import Any
from urllib.parse import parse_qsl, urlsplit

from satchel.common.config.setup_wizard import SetupWizard
from satchel.common.runtime import Runtime
from satchel.common.tools.calls import Failure
from satchel.toolservers.school.timetable.days import Schedule
from satchel.toolservers.school.timetable.untis_replies import School
from satchel.toolservers.school.timetable.untis_session import Session

MAX_SCHOOLS = 15


def timetable(wizard: SetupWizard) -> bool:
    say = wizard.texts(__file__).plain
    print(say("step_timetable"))
    choice = wizard.choose([say(way) for way in ("by_password", "by_qr", "by_link", "by_chat")])
    return choice is None or [_by_password, _by_qr, _by_link, _by_chat][choice](wizard)


def _by_password(wizard: SetupWizard) -> bool:
    say = wizard.texts(__file__).plain
    if not (words := wizard.ask(say("ask_school"))):
        return True
    schools: list[School] = []

    async def search(runtime: Runtime) -> None:
        schools.extend(await Session(runtime).search(words))
        if not 0 < len(schools) <= MAX_SCHOOLS:
            raise Failure(runtime.texts(__file__)("too_many_schools" if schools else "no_such_school"))

    if not wizard.works({}, search):
        return False
    school = schools[wizard.choose([f"{found.display_name}, {found.address}" for found in schools], default=1) or 0]
    if not (user := wizard.ask(say("ask_user"))) or not (password := wizard.ask(say("ask_password"), secret=True)):
        return True
    names = {"school": school.login_name, "name": school.display_name}
    return _use_untis(wizard, school.server, **names, user=user, password=password)


def _by_qr(wizard: SetupWizard) -> bool:
    say = wizard.texts(__file__).plain
    if not (link := wizard.ask(say("ask_qr"), secret=True)):
        return True
    fields = dict(parse_qsl(link.partition("?")[2]))
    if not {"url", "school", "user", "key"} <= fields.keys():
        print(f"✗ {say('bad_qr')}")
        return False
    return _use_untis(wizard, fields["url"], school=fields["school"], user=fields["user"], secret=fields["key"])


def _by_link(wizard: SetupWizard) -> bool:
    link = wizard.ask(wizard.texts(__file__).plain("ask_link"), secret=True)
    return not link or wizard.keep_if_it_works(_school(wizard, {}, link), _check)


def _by_chat(wizard: SetupWizard) -> bool:
    wizard.keep(_school(wizard, {}))
    print(wizard.texts(__file__).plain("later_in_chat"))
    return True


def _use_untis(wizard: SetupWizard, host: str, **account: str) -> bool:
    server = host if urlsplit(host).scheme in ("http", "https") else f"https://{host}"
    return wizard.keep_if_it_works(_school(wizard, {"server": server, **account}), _check)


def _school(wizard: SetupWizard, account: dict[str, str], link: str | None = None) -> dict[str, Any]:
    """The settings with this source alone, so that an earlier one does not take precedence."""
    untis = wizard.values.get("school", {}).get("untis", {})
    kept = {key: value for key, value in untis.items() if key == "search_url"}
    return {"school": {"ics_url": link, "untis": kept | account}}


async def _check(runtime: Runtime) -> str | None:
    Session(runtime).lockout.lift()
    return await Schedule(runtime).check()
