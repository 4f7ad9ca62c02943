"""All the parts of the bot, put together and kept running."""

import asyncio
import contextlib
import gc
import logging
from collections.abc import Awaitable, Container
from functools import partial
from importlib import import_module

from satchel.bot.agent.message_context import MessageContext
from satchel.bot.agent.prompt import read_persona
from satchel.bot.agent.skills import Skills, read_skills
from satchel.bot.channels.channel import Channel
from satchel.bot.chat.history import History
from satchel.bot.chat.inbox import Inbox
from satchel.bot.chat.journal import Journal
from satchel.bot.chat.outbox import Outbox
from satchel.bot.chat.owner_outbox import OwnerOutbox
from satchel.bot.chat.sender import Sender
from satchel.bot.chat.whereabouts import follow_him, last_used
from satchel.bot.conversation.actions import Actions
from satchel.bot.conversation.answers import Answers
from satchel.bot.conversation.commands import ChatCommands
from satchel.bot.conversation.conversations import Conversations
from satchel.bot.conversation.downloads import Downloads
from satchel.bot.conversation.policy import Policy
from satchel.bot.conversation.router import Router
from satchel.bot.conversation.turn_runner import TurnRunner
from satchel.bot.core import Core, Worker
from satchel.bot.maintenance import watchdog
from satchel.bot.maintenance.checkpoints import checkpoint_when_idle
from satchel.bot.maintenance.disk_alarm import watch
from satchel.bot.maintenance.nightly import Nightly
from satchel.bot.safety.care import Care
from satchel.bot.tools.servers import declared, make_toolbox
from satchel.common.feature import modules_named, provided
from satchel.common.models.chat import ChatModel
from satchel.common.models.transcription import Transcriber
from satchel.common.process.imports import load
from satchel.common.process.tasks import Tasks, at_most
from satchel.common.runtime import Runtime
from satchel.common.tools.calls import GROUP, GUEST, OWNER
from satchel.common.tools.cards import Card

log = logging.getLogger(__name__)

TEND_SECONDS = 30
AUDIENCES = (OWNER, GROUP, GUEST)


class Companion:
    """The running bot. It builds the parts, joins the features to them, and restarts background work that has ended."""

    def __init__(self, runtime: Runtime, channel: Channel, *, model: ChatModel | None = None) -> None:
        self._runtime, self._channel = runtime, channel
        inbox, history, journal = Inbox(runtime.db), History(runtime.db, runtime.crises), Journal(runtime.db)
        outbox = Outbox(runtime, history)
        post = self._post = OwnerOutbox(runtime, outbox, channel.owner_chat)
        servers = {name: server for listed in provided("turns", "servers") for name, server in listed(runtime).items()}
        toolbox = self._toolbox = make_toolbox(runtime, *declared(), **servers)
        model = self._model = model or ChatModel(runtime)
        skills, context = self._load_skills(), MessageContext(runtime)
        care = Care(runtime, outbox, partial(last_used, channel, inbox))
        core = self._core = Core(
            runtime, channel, inbox, outbox, post, history, journal, model, toolbox, skills, context, care, self._wake
        )
        self._policies: list[Policy] = [policy(core) for listed in provided("turns", "POLICIES") for policy in listed]
        policies = {each: [policy for policy in self._policies if policy.audience == each] for each in AUDIENCES}
        turns = self._conversations = Conversations(core, TurnRunner(core, policies, read_persona(runtime.home)))
        answers = self._answers = Answers(core, turns)
        downloads = self._downloads = Downloads(core, Transcriber(runtime), turns, answers)
        commands = self._chat_commands = ChatCommands(core, policies, turns, downloads)
        actions = self._actions = Actions(core, commands, policies, turns)
        self._router = Router(core, policies, actions, downloads, answers, turns)
        self._sender, self._extras = Sender(outbox, channel), Tasks()

    @property
    def busy(self) -> bool:
        return any(part.busy for part in (self._conversations, self._actions.tasks, self._answers.tasks, self._sender))

    async def run(self, *, without: Container[str] = ()) -> None:
        """Until the channel ends, a part fails for good, or this task is cancelled.

        The features whose packages are in `without` run no workers.
        """
        self._workers = [name for name in modules_named("workers") if name.removesuffix(".workers") not in without]
        tools = self._toolbox.run(rest_after=self._prepare_first_turn())
        parts = (self._channel.listen(self._router.receive), self._sender.run(), tools, self._tend())
        tasks = [asyncio.create_task(part) for part in parts]
        tasks.append(asyncio.create_task(watch(self._runtime, self._post)))
        self._extras.start(Nightly(self._runtime, self._post).run())
        self._extras.start(self._keep_menus())
        self._extras.start(checkpoint_when_idle(self._runtime.db))
        self._extras.start(watchdog.feed(self._runtime))
        try:
            done, _ = await asyncio.wait(tasks, return_when=asyncio.FIRST_COMPLETED)
            done.pop().result()
        finally:
            for task in tasks:
                task.cancel()
            groups = (self._downloads.tasks, self._actions.tasks, self._answers.tasks, self._extras)
            await asyncio.gather(*(each.stop() for each in groups))
            await self._conversations.stop()
            await asyncio.wait(tasks)

    async def run_worker(self, worker: Worker, *, until: Awaitable[None]) -> None:
        """This one worker and the delivery of what it sends, with nobody listening."""

        async def work() -> None:
            await self._toolbox.ready()
            await worker(self._core)

        parts = Tasks()
        for part in (self._sender.run(), self._toolbox.run(), work()):
            parts.start(part)
        try:
            await until
            self._post.tell_problems()
            await asyncio.sleep(0.1)  # for the sender to take up an alert; stopping lets it finish
        finally:
            await parts.stop()

    def _wake(self, chat: int) -> None:
        self._conversations.wake(chat)

    async def _start_workers(self, module: str) -> None:
        """Those of one feature that are not running, so that one that broke is taken up again."""
        await self._toolbox.ready()
        for worker in (await load(import_module, module)).WORKERS:
            self._extras.start(worker(self._core), worker)

    async def _prepare_first_turn(self) -> None:
        """Load what any turn needs, and let a waiting message be answered before the other servers start."""
        for policy in self._policies:
            await policy.warm_up()
        await self._model.warm_up()
        with contextlib.suppress(TimeoutError):
            async with asyncio.timeout(1):
                while self.busy:  # noqa: ASYNC110 (several parts can be busy)
                    await asyncio.sleep(0.05)

    async def _keep_menus(self) -> None:
        """A setting of his may change their language, or bring a command."""
        changed, showing, shown = asyncio.Event(), Tasks(), None
        self._runtime.on_change.append(changed.set)
        try:
            while True:
                changed.clear()
                menus = {audience: await self._chat_commands.menu(audience) for audience in AUDIENCES}
                if menus != shown:
                    await showing.stop()
                    showing.start(self._channel.show_menus(shown := menus))
                    gc.unfreeze()  # the servers that were built anew leave their predecessors behind
                    gc.collect()
                    gc.freeze()  # the libraries stay for good, and walking them again would stall a reply
                await changed.wait()
        finally:
            await showing.stop()

    async def _tend(self) -> None:
        """Take up unfinished work, at the start and after a fault, and tell him of problems."""
        problems = self._runtime.problems
        while True:
            problems.changed.clear()
            try:
                self._actions.resume()
                self._downloads.resume()
                self._answers.resume()
                self._conversations.resume()
                for module in self._workers:
                    self._extras.start(self._start_workers(module), module)
                follow_him(self._channel, self._core.outbox)
                self._post.tell_problems()
            except Exception:
                log.exception("Could not take up unfinished work")
            await at_most(TEND_SECONDS, problems.changed.wait())

    def _load_skills(self) -> Skills:
        problems, say = self._runtime.problems, self._runtime.texts(__file__)
        skills, broken = read_skills(self._runtime.home)
        for name, fault in broken.items():
            log.warning("%s", fault)
            problems.report(
                f"skill:{name}", Card(text=say("skill_broken", name=name)), over=say("skill_mended", name=name)
            )
        for problem in problems.open():
            if problem.key.startswith("skill:") and problem.key.removeprefix("skill:") not in broken:
                problems.clear(problem.key)
        made = {skill.name: skill for listed in provided("turns", "skills") for skill in listed(self._runtime)}
        return Skills(self._runtime, made | skills)
