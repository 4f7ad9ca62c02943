"""What every part of the tutor is handed."""

import asyncio
from weakref import WeakKeyDictionary

from satchel.common.runtime import Runtime
from satchel.tutor.courses import Courses
from satchel.tutor.desk import Desk
from satchel.tutor.results import Results

_ORDERED: WeakKeyDictionary[Runtime, asyncio.Event] = WeakKeyDictionary()  # the tools and the workers each have a Tutor


class Tutor:
    def __init__(self, runtime: Runtime) -> None:
        self.runtime, self.ordered = runtime, _ORDERED.setdefault(runtime, asyncio.Event())
        self.courses, self.results, self.desk = Courses(runtime.db), Results(runtime), Desk(runtime.db)
