"""Makes the ordered lines and pictures in the background, one at a time."""

import logging

from satchel import common
from satchel.common.models.chat import ChatModel
from satchel.common.models.messages import ModelError
from satchel.common.models.speech import Speech
from satchel.common.storage.attachments import safe_name, write_whole
from satchel.common.text.markdown import escape
from satchel.common.tools.cards import Attachment, Card
from satchel.toolservers.game.campaigns import Campaign, Night
from satchel.toolservers.game.games import Games, Send
from satchel.toolservers.game.stage.image_model import ImageModel
from satchel.toolservers.game.stage.jobs import Job, Jobs
from satchel.toolservers.game.stage.orders import is_approved

log = logging.getLogger(__name__)

FRESH_SECONDS = {"line": 120, "picture": 300}  # after that, the story has moved on


async def run(games: Games, send: Send) -> None:
    worker = StageWorker(games, send)
    while True:
        await worker.make_next()


class StageWorker:
    def __init__(self, games: Games, send: Send) -> None:
        self._games, self._runtime, self._send, self._jobs = games, games.runtime, send, Jobs(games)
        self._image_model, self._judge = ImageModel(self._runtime), ChatModel(self._runtime)
        self._ready = {"line": Speech(self._runtime).ready, "picture": self._image_model.ready}
        for kind, ready in self._ready.items():
            if not ready:  # nothing could clear it any more
                self._runtime.problems.drop(f"stage:{kind}")

    async def make_next(self) -> None:
        """A job is over only when its card is queued, so a restart takes it up again."""
        number, job = await self._jobs.next()
        if not self._ready[job.kind] or not self._still_wanted(number, job):
            self._jobs.refund(number)
            return
        try:
            if job.kind == "line" or await is_approved(self._judge, job.text, job.title):
                await self._make(number, job)
            else:  # nobody was told of it, so nobody waits for it
                self._games.chronicle.remove(job.key)
                self._jobs.refund(number)
        except Exception as error:  # whatever it is, the next job gets its turn
            log.warning("No %s was made: %s", job.kind, error, exc_info=not isinstance(error, ModelError))
            self._jobs.refund(number)
            self._report(job, error)

    async def _make(self, number: int, job: Job) -> None:
        data = await (
            Speech(self._runtime).speak(escape(job.text), job.voice) if job.voice else self._image_model.paint(job.text)
        )
        with self._runtime.db.transaction():
            if wanted := self._still_wanted(number, job):
                campaign, night = wanted
                self._publish(night, number, job, self._save(campaign, number, job, data))
            self._jobs.finish(number)
            self._runtime.problems.clear(f"stage:{job.kind}")

    def _still_wanted(self, number: int, job: Job) -> tuple[Campaign, Night] | None:
        campaign = self._games.campaigns.in_chat(job.chat)
        night = self._games.campaigns.tonight(campaign) if campaign else None
        if not campaign or not night or night.id != job.night or night.paused:
            return None
        skipped = not self._jobs.is_open(number)
        late = self._runtime.clock.timestamp() - job.at > FRESH_SECONDS[job.kind]
        return None if skipped or late else (campaign, night)

    def _save(self, campaign: Campaign, number: int, job: Job, data: bytes) -> Attachment:
        ending = ".ogg" if job.voice else ".jpg"
        path = self._games.campaigns.folder(campaign) / f"{job.kind}-{number}{ending}"
        write_whole(path, data)  # small, and with no await nobody can stop the scene between the check and the send
        within = str(path.relative_to(self._runtime.home))
        return Attachment(name=safe_name(job.title + ending), path=within, kind="voice" if job.voice else "picture")

    def _publish(self, night: Night, number: int, job: Job, file: Attachment) -> None:
        if job.voice:
            self._games.chronicle.add(night, job.key, "line", job.text, speaker=job.title, path=file.path)
        else:
            self._games.chronicle.add(night, job.key, "picture", job.title, path=file.path)
        self._games.campaigns.touch(night.campaign)
        self._send(f"stage:{number}", job.chat, Card(text=escape(job.title), file=file))

    def _report(self, job: Job, error: Exception) -> None:
        say = self._runtime.texts(__file__)
        why = self._runtime.texts(common.__file__)(f"fault_{error.fault}") if isinstance(error, ModelError) else ""
        card = Card(text=say(f"{job.kind}_broken", why=why or say("fault_own")))
        self._runtime.problems.report(f"stage:{job.kind}", card, over=say(f"{job.kind}_mended"))
