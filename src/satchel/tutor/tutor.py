"""What every part of the tutor is handed."""

from satchel.common.runtime import Runtime
from satchel.tutor.courses import Courses
from satchel.tutor.desk import Desk
from satchel.tutor.results import Results


class Tutor:
    def __init__(self, runtime: Runtime) -> None:
        self.runtime = runtime
        self.courses, self.results, self.desk = Courses(runtime.db), Results(runtime), Desk(runtime.db)
