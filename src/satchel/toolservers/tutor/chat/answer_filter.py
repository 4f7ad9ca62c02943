"""A usual turn beside an open question: everything is answered, except that question."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from satchel.bot.chat.journal import Turn
from satchel.common.language.phrases import sentences
from satchel.common.runtime import Runtime
from satchel.common.text.markdown import Markdown, paragraphs
from satchel.toolservers.tutor.helping.aid import Aid
from satchel.toolservers.tutor.tutor import Tutor

EVERYDAY_WORDS = "yes no true false right wrong ja nein wahr richtig falsch"  # which may also be options


def answer_filter(runtime: Runtime, turn: Turn) -> Callable[[str], str] | None:
    return partial(_without_the_answer, aid, turn) if (aid := Aid.wanted(Tutor(runtime))) else None


def _without_the_answer(aid: Aid, turn: Turn, text: str) -> str:
    """What a tool has found may be passed on: his train can leave in 12 minutes, though the answer is 12."""
    in_trouble = any(call.name == "care_helplines" for step in turn.steps for call in step.reply.calls)
    found = [result.text for result in turn.results if result.status == "ok"]
    secret = replace(aid.secret, known="\n".join([EVERYDAY_WORDS, aid.last.words if aid.last else "", *found]))
    if in_trouble or not aid.is_open or not secret.is_in(text):
        return text
    rest = "".join(sentence for sentence in sentences(text) if not secret.is_in(sentence)).strip()
    return paragraphs(Markdown("" if secret.is_in(rest) else rest), aid.kept_back())
