"""Moodle's mobile web service, after its source: login/token.php, webservice/lib.php, webservice/pluginfile.php,
admin/tool/mobile/launch.php, and the external functions of course/ and mod/assign/. Errors come with HTTP 200."""

import base64
import hashlib
import html
from itertools import count
from urllib.parse import parse_qsl, quote

from tests.support.standins.server import StandIn

USER, PASSWORD, USER_ID = "tim", "moodle-password-that-is-not-kept", 71
TOKEN = "5ec2e7c0ffee4a11b0a710adab1e0042"


class Moodle(StandIn):
    def __init__(self, clock, folder="/lms"):
        super().__init__()
        self.url, self._folder, self._clock, self._ids = self.url + folder, folder, clock, count(100)
        self.token, self.expired = TOKEN, False
        self.courses, self.stored = {}, {}
        self.faults = {}  # by function, "download", "login" or "all": an error code, or a whole answer

    def course(self, name):
        return self.courses.setdefault(name, {"id": next(self._ids), "sections": {}, "assignments": []})

    def file(self, name, content=b"text", changed=None, folder="/"):
        path = f"/webservice/pluginfile.php/{next(self._ids)}/mod_resource/content/1{folder}{name}"
        self.stored[path] = content
        return {
            "type": "file",
            "filename": name,
            "filepath": folder,
            "filesize": len(content),
            "fileurl": f"{self.url}{quote(path)}?forcedownload=1",
            "timecreated": None,
            "timemodified": int(changed.timestamp() if changed else self._clock()),
        }

    def module(self, course, section, name, *contents, kind="resource"):
        module = {"id": next(self._ids), "name": html.escape(name), "modname": kind, "uservisible": True}
        module |= {"contents": list(contents)} if contents else {}
        self.course(course)["sections"].setdefault(section, []).append(module)
        return module

    def assignment(self, course, name, due, intro="", attachments=()):
        task = {
            "id": next(self._ids),
            "cmid": self.module(course, "Aufgaben", name, kind="assign")["id"],
            "name": name,
            "duedate": int(due.timestamp()) if due else 0,
            "timemodified": int(self._clock()),
            "intro": intro,
            "introfiles": [],
            "introattachments": [{k: v for k, v in file.items() if k != "type"} for file in attachments],
        }
        self.course(course)["assignments"].append(task)
        return task

    def launch_link(self, passport="1"):
        site = hashlib.md5(f"{self.url}{passport}".encode()).hexdigest()
        return "moodlemobile://token=" + base64.b64encode(f"{site}:::{self.token}:::{'p' * 64}".encode()).decode()

    def answer(self, request):
        path, form = request.path.removeprefix(self._folder), request.query | dict(parse_qsl(request.body.decode()))
        if path == "/login/token.php":
            return self._fault("login", _script_error) or self._log_in(form)
        if path.startswith("/webservice/pluginfile.php/"):
            refusal = self._fault("download", _script_error) or self._check(form.get("token"), _script_error)
            return refusal or ((200, self.stored[path]) if path in self.stored else (404, b""))
        if path != "/webservice/rest/server.php":
            return 404, b"<html>Not Found</html>"
        if form.get("moodlewsrestformat") != "json":
            return 200, b'<?xml version="1.0" encoding="UTF-8" ?><RESPONSE/>'
        refusal = self._fault(form["wsfunction"], _exception) or self._check(form.get("wstoken"), _exception)
        return refusal or self._call(form["wsfunction"], form)

    def _fault(self, part, error):
        fault = self.faults.get(part) or self.faults.get("all")
        return error(fault) if isinstance(fault, str) else fault

    def _check(self, token, error):
        if token != self.token:
            return error("invalidtoken")
        if self.expired:
            self.token, self.expired = None, False
            return error("accessexception")
        return None

    def _log_in(self, form):
        if not {"username", "password", "service"} <= set(form):
            return _script_error("missingparam")
        if (form["username"].lower(), form["password"]) != (USER, PASSWORD):
            return _script_error("invalidlogin")
        if form["service"] != "moodle_mobile_app":
            return _script_error("servicenotavailable")
        return 200, {"token": self.token, "privatetoken": None}

    def _call(self, function, form):
        named = [course | {"fullname": html.escape(name)} for name, course in self.courses.items()]
        if function == "core_webservice_get_site_info":
            return 200, {"sitename": "School", "userid": USER_ID, "downloadfiles": 1}
        if function == "core_enrol_get_users_courses" and form["userid"] == str(USER_ID):
            return 200, [{"id": course["id"], "fullname": course["fullname"]} for course in named]
        if function == "mod_assign_get_assignments":
            courses = [{key: course[key] for key in ("id", "fullname", "assignments")} for course in named]
            return 200, {"courses": courses, "warnings": []}
        if function == "core_course_get_contents":
            [course] = [course for course in named if str(course["id"]) == form["courseid"]]
            if course.get("closed"):
                return _exception("errorcoursecontextnotvalid")
            return 200, [{"name": name, "modules": modules} for name, modules in course["sections"].items()]
        return _exception("invalidrecord")


def _exception(code):
    return 200, {"exception": "moodle_exception", "errorcode": code, "message": f"error/{code} {TOKEN}"}


def _script_error(code):
    return 200, {"error": f"error/{code}", "errorcode": code, "stacktrace": None, "debuginfo": None}
