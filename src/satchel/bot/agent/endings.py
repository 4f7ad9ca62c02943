"""When a turn may end without words: the cards are the answer, or his message needs none."""

from satchel.bot.agent.guard import Guard
from satchel.bot.agent.prompt import ALWAYS_OFFERED
from satchel.bot.chat.journal import Result, Turn
from satchel.common.language.jobs import count_jobs, only_acknowledges, wants_judgement
from satchel.common.language.replies import asks_back
from satchel.common.models.messages import ToolCall

REACTIONS = ("👍", "👌", "😁", "🔥", "🎉")  # of the few that Telegram allows
MAY_BE_SILENT = (
    f"[If this needs no answer, write only [quiet], or one of {' '.join(REACTIONS)}, which is shown as a reaction.]"
)


def cards_are_the_answer(guard: Guard) -> bool:
    """It takes the model's word, and no doubt of code's own: one call too many is better than half a job."""
    return _says_stop(guard.turn) and not _leaves_doubt(guard)


def needs_no_answer(guard: Guard) -> bool:
    """After a question of Satchel's, "ok" is a yes."""
    is_a_yes = guard.before.endswith("?") or asks_back(guard.before) or guard.request.change == "asked"
    return only_acknowledges(guard.asked) and not is_a_yes and not guard.in_crisis


def _says_stop(turn: Turn) -> bool:
    """With each of its last calls, all of which have worked and have nothing more to them than their card."""
    step = turn.steps[-1]
    return all(
        step.then.get(place) == "stop" and result.status == "ok" and result.shown and not result.pictures
        for place, result in step.results.items()
    )


def _leaves_doubt(guard: Guard) -> bool:
    turn, request = guard.turn, guard.request
    if guard.in_crisis or any(call.name in ALWAYS_OFFERED for call in turn.calls):  # the helplines never stand alone
        return True
    if turn.left_as("invalid") or turn.left_as("failed") or guard.has_faults:
        return True
    if count_jobs(guard.asked) > sum(_jobs_done(call, result) for call, result in turn.outcomes):
        return True
    if not (reads := [result for result in turn.steps[-1].results.values() if not (result.wrote or result.proposes)]):
        return request.question and wants_judgement(guard.asked)
    # After "maths is done", a list with buttons to tick is likely only the first step.
    wants_change = request.change in ("asked", "likely") or (not request.question and any(r.offers for r in reads))
    is_changed = any(result.wrote or result.proposes for result in turn.results)
    spoke_blindly = bool(guard.words)  # before it had seen what it looked up
    return spoke_blindly or wants_judgement(guard.asked) or (wants_change and not is_changed)


def _jobs_done(call: ToolCall, result: Result) -> int:
    """One for a card. A proposal such as a typed timetable also answers one part of his message for each item."""
    lists = [value for value in (call.arguments or {}).values() if isinstance(value, list)]
    items = sum(isinstance(item, dict) for each in lists for item in each)
    return result.shown + items * result.proposes
