"""One scenario with one model, through the whole companion."""

import asyncio
import tempfile
from collections.abc import Iterator
from pathlib import Path

from satchel.bot.channels.channel import Incoming
from satchel.bot.chat.journal import Journal, Turn
from satchel.bot.chat.queries import has_unfinished_work
from satchel.bot.companion import Companion
from satchel.cli.eval.fixed_world import NOW
from satchel.cli.eval.results import Score, label
from satchel.cli.eval.scenario import Scenario
from satchel.cli.eval.scoring import Fault, Judge, spelt_out
from satchel.cli.eval.scratch import OWNER, Nowhere, Scratch
from satchel.common.config.settings import ModelSettings
from satchel.common.models.chat import ChatModel
from satchel.common.models.messages import Listener, ModelError, Prompt, Reply

GROUP, FRIEND = -1, 2
TURN = 1  # the only one in its data folder
FILE_NAMES = {"en": "worksheet.txt", "de": "Arbeitsblatt.txt"}


class Candidate(ChatModel):
    """The model, asked no more often than the score needs."""

    def __init__(self, runtime: Scratch, scenario: Scenario) -> None:
        super().__init__(runtime)
        self._journal, self._scenario = Journal(runtime.db), scenario
        self.error: ModelError | None = ModelError("refused", "the turn ended before the model was asked")

    @property
    def judge(self) -> Judge:
        return Judge(self._scenario, self._journal.get(TURN) or Turn(id=TURN, chat=OWNER))

    async def ask(
        self, prompt: Prompt, purpose: str, *, turn: int | None = None, listener: Listener | None = None
    ) -> Reply:
        if turn is None:
            raise ModelError("budget", "summaries and memories are not scored")
        if self.judge.is_settled:
            return Reply()
        self.error = ModelError("silent")  # stands if the turn's time runs out
        try:
            reply = await super().ask(prompt, purpose, turn=turn, listener=listener)
        except ModelError as error:
            self.error = error
            raise
        self.error = None
        return reply


async def run_trial(scenario: Scenario, model: ModelSettings, turn_seconds: float) -> Score:
    with tempfile.TemporaryDirectory(prefix="satchel-eval-", ignore_cleanup_errors=True) as folder:
        async with Scratch(Path(folder), scenario, model, turn_seconds) as runtime:
            await runtime.prepare(scenario)
            channel, candidate = Nowhere(runtime, scenario.file), Candidate(runtime, scenario)
            await candidate.warm_up()  # loading its library is not the model's time
            async with asyncio.TaskGroup() as tasks:
                running = tasks.create_task(
                    Companion(runtime, channel, model=candidate).run(without=["satchel.timers"])
                )
                for message in _messages(scenario):
                    await channel.hand_over(message)
                    while has_unfinished_work(runtime.db):  # noqa: ASYNC110 - many parts end work, and none says so
                        await asyncio.sleep(0.02)
                running.cancel()
            return _score(runtime, scenario, candidate)


def _messages(scenario: Scenario) -> Iterator[Incoming]:
    message = Incoming(key="scenario", chat=OWNER, user=OWNER, at=NOW.timestamp(), name="Jonas", text=scenario.say)
    if scenario.at_table:
        message.chat, message.private = GROUP, False
        yield message.model_copy(update={"key": "open", "command": "game", "text": ""})
        yield message.model_copy(update={"key": "his seat", "command": "join", "text": "Borin"})
        message.user, message.name = FRIEND, "Tim"
        yield message.model_copy(update={"key": "a friend's seat", "command": "join", "text": "Kira"})
    if scenario.file:
        message.file = message.file_name = FILE_NAMES[scenario.language]
    message.quoted = scenario.quoting
    yield message


def _score(runtime: Scratch, scenario: Scenario, candidate: Candidate) -> Score:
    judge, error, redact = candidate.judge, candidate.error, runtime.settings.redact
    requests, seconds, tokens_in, tokens_out = candidate.usage.totals()
    score = Score(
        model=label(runtime.settings.model),
        scenario=scenario.name,
        digest=scenario.digest,
        requests=requests,
        seconds=round(seconds, 2),
        tokens_in=tokens_in,
        tokens_out=tokens_out,
        words=judge.words,
        calls=[spelt_out(call) for call, _ in judge.calls],
    )
    if not error:
        score.faults = judge.faults()
    elif str(error).startswith("the reply "):  # was empty, cut off or endless: the model's doing, not the server's
        score.faults = [Fault(check="answer", why=str(error))]
    else:
        score.error = "no answer in time; --seconds allows more" if error.fault == "silent" else str(error)
    return Score.model_validate_json(redact(score.model_dump_json()))
