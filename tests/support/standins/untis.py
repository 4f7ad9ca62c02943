"""WebUntis, with its errors under HTTP 200, and a server for an ICS link."""

import json
from base64 import b64encode
from datetime import date, timedelta

import pyotp

from tests.support.standins.server import StandIn

SCHOOL, USER, PASSWORD, SECRET, PUPIL = "gym-linden", "pupil", "correct horse", "JBSWY3DPEHPK3PXP", 4711
SUBJECTS = {"M": "Maths", "E": "English", "F": "French", "L": "Latin", "BIO": "Biology"}
NO_YEAR = (-8998, 'Cannot invoke "Schoolyear.getEndDate()" because "schoolyear" is null')


def number(day):
    return int(f"{day:%Y%m%d}")


def period(day, start, subject, **more):
    hour, minute = divmod(start // 100 * 60 + start % 100 + 45, 60)
    return {
        "id": day * 10_000 + start + list(SUBJECTS).index(subject),
        "date": day,
        "startTime": start,
        "endTime": hour * 100 + minute,
        "su": [{"id": 1, "name": subject, "longname": SUBJECTS[subject]}],
        "ro": [{"id": 2, "name": "7", "longname": "Room 7"}],
        "te": [{"id": 3, "name": "AB", "longname": "AB"}],
        **more,
    }


class Refused(Exception):
    pass


class Untis(StandIn):
    """Each weekday has Maths, then French beside Latin, then English, unless `days` says otherwise."""

    def __init__(self, clock):
        super().__init__()
        self.clock, self.sessions, self.calls = clock, set(), []
        self.years = [(20250916, 20260731), (20260915, 20270730)]
        self.holidays = [{"name": "Xmas", "longName": "Christmas", "startDate": 20261224, "endDate": 20270108}]
        self.days, self.exams, self.homeworks, self.lessons = {}, [], [], []
        self.visible_until = 99999999
        self.errors, self.override = {}, {}  # by method or last part of the path: (code, message), or a whole reply

    @property
    def settings(self):
        account = {"server": self.url, "school": SCHOOL, "user": USER, "password": PASSWORD}
        return {f"school__untis__{name}": value for name, value in account.items()}

    def answer(self, request):
        call = json.loads(request.body) if request.body else {}
        self.calls.append(name := call.get("method") or request.path.rpartition("/")[2])
        if name in self.override:
            return self.override[name]
        if not call:
            return self._rest(name, request) if self._logged_in(request) else (302, b"", {"Location": "/WebUntis/"})
        try:
            result = self._result(name, call["params"], request)
        except Refused as refusal:
            error = dict(zip(("code", "message"), refusal.args, strict=True))
            return 200, {"jsonrpc": "2.0", "id": "error" if error["code"] == -8500 else call["id"], "error": error}
        cookie = {"Set-Cookie": f"JSESSIONID={self._session()}; Path=/WebUntis"} if name == "getUserData2017" else {}
        return 200, {"jsonrpc": "2.0", "id": call["id"], "result": result}, cookie

    def _result(self, method, params, request):
        if method in self.errors:
            raise Refused(*self.errors[method])
        if request.path == "/ms/schoolquery2":
            school = {"server": self.url, "loginName": SCHOOL, "displayName": "Linden-Gymnasium", "address": "Augsburg"}
            return {"size": 0, "schools": [school] if "linden" in params[0]["search"].lower() else []}
        if request.query.get("school") != SCHOOL:
            raise Refused(-8500, "invalid schoolname")
        if method == "authenticate":
            if (params["user"], params["password"]) != (USER, PASSWORD):
                raise Refused(-8504, "bad credentials")
            return {"sessionId": self._session(), "personType": 5, "personId": PUPIL, "klasseId": 9}
        if method == "getUserData2017":
            auth = params[0]["auth"]
            if abs(auth["clientTime"] / 1000 - self.clock()) > 60:
                raise Refused(-8524, "invalid client time")
            if auth["otp"] != pyotp.TOTP(SECRET).at(auth["clientTime"] // 1000):
                raise Refused(-8504, "bad credentials")
            return {"userData": {}}
        if not self._logged_in(request):
            raise Refused(-8520, "not authenticated")
        if method == "getSchoolyears":
            return [{"id": 1, "name": "year", "startDate": start, "endDate": end} for start, end in self.years]
        return self.holidays if method == "getHolidays" else self._timetable(params["options"])

    def _timetable(self, options):
        assert options["element"] == {"id": PUPIL, "type": 5} and "longname" in options["subjectFields"]
        first, last = options["startDate"], options["endDate"]
        if not any(start <= last and first <= end for start, end in self.years):
            raise Refused(*NO_YEAR)
        if not any(start <= first and last <= end for start, end in self.years):
            raise Refused(-8507, "startDate and endDate are not within a single school year.")
        if last > self.visible_until:
            raise Refused(-7004, "no allowed date")
        periods, day = [], date.fromisoformat(str(first))
        while (today := number(day)) <= last:
            off = day.weekday() >= 5 or any(h["startDate"] <= today <= h["endDate"] for h in self.holidays)
            usual = [period(today, *slot) for slot in [(800, "M"), (850, "F"), (850, "L"), (1000, "E")]]
            periods += self.days.get(today, [] if off else usual)
            day += timedelta(days=1)
        return periods[::-1]

    def _rest(self, name, request):
        if name == "config":
            user = {"personId": PUPIL, "persons": [{"id": PUPIL, "type": 5}]}
            return 200, {"data": {"loginServiceConfig": {"user": user}}}
        first, last = int(request.query["startDate"]), int(request.query["endDate"])
        if name == "exams":
            return 200, {"data": {"exams": [exam for exam in self.exams if first <= exam["examDate"] <= last]}}
        return 200, {"data": {"homeworks": self.homeworks, "lessons": self.lessons}}

    def _session(self):
        self.sessions.add(session := f"S{len(self.calls)}")
        return session

    def _logged_in(self, request):
        cookies = dict(part.split("=", 1) for part in request.headers.get("cookie", "a=").split("; "))
        school = "_" + b64encode(SCHOOL.encode()).decode()
        return cookies.get("JSESSIONID") in self.sessions and cookies.get("schoolname", "").strip('"') == school


def event(uid, day, start, end, subject, room="7", more=""):
    times = f"DTSTART;TZID=Europe/Berlin:{day}T{start:04}00\r\nDTEND;TZID=Europe/Berlin:{day}T{end:04}00"
    return f"BEGIN:VEVENT\r\nUID:{uid}\r\n{times}\r\nSUMMARY:{subject}\r\nLOCATION:{room}\r\n{more}END:VEVENT\r\n"


def calendar(*events):
    return f"BEGIN:VCALENDAR\r\nVERSION:2.0\r\n{''.join(events)}END:VCALENDAR\r\n".encode()


class IcsLink(StandIn):
    def __init__(self):
        super().__init__()
        self.link, self.reply = f"{self.url}/WebUntis/ical_export?token=very-secret-token", (200, calendar())

    def lists(self, *events):
        self.reply = (200, calendar(*events))

    def answer(self, request):
        return self.reply if request.path == "/feed" else (302, b"", {"Location": "/feed"})
