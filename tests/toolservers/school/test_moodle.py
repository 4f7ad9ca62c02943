"""Moodle's files, assignments and set-up, against its stand-in."""

from datetime import datetime, timedelta
from urllib.parse import quote, urlsplit

import pytest
from hypothesis import given
from hypothesis import strategies as st

from satchel.common.config import read_config
from satchel.common.config.checks import attempt
from satchel.common.config.setup_wizard import SetupWizard
from satchel.common.tools.calls import Caller
from satchel.toolservers.school.moodle import homework, setup
from satchel.toolservers.school.moodle.client import check, download_url
from satchel.toolservers.school.moodle.folders import Names
from satchel.toolservers.school.settings import CloudSettings, MoodleSettings, UntisSettings
from tests.conftest import NOWHERE
from tests.support.documents import pdf
from tests.support.process import START
from tests.support.standins import webdav
from tests.support.standins.model import Call
from tests.support.standins.moodle import PASSWORD, TOKEN, USER, Moodle
from tests.support.tool_calls import calling

MATHS, BIOLOGY = "9b Mathematik 2026/27", "Bio & Umwelt"
SHEET = "/9b Mathematik 2026-27/Brüche/Übung 2.pdf"
CELL = "/Bio & Umwelt/Zelle/Material/Bilder/Zelle.txt"


def at(day, hour, minute=0):
    return datetime(2026, 11, day, hour, minute, tzinfo=START.tzinfo)


@pytest.fixture
def site(clock):
    with Moodle(clock) as site:
        site.module(MATHS, "Brüche", "Übung 2", site.file("ab_final #3.pdf", pdf("Kürze 4/8"), at(25, 9)))
        site.module(BIOLOGY, "Zelle", "Material", site.file("Zelle.txt", b"Kern", at(20, 9), "/Bilder/"), kind="folder")
        site.module(BIOLOGY, "Leer", "Forum", kind="forum")
        yield site


@pytest.fixture
def moodle(site, runtime):
    runtime.settings.moodle = MoodleSettings(url=site.url, token=TOKEN)
    return site


@pytest.fixture
async def school(moodle, runtime):
    async with calling(runtime, "school") as call:
        yield call


@pytest.fixture
async def study(moodle, runtime):
    async with calling(runtime, "study") as call:
        yield call


def found(shown):
    return [entry["path"] for entry in shown.data["entries"]]


def due(shown):
    return [(item["due"], item["text"]) for item in shown.data["items"]]


async def test_what_is_new_leads_by_buttons_to_courses_and_files(school, moodle, runtime):
    new = await school("find_files")
    assert found(new) == [SHEET, CELL]
    biology = await school(**(await school(**new.button("All folders"))).button("Bio"))
    assert found(biology) == ["/Bio & Umwelt/Zelle"]
    sent = await school(**new.button("Zelle.txt"))
    assert (runtime.home / sent.outcome.card.file.path).read_bytes() == b"Kern"
    assert not any(TOKEN in f"{request.path}{request.query}" for request in moodle.requests)


async def test_a_file_is_found_by_both_of_its_names_and_read(school):
    for words in ("mathe uebung", "ab_final"):
        assert found(await school("find_files", words=words)) == [SHEET]
    assert found(await school("find_files", folder="bio & umwelt/zelle")) == [CELL]
    assert "Kürze 4/8" in (await school("read_file", path=SHEET.lower())).data["pages"][0]["text"]
    assert "can't find “/Physik” in Moodle" in (await school("list_folder", folder="Physik")).text


async def test_an_assignment_is_a_folder_with_its_text_and_attachments(school, moodle):
    intro = '<p>Löse x<sup>2</sup> &lt; 9</p><p><a href="https://example.org/v">Video</a></p>'
    moodle.assignment(MATHS, "Blatt 4", None, intro, [moodle.file("Blatt 4.txt", b"Nr. 1")])
    attached, text = found(await school("find_files", words="blatt txt"))
    assert (await school("read_file", path=attached)).data["pages"][0]["text"] == "Nr. 1"
    read = await school("read_file", path=text)
    assert read.data["pages"][0]["text"] == "Löse x^(2) < 9\nVideo (https://example.org/v)"


async def test_a_page_has_no_size_and_is_no_login_page(school, moodle):
    page = moodle.file("index.html", b"<html>Regeln</html>") | {"filesize": 0, "filepath": None}
    moodle.module(MATHS, "Brüche", "Merksatz", page, kind="page")
    assert (await school(**(await school("find_files")).button("Merksatz.html"))).outcome.card.file


async def test_a_closed_course_does_not_hide_the_others(school, moodle):
    moodle.course(MATHS)["closed"] = True
    assert found(new := await school("find_files")) == [CELL] and "may be more" in new.text


async def test_files_are_shown_while_the_assignments_cannot_be_read(school, moodle):
    moodle.faults["mod_assign_get_assignments"] = "invalidresponse"
    assert found(new := await school("find_files")) == [SHEET, CELL] and "Some files are missing" in new.text
    assert "Some files are missing" in (await school("list_folder", folder=BIOLOGY)).text


async def test_a_slow_moodle_is_named_and_its_assignments_stay(study, moodle, monkeypatch):
    moodle.assignment(MATHS, "Blatt", at(27, 18))
    await study("homework")
    monkeypatch.setattr(homework, "SECONDS", 0)
    assert len(due(listed := await study("homework"))) == 1 and "Moodle didn't answer" in listed.text


async def test_the_token_goes_to_no_other_host(school, moodle, clock):
    with Moodle(clock) as other:
        moodle.module(MATHS, "Links", "Fremd", other.file("a.txt"))
        moodle.module(MATHS, "Links", "Video", other.file("b.txt") | {"type": "url"}, kind="url")
        links = await school("find_files", words="links txt")
        assert len(found(links)) == 1 and "kept outside" in (await school(**links.button("Fremd"))).text
        moodle.faults["all"] = (307, b"", {"Location": f"{other.url}/webservice/rest/server.php"})
        assert "kept outside" in (await school("send_file", path=CELL)).text
        clock.skip(minutes=2)
        assert "somewhere else" in (await school("find_files")).text
        assert not other.requests


PIECES = ["https://", "school.example", "evil.example", "@", ":8", "/", "\\", "..", "%2e", "?", "#", "."]


@given(st.lists(st.sampled_from([*PIECES, "https://school.example", "/lms/webservice/pluginfile.php"])).map("".join))
def test_every_download_stays_among_the_sites_downloads(link):
    own = "https://school.example/lms/webservice/pluginfile.php"
    for url in filter(None, (download_url("https://school.example/lms", each) for each in (link, own + link))):
        assert url.startswith((f"{own}/", f"{own}?")) and ".." not in urlsplit(url).path.split("/")


@given(st.lists(st.text("aA/. \\(2)", max_size=5)))
def test_every_name_gets_a_path_of_its_own_in_its_folder(wanted):
    names = Names()
    paths = {names.claim("/top", name).lower() for name in wanted}
    assert len(paths) == len(wanted) and all(path.count("/") == 2 and path[5:].strip(".") for path in paths)


@pytest.mark.parametrize(
    ("part", "fault", "said"),
    [
        ("all", "invalidtoken", "login is no longer valid"),
        ("all", "sitemaintenance", "maintenance"),
        ("all", "sitepolicynotagreed", "Log in there once"),
        ("all", (403, b""), "doesn't let apps"),
        ("all", (200, b"<html>Log in</html>"), "make sense"),
        ("all", (502, b""), "trouble"),
        ("download", "invalidtoken", "login is no longer valid"),
        ("download", "accessexception", "doesn't let me download"),
        ("download", (200, b"<html>Log in</html>"), "one piece"),
    ],
)
async def test_a_fault_is_named_and_never_sent_as_a_file(school, moodle, caplog, part, fault, said):
    moodle.faults[part] = fault
    shown = await school("send_file", path=SHEET)
    assert said in shown.text and not shown.outcome.card.file and TOKEN not in shown.text + caplog.text


async def test_beside_webdav_each_keeps_its_paths_and_outlasts_the_other(moodle, runtime, tmp_path, clock):
    with webdav.WebDav(tmp_path / "dav") as dav:
        dav.put("Moodle/Anleitung.txt", changed=at(22, 9))
        runtime.settings.cloud = CloudSettings(url=dav.url, user=webdav.USER, password=webdav.PASSWORD)
        async with calling(runtime, "school") as call:
            files = found(await call("find_files"))
            assert files == [f"/Moodle{SHEET}", "/Moodle/Anleitung.txt", f"/Moodle{CELL}"]
            assert all([(await call("send_file", path=path)).outcome.card.file for path in files])
            assert found(await call("list_folder")) == ["/Moodle"]
            assert len(found(await call("list_folder", folder="moodle"))) == 3
            dav.answers["/webdav/"] = (500, b"")
            assert len(found(new := await call("find_files"))) == 2 and "cloud is having trouble" in new.text
            dav.answers.clear()
            moodle.token = None
            clock.skip(minutes=2)
            assert found(new := await call("find_files")) == files[1:2] and "no longer valid" in new.text


async def test_a_deadline_lands_on_the_last_day_on_which_he_can_meet_it(study, moodle):
    deadlines = [at(26, 0), at(27, 0), at(27, 23, 59), at(29, 0, 5), at(30, 8), None]
    for name, deadline in zip("ABCDEF", deadlines, strict=True):
        moodle.assignment(MATHS, name, deadline)
    assert due(listed := await study("homework")) == [
        ("2026-11-26", "B (by midnight)"),
        ("2026-11-27", "C (by 23:59)"),
        ("2026-11-28", "D (by 00:05 that night)"),
        ("2026-11-30", "E (by 08:00)"),
    ]
    assert {item["subject"] for item in listed.data["items"]} == {"Mathematik"}


async def test_a_moved_deadline_moves_and_a_tick_stays(study, moodle):
    tasks = [moodle.assignment(course, "Blatt", at(27, 18)) for course in (MATHS, BIOLOGY)]
    await study("tick_homework", Caller(via="model", key="tick"), subject="maths")
    for task in tasks:
        task |= {"duedate": int(at(30, 12).timestamp()), "name": "Blatt 2"}
    assert due(await study("homework")) == [("2026-11-30", "Blatt 2 (by 12:00)")]


async def test_a_failed_fetch_deletes_nothing_and_says_so(study, moodle):
    moodle.assignment(MATHS, "Blatt", at(27, 18))
    before = due(await study("homework"))
    moodle.expired = True
    for _ in range(2):
        listed = await study("homework")
        assert due(listed) == before != [] and "no longer valid" in listed.text and "last saw them" in listed.text
    moodle.token = TOKEN
    moodle.course(MATHS)["assignments"].clear()
    assert due(listed := await study("homework")) == [] and not listed.data["missing"]


async def test_webuntis_being_down_does_not_hide_moodles_homework(moodle, runtime):
    runtime.settings.school.untis = UntisSettings(server=NOWHERE, school="a", user="b", password="c")
    moodle.assignment(MATHS, "Blatt", at(27, 18))
    async with calling(runtime, "study") as study:
        assert len(due(listed := await study("homework"))) == 1 and "may be missing" in listed.text


async def test_a_dead_token_gets_one_alert_which_is_withdrawn(moodle, runtime):
    told = []

    async def an_hour():
        await homework.watch(runtime, None)
        runtime.problems.tell(lambda key, card: told.append(card.text))

    moodle.faults["all"] = "sitemaintenance"
    await an_hour()
    assert not told
    moodle.faults, moodle.expired = {}, True
    await an_hour()
    await an_hour()
    assert len(told) == 1 and "satchel setup" in told[0]
    worked, finding = await attempt(runtime, check)
    assert not worked and "no longer valid" in finding
    moodle.token = TOKEN
    await an_hour()
    assert told[1:] == ["Moodle works again."]
    assert await check(runtime) == "Moodle: logged in (courses: 2, assignments: 0)"


@pytest.fixture
def set_up(tmp_path, monkeypatch):
    def set_up(*answers):
        replies = iter(answers)
        monkeypatch.setattr(SetupWizard, "ask", lambda *_, **__: next(replies))
        monkeypatch.setattr("satchel.common.config.setup_wizard.start_logging", lambda *_, **__: None)
        return setup.moodle(SetupWizard(tmp_path)), read_config(tmp_path).get("moodle")

    return set_up


def test_set_up_keeps_a_token_and_not_the_password(set_up, site, tmp_path, capsys):
    assert set_up(site.url, USER, "wrong") == (False, None)
    assert set_up(f"{site.url}/course/view.php?id=3", USER, PASSWORD) == (True, {"url": site.url, "token": TOKEN})
    assert not any(PASSWORD.encode() in path.read_bytes() for path in tmp_path.rglob("*") if path.is_file())
    printed = capsys.readouterr().out
    assert "refused the user name or password" in printed and TOKEN not in printed


def test_set_up_takes_a_token_or_the_launch_link(set_up, site):
    for pasted in ("hello", "moodlemobile://token=abc", "0" * 32):
        assert set_up(site.url, "", pasted) == (False, None)
    for pasted in (TOKEN, site.launch_link(), f"{quote(site.launch_link())}/"):
        assert set_up(f"{site.url}/my/", "", pasted) == (True, {"url": site.url, "token": TOKEN})


def test_set_up_asks_for_no_password_where_there_is_no_moodle(set_up, site, capsys):
    assert set_up(f"{site.url}/elsewhere") == (False, None) and "no Moodle there" in capsys.readouterr().out


def test_the_address_is_https_unless_it_is_this_machine():
    assert setup.site_of("My.School.example/moodle/login/index.php") == "https://my.school.example/moodle"
    with pytest.raises(ValueError, match="https://"):
        MoodleSettings(url="http://school.example", token=TOKEN)


@pytest.mark.slow
def test_in_the_chat_the_token_reaches_no_prompt_card_or_file(site, satchel, model, telegram):
    site.assignment(MATHS, "Blatt 4", START + timedelta(days=1))
    satchel.configure(moodle__url=site.url, moodle__token=TOKEN).start().ask("/start")
    assert "Blatt 4" in satchel.ask("/homework")[0] and "Übung 2.pdf" in satchel.ask("/files")[0]
    model.will(Call("school_read_file", {"path": SHEET}), "Fractions.")
    assert satchel.ask("What is on the worksheet?")[-1] == "Fractions." and TOKEN not in model.asked[1]
    site.token = None
    assert "no longer valid" in satchel.ask("/homework")[0]
    assert TOKEN not in satchel.output + "".join(telegram.texts())
    assert not any(TOKEN.encode() in path.read_bytes() for path in satchel.home.rglob("*") if path.is_file())
