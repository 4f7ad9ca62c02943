"""Answering an everyday question with a tool's card, as its command would, and without a model."""

from satchel.bot.agent.skills import matching
from satchel.bot.channels.channel import Incoming
from satchel.bot.core import Core
from satchel.common.language.instant import Instant, instant_answer
from satchel.common.tools.calls import OWNER
from satchel.common.tools.cards import Button, Card

ASK_MODEL_BUTTON = "ask-model"
ASKED_BACK_SECONDS = 600
MAX_ANSWER_WORDS = 3


def question_in(core: Core, message: Incoming) -> Instant | None:
    """Not where the words lean on something else, nor where a skill of his own has a say."""
    runtime = core.runtime
    if not runtime.settings.instant_answers or message.quoted or message.sent or message.edited:
        return None
    if runtime.crises.ongoing:  # then "when is the next train" may be no everyday question
        return None
    if not (question := instant_answer(message.text, runtime.clock.at(message.at).date())):
        return None
    if core.journal.open_turn(message.chat) or core.inbox.waiting("talk"):  # it may be adding to that very list
        return None
    own = {name: skill for name, skill in core.skills.all.items() if skill.is_own}
    is_his_own = matching(own, message.text)[0] or any(name in own for name in core.skills.owning(question.tool))
    return None if core.model.names and (is_his_own or _answers_the_model(core, message)) else question


async def answer(core: Core, message: Incoming, question: Instant) -> Card | None:
    await core.toolbox.listed()
    tool = core.toolbox.tools(OWNER).get(question.tool)
    if not tool or tool.writes:
        return None
    outcome = await core.toolbox.call(
        question.tool, question.arguments, core.message_context.caller(message, via="command")
    )
    # A service that is down offers a retry, and would fail the model too. An unknown place it may clear up.
    if not (card := outcome.card) or (outcome.status != "ok" and not card.buttons and core.model.names):
        return None
    core.skills.note_use(message.chat, core.skills.owning(question.tool))
    if core.model.names:
        label = core.runtime.texts(__file__).plain("ask_model")
        card.buttons.append([Button(label=label, tool=ASK_MODEL_BUTTON, arguments={"key": message.key})])
    return card


def _answers_the_model(core: Core, message: Incoming) -> bool:
    """After "Where to?", "zur schule" is a part of the job that the model has begun."""
    if len(message.text.split()) > MAX_ANSWER_WORDS or "?" in message.text:
        return False
    line = core.history.last(message.chat)
    has_asked = line and line.role == "assistant" and "?" in line.text
    return bool(line and has_asked and core.runtime.clock.is_recent(line.at, ASKED_BACK_SECONDS))
