"""A drill, built whole before its first word is shown."""

import random
from collections.abc import Mapping, Sequence
from datetime import date
from itertools import chain

from pydantic import BaseModel

from satchel.toolservers.study.vocabulary.forms import overlap
from satchel.toolservers.study.vocabulary.marking import Mark
from satchel.toolservers.study.vocabulary.pool import Word
from satchel.toolservers.study.vocabulary.progress import Memory

FEWEST, MOST = 5, 10
KEPT_FOR_NEW = 3  # so that a backlog does not hold up this week's unit
OPTIONS = 4
CANDIDATES = 30  # looked at for the wrong options


class Step(BaseModel):
    word: Word
    ask_term: bool  # he is shown the meaning
    before: Memory | None
    options: list[str] = []

    def sides(self, word: Word) -> tuple[str, str]:
        """What is shown and what is wanted, were this word asked in the same direction."""
        return (word.meaning, word.term) if self.ask_term else (word.term, word.meaning)

    @property
    def shown(self) -> str:
        return self.sides(self.word)[0]

    @property
    def wanted(self) -> str:
        return self.sides(self.word)[1]


class Drill(BaseModel):
    id: str
    steps: list[Step]
    asked_at: float  # when the open question was last shown
    marks: list[Mark] = []
    stopped: bool = False
    no_guesses: bool = False  # he has said that a message was no answer; holds until he answers

    @property
    def step(self) -> Step | None:
        """The open question."""
        return None if self.stopped or len(self.marks) == len(self.steps) else self.steps[len(self.marks)]


def build_steps(words: Sequence[Word], memories: Mapping[str, Memory], today: date, rng: random.Random) -> list[Step]:
    steps = []
    for number, word in enumerate(_choose(words, memories, today)):
        memory = memories.get(word.id)
        step = Step(word=word, ask_term=memory.ask_term if memory else number % 2 == 1, before=memory)
        step.options = _options(step, words, rng)
        steps.append(step)
    return rng.sample(steps, len(steps))


def _choose(words: Sequence[Word], memories: Mapping[str, Memory], today: date) -> list[Word]:
    """What is due, then new words from the newest unit, and if those are too few, what is due soonest."""
    by_id = {word.id: word for word in words}
    age = {unit: -place for place, unit in enumerate(dict.fromkeys(word.unit for word in words))}
    new = sorted((word for id, word in by_id.items() if id not in memories), key=lambda word: age[word.unit])
    seen = sorted(by_id.keys() & memories.keys(), key=lambda id: (memories[id].due, id))
    due = [by_id[id] for id in seen if memories[id].due <= today][: MOST - min(len(new), KEPT_FOR_NEW)]
    chosen = [*due, *new][:MOST]
    return chosen + [by_id[id] for id in seen[len(due) :][: max(0, FEWEST - len(chosen))]]


def _options(step: Step, words: Sequence[Word], rng: random.Random) -> list[str]:
    """Only one is right. The others are from the same unit, unless it is too small: units can differ in language."""
    near = [word for word in words if word.unit == step.word.unit]
    options = [step.wanted]
    for other in chain.from_iterable(rng.sample(group, min(len(group), CANDIDATES)) for group in (near, words)):
        shown, wanted = step.sides(other)
        if not overlap(shown, step.shown) and not any(overlap(wanted, option) for option in options):
            options.append(wanted)
        if len(options) == OPTIONS:
            break
    return rng.sample(options, len(options)) if len(options) > 1 else []
