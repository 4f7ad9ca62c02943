"""Whether a plain message is meant for the open question. In doubt it goes to the model, and the question stays."""

import html
from collections.abc import Callable
from functools import partial

from satchel.common.language.wishes import wishes_for
from satchel.common.text.formulas import prose
from satchel.common.text.rendering import plain_text
from satchel.common.tools.calls import Caller
from satchel.common.tools.cards import Card
from satchel.toolservers.tutor.sitting.answering import Answering
from satchel.toolservers.tutor.sitting.judging import Attempt

IN_VIEW_SECONDS = 12 * 3600  # while the question is the last thing in the chat; later the buttons still work
ASIDE_SECONDS = 15 * 60  # once something else has been said
CLOCKS_DIFFER = 60


def meaning(open_question: Answering, text: str, attempt: Attempt | None, caller: Caller) -> Callable[[], Card] | None:
    """What to do about it. Once the talk has moved on, only a right answer or a plain wish counts.

    Behind another question, the wish is for that one.
    """
    runtime, current, item = open_question.tutor.runtime, open_question.current, open_question.item
    seconds = (caller.asked_at or runtime.clock.timestamp()) - current.touched
    in_view = _letters(item.question) in _letters(caller.follows)
    if not -CLOCKS_DIFFER < seconds < (IN_VIEW_SECONDS if in_view else ASIDE_SECONDS):
        return None
    on_it = not current.smaller and (in_view or runtime.questions.talked_at <= current.touched)
    if attempt and attempt.verdict == "right":
        return partial(open_question.attempt, attempt)
    if not (in_view or open_question.tutor.is_in_front):
        return None
    if wishes_for(text, "stop", "pause"):
        return open_question.stop if on_it or current.helped else None
    if wishes_for(text, "skip") or (on_it and open_question.course.is_unmarked and wishes_for(text, "giving_up")):
        return open_question.skip
    if wishes_for(text, "hint") or (on_it and wishes_for(text, "giving_up")):
        return open_question.hint if open_question.has_hint else None
    return partial(open_question.attempt, attempt) if attempt and on_it else None


def _letters(text: str) -> str:
    return "".join(filter(str.isalnum, plain_text(prose(html.unescape(text)))))
