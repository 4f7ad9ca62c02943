"""/learn, and the ways to start on a topic."""

from datetime import date
from pathlib import PurePosixPath

from pydantic import BaseModel

from satchel.common.language.subjects import full_name
from satchel.common.language.words import fold
from satchel.common.process.errors import SetupError
from satchel.common.text.markdown import Markdown, bold, escape, lines, paragraphs, shorten
from satchel.common.tools.calls import Answer, BadArgument, Caller, Command, Failure, Tools, fetch
from satchel.common.tools.cards import Button, Card, in_rows
from satchel.common.tools.profile import class_is_known
from satchel.common.tools.server import ToolServer
from satchel.toolservers.tutor.building.briefs import MAX_SOURCE_CHARS
from satchel.toolservers.tutor.building.orders import order
from satchel.toolservers.tutor.exams.cards import ExamCards
from satchel.toolservers.tutor.exams.on_file import coming_exams
from satchel.toolservers.tutor.exams.starting import ExamStart
from satchel.toolservers.tutor.exams.tools import ExamTools
from satchel.toolservers.tutor.lessons import Course
from satchel.toolservers.tutor.sitting import progress
from satchel.toolservers.tutor.sitting.buttons import (
    to_build,
    to_chapter,
    to_lesson,
    to_progress,
    to_strands,
    to_subject,
    to_subjects,
)
from satchel.toolservers.tutor.sitting.flow import open_lesson
from satchel.toolservers.tutor.sitting.placement import placement
from satchel.toolservers.tutor.sitting.tools import Shown, Sitting, shown
from satchel.toolservers.tutor.subjects import Subject, read_subjects
from satchel.toolservers.tutor.tutor import Tutor

MAX_TOPIC = 300  # characters
MAX_NAME = 40
MAX_PAGES = 6  # of a worksheet
MAX_WORKSHEETS = 6
TAUGHT_AT_SCHOOL = ("maths", "reading")  # here his class says more than a placement
LISTED = 4  # unfinished courses; a subject's own card has room for twice as many


class _Page(BaseModel):
    text: str


class _Worksheet(BaseModel):
    pages: list[_Page]


def offer(server: ToolServer, tutor: Tutor, tools: Tools) -> None:
    starting, sitting = Starting(tutor, tools), Sitting(tutor)
    command = Command(name="learn", about=tutor.runtime.texts(__file__).plain("about"), argument="words")
    server.offer(starting.learn, writes=True, only_by=["command", "button"], command=command)
    server.offer(starting.teach, writes=True)
    server.offer(starting.progress)
    server.offer(sitting.sit, writes=True, only_by=["button"])
    server.offer(sitting.step, writes=True, only_by=["button"])
    server.offer(sitting.hear, writes=True, receipt=False, only_by=["command"])
    ExamTools(tutor, tools, sitting).offer(server)
    server.add_check(starting.check)


class Starting:
    def __init__(self, tutor: Tutor, tools: Tools) -> None:
        self._tutor, self._tools, self._say = tutor, tools, tutor.runtime.texts(__file__)

    async def learn(self, caller: Caller, words: str = "", subject: str = "") -> Answer[Shown]:
        """Show his subjects or one of them, or start on the topic in `words`."""
        chosen, topic = (self._tutor.subject(subject), words) if subject else self._read(words)
        if not chosen:
            return shown(self._tutor, self._which_subject(topic) if topic else await self._overview())
        wish = Course(subject=chosen.key, topic=shorten(topic, MAX_TOPIC))
        return await self._once(caller, wish, may_ask=caller.via == "command")

    async def teach(
        self,
        caller: Caller,
        subject: str,
        topic: str = "",
        worksheet: str = "",
        more_worksheets: list[str] | None = None,
        exam: date | None = None,
    ) -> Answer[Shown]:
        """Have lessons built, or go on with them. `subject` is maths, reading, patterns, money, negotiation,
        psychology, strategy or a school subject. `worksheet` is received/NAME or a path in the school cloud."""
        if exam and exam < self._tutor.runtime.clock.today():
            raise BadArgument(f"The exam's day, {exam}, has passed.")
        if len(paths := list(filter(None, [worksheet, *(more_worksheets or [])]))) > MAX_WORKSHEETS:
            raise BadArgument(f"Pass at most {MAX_WORKSHEETS} worksheets.")
        chosen = self._named(subject)
        source = "\n\n".join([(await self._text_of(path))[: MAX_SOURCE_CHARS // len(paths)] for path in paths])
        topic = shorten(" ".join(topic.split()) or ", ".join(PurePosixPath(path).stem for path in paths), MAX_TOPIC)
        return await self._once(caller, Course(subject=chosen.key, topic=topic, source=source, exam=exam))

    async def progress(self, subject: str = "") -> Answer[progress.Progress]:
        """Show him a chart of how his lessons went: by subject, or by skill within one."""
        tutor = self._tutor
        if subject:
            chosen = self._named(subject)
            title, figures = progress.with_level(tutor, chosen), progress.of_skills(tutor, chosen)
        else:
            title, figures = self._say.plain("chart_title"), progress.of_subjects(tutor, self._subjects())
        file = await progress.chart(tutor, title, figures)
        text = bold(title) if file else self._say("no_progress")
        return Answer(figures, Card(text=text, file=file, buttons=[[to_subjects(tutor)]]))

    async def check(self) -> str | None:
        if fault := self._fault():
            raise Failure(fault)
        return self._say.plain("checked", count=len(self._tutor.subjects()))

    async def _once(self, caller: Caller, wish: Course, *, may_ask: bool = False) -> Answer[Shown]:
        exams = ExamStart(self._tutor, await coming_exams(self._tutor, self._tools))
        is_placed = wish.subject in TAUGHT_AT_SCHOOL and await class_is_known(self._tools)

        def start() -> Card:
            if day := wish.exam or exams.meant_day(wish):
                return exams.prepare(wish, day)
            return (exams.ask_if_for_exam(wish) if may_ask else None) or self._start(wish, is_placed)

        return shown(self._tutor, self._tutor.runtime.db.once(caller.key, Card, start))

    def _start(self, wish: Course, is_placed: bool) -> Card:
        tutor, subject = self._tutor, self._tutor.subject(wish.subject)
        unfinished = self._unfinished(subject.key)
        for course in unfinished:
            same_topic = wish.topic and fold(course.topic) == fold(wish.topic)
            if same_topic and wish.source in ("", course.source):
                lessons = tutor.courses.lessons(course.id)
                return open_lesson(tutor, lessons[0].id) if lessons else order(tutor, course)
        if not tutor.runtime.settings.model.name:  # before he has sat a placement for nothing
            return Card(text=self._say("needs_model"), buttons=[*map(self._go_on, unfinished), [to_subjects(tutor)]])
        is_placed = is_placed or not subject.levels or tutor.results.level(subject.key) is not None
        if not is_placed and (wish.topic or not unfinished):
            return open_lesson(tutor, placement(tutor, wish).id)
        return order(tutor, wish) if wish.topic else self._page(subject)

    async def _overview(self) -> Card:
        tutor, subjects = self._tutor, self._subjects()
        file = await progress.chart(tutor, self._say.plain("chart_title"), progress.of_subjects(tutor, subjects))
        choice = in_rows([to_subject(subject.name, subject.key) for subject in subjects], 2)
        exams = ExamCards(tutor).overview(await coming_exams(tutor, self._tools))
        rows = [*exams.buttons, *map(self._go_on, self._unfinished()[:LISTED]), *choice]
        text = self._say("overview" if tutor.runtime.settings.model.name else "needs_model")
        text = paragraphs(Markdown(exams.text), text, self._fault())
        return Card(text=text, buttons=[*rows, [to_chapter(tutor)]], file=file)

    def _page(self, subject: Subject) -> Card:
        tutor = self._tutor
        level = tutor.results.level(subject.key)
        heading = lines(bold(progress.with_level(tutor, subject)), level is not None and subject.rung(level))
        rows = [*map(self._go_on, self._unfinished(subject.key)[: 2 * LISTED]), *to_strands(subject)]
        rows.append([to_progress(tutor, subject.key), to_subjects(tutor)])
        how = self._say("pick_strand" if subject.strands else "name_topic", subject=subject.name)
        return Card(text=paragraphs(heading, how), buttons=rows)

    def _which_subject(self, topic: str) -> Card:
        topic = shorten(topic, MAX_TOPIC)
        buttons = [to_subject(subject.name, subject.key, topic) for subject in self._subjects()]
        return Card(text=self._say("which_subject", topic=topic), buttons=in_rows(buttons, 2))

    def _go_on(self, course: Course) -> list[Button]:
        if lesson := self._tutor.courses.next_lesson(course.id):
            return [to_lesson(f"▶ {lesson.outline.title}", lesson.id)]
        name = self._say.plain("drills") if course.purpose == "chapter" else shorten(course.topic, MAX_NAME)
        return [to_build(f"▶ {name}", course.id)]

    def _unfinished(self, subject: str | None = None) -> list[Course]:
        """Newest first, and without those for an exam that is over."""
        today = self._tutor.runtime.clock.today()
        courses = [each for state in ("wanted", "planned", "failed") for each in self._tutor.courses.in_state(state)]
        listed = [each for each in courses if each.purpose in ("topic", "chapter") and subject in (None, each.subject)]
        return sorted((each for each in listed if (each.exam or today) >= today), key=lambda course: -course.id)

    def _subjects(self) -> list[Subject]:
        """With those that he has had lessons in though no file names them."""
        known = self._tutor.subjects()
        others = [self._tutor.subject(key) for key in self._tutor.courses.subjects() if key not in known]
        return [*known.values(), *others]

    def _named(self, name: str) -> Subject:
        if not 0 < len(name := " ".join(name.split())) <= MAX_NAME:
            raise BadArgument("`subject` is a subject's name. What it is about goes into `topic`.")
        return self._called(name, self._subjects()) or self._tutor.subject(name.casefold())

    def _called(self, name: str, subjects: list[Subject]) -> Subject | None:
        """One that he has, or else a usual school subject."""
        usual = full_name(name, self._tutor.runtime.settings.language)
        known = (each for called in (name, usual) for each in subjects if called and each.is_called(called))
        return next(known, self._tutor.subject(usual) if usual else None)

    def _read(self, text: str) -> tuple[Subject | None, str]:
        """A subject's name and then the topic, or a strand alone."""
        words, subjects = shorten(text, MAX_TOPIC).split(), self._subjects()
        for count in range(min(len(words), 4), 0, -1):
            if subject := self._called(" ".join(words[:count]).rstrip(":,"), subjects):
                return subject, " ".join(words[count:])
        topic = " ".join(words)
        return next((each for each in subjects if fold(topic) in map(fold, each.strands)), None), topic

    async def _text_of(self, path: str) -> str:
        sheet = await fetch(self._tools, "school_read_file", _Worksheet, path=path, last_page=MAX_PAGES)
        if not (text := "\n\n".join(page.text for page in sheet.pages).strip()):
            raise BadArgument("This file is only pictures. Read it with school-cloud, and describe it in `topic`.")
        return text

    def _fault(self) -> Markdown:
        try:
            read_subjects(self._tutor.runtime.home, self._tutor.runtime.settings.language)
        except SetupError as error:
            return self._say("own_file_broken", cause=escape(error))
        return Markdown()
