"""The school server: its tools and its commands."""

from functools import partial

from satchel.common.runtime import Runtime
from satchel.common.tools.calls import Command
from satchel.common.tools.server import ToolServer
from satchel.toolservers.school.assignments import SetHomework
from satchel.toolservers.school.cloud import tools as cloud_tools
from satchel.toolservers.school.cloud.reading import Documents
from satchel.toolservers.school.clouds import Clouds
from satchel.toolservers.school.electives.tools import Electives
from satchel.toolservers.school.moodle import client as moodle
from satchel.toolservers.school.timetable import tools
from satchel.toolservers.school.timetable.days import Schedule
from satchel.toolservers.school.timetable.edits import Edits
from satchel.toolservers.school.timetable.exams import ExamTools
from satchel.toolservers.school.timetable.lesson_edits import LessonEdits


def build(runtime: Runtime) -> ToolServer:
    schedule, say = Schedule(runtime), runtime.texts(tools.__file__).plain
    reads, edits = tools.Timetable(runtime, schedule), Edits(runtime, schedule)
    exams, lessons = ExamTools(runtime, schedule), LessonEdits(runtime, schedule)
    server = ToolServer("school", check=schedule.check)
    server.offer(reads.timetable, command=Command(name="timetable", about=say("about_timetable"), argument="first"))
    server.offer(exams.exams, command=Command(name="exams", about=say("about_exams"), argument="first"))
    server.offer(reads.holidays, command=Command(name="holidays", about=say("about_holidays")))
    server.offer(exams.own_exams, only_by=["code"])
    server.offer(SetHomework(runtime, schedule).assignments, only_by=["code"])
    server.offer(edits.propose_week)
    for write in (exams.add_exam, exams.edit_exam, exams.remove_exam):
        server.offer(write, writes=True)
    for change in (lessons.change_lesson, edits.set_free_days, edits.set_courses):
        server.offer(change, writes=True)
    for pressed in (edits.save_week, lessons.change_chosen, edits.undo_edit):
        server.offer(pressed, writes=True, only_by=["button"])
    electives = Electives(runtime, schedule)
    server.offer(electives.enrolment, only_by=["code"])
    server.offer(electives.ask_courses, only_by=["button", "code"])
    server.offer(electives.choose_course, writes=True, only_by=["button"])
    _offer_cloud(server, runtime)
    return server


def _offer_cloud(server: ToolServer, runtime: Runtime) -> None:
    clouds = Clouds(runtime)
    server.add_check(partial(cloud_tools.check, runtime))
    server.add_check(partial(moodle.check, runtime))
    server.offer(Documents(runtime, clouds).read_file)
    if clouds.are_set_up:
        cloud, about = cloud_tools.Cloud(runtime, clouds), runtime.texts(cloud_tools.__file__).plain("about_files")
        server.offer(cloud.find_files, command=Command(name="files", about=about, argument="words"))
        server.offer(cloud.list_folder)
        server.offer(cloud.send_file)
