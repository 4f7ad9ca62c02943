"""The one running drill. Each method belongs in a transaction, so that drill, progress and question change together."""

from typing import Literal

from satchel.common.language.answers.fillers import is_gibberish
from satchel.common.language.non_answers import is_talk
from satchel.common.language.wishes import wishes_for
from satchel.common.runtime import Runtime
from satchel.common.text.rendering import plain_text
from satchel.common.tools.calls import Caller
from satchel.common.tools.cards import Card
from satchel.toolservers.study.vocabulary import hearing
from satchel.toolservers.study.vocabulary.cards import Cards
from satchel.toolservers.study.vocabulary.drill import Drill, Step
from satchel.toolservers.study.vocabulary.forms import overlap, read
from satchel.toolservers.study.vocabulary.marking import Mark, mark
from satchel.toolservers.study.vocabulary.pool import MAX_SIDE, Pool
from satchel.toolservers.study.vocabulary.progress import Progress, reviewed

DRILL = "vocabulary.drill"
LISTENER = "study_hear_vocab"

Verdict = Mark | Literal["unknown"]


class Session:
    def __init__(self, runtime: Runtime, pool: Pool, progress: Progress) -> None:
        self._db, self._clock, self._questions = runtime.db, runtime.clock, runtime.questions
        self._pool, self._progress, self._cards = pool, progress, Cards(runtime)
        self._say = runtime.texts(__file__)

    def drill(self) -> Drill | None:
        stored = self._db.get(DRILL)
        return Drill.model_validate(stored) if stored else None

    def show(self, drill: Drill) -> Card:
        drill.no_guesses = False
        self._keep(drill)
        return self._cards.opening(drill)

    def pick(self, id: str, place: int, option: int | None) -> Card:
        if not (drill := self.drill()) or not (step := drill.step):
            return self._cards.over()
        if (drill.id, len(drill.marks)) != (id, place):
            self._keep(drill)
            return self._cards.standing(drill, self._say("moved_on"))
        if option is None:
            return self._mark(drill, "unknown")
        return self._mark(drill, "right" if step.options[option] == step.wanted else "wrong")

    def stop(self, id: str = "") -> Card:
        """With no id, whichever is running."""
        if not (drill := self.drill()) or not drill.step or id not in ("", drill.id):
            return self._cards.over()
        drill.stopped = True
        self._keep(drill)
        return self._cards.standing(drill)

    def unmark(self, id: str, place: int) -> Card:
        if not (drill := self.drill()) or (drill.id, len(drill.marks)) != (id, place + 1):
            return self._cards.over() if not drill or not drill.step else self._cards.opening(drill)
        drill.marks.pop()
        drill.no_guesses, drill.stopped = True, False
        self._progress.put(drill.steps[place].word.id, drill.steps[place].before)
        self._keep(drill)
        return self._cards.standing(drill, self._say("unmarked"))

    def hear(self, text: str, caller: Caller) -> Card | None:
        """None if the message was not meant for the drill."""
        drill = self.drill()
        seconds = (caller.asked_at or self._clock.timestamp()) - (drill.asked_at if drill else 0)
        if not drill or not (step := drill.step) or seconds > hearing.OPEN_SECONDS:
            self._questions.close(LISTENER)
            return None
        question = plain_text(self._cards.question(drill))
        attention = hearing.attention(question, caller.follows, seconds, newest=self._questions.is_newest(LISTENER))
        if attention == "on_it" and is_gibberish(text):
            return self._cards.standing(drill, self._say("unreadable"))
        if len(text) > MAX_SIDE:
            return None
        verdict, in_pool = self._judge(text, step)
        if verdict == "right" and (attention == "on_it" or question in caller.follows or not is_talk(text)):
            return self._mark(drill, verdict)
        if attention == "asked_something_else" or (attention == "away" and is_talk(text)):
            return None
        if verdict != "wrong" or any(mark(text, option) == "right" for option in step.options):
            return self._mark(drill, verdict)
        if attention == "away":
            return None
        if wishes_for(text, "stop"):
            return self.stop()
        if wishes_for(text, "giving_up", "solution"):
            return self._mark(drill, "unknown")
        guess = (in_pool and not is_talk(text)) or hearing.could_be_a_guess(text, step.wanted)
        return self._mark(drill, "wrong", doubtful=True) if guess and not drill.no_guesses else None

    def _judge(self, text: str, step: Step) -> tuple[Verdict, bool]:
        """Also whether it is a word from the pool."""
        if mark(text, step.wanted) == "right":
            return "right", True
        longest = max(read(text).words.split(), key=len, default="")
        alike = map(step.sides, self._pool.containing(longest))
        named = [(shown, wanted) for shown, wanted in alike if mark(text, wanted) == "right"]
        if any(overlap(shown, step.shown) for shown, _ in named):
            return "synonym", True
        return mark(text, step.wanted, [wanted for _, wanted in named]), bool(named)

    def _mark(self, drill: Drill, verdict: Verdict, *, doubtful: bool = False) -> Card:
        step = drill.steps[len(drill.marks)]
        counted: Mark = "wrong" if verdict == "unknown" else verdict
        self._progress.put(step.word.id, reviewed(step.before, counted, step.ask_term, self._clock.today()))
        drill.marks.append(counted)
        drill.no_guesses = False
        self._keep(drill)
        return self._cards.marked(drill, verdict, doubtful=doubtful)

    def _keep(self, drill: Drill) -> None:
        drill.asked_at = self._clock.timestamp()
        self._db.put(DRILL, drill.model_dump(mode="json"))
        if drill.step:
            self._questions.open(LISTENER)
        else:
            self._questions.close(LISTENER)
