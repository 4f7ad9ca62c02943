"""The drill's part of the study server."""

from satchel.common.runtime import Runtime
from satchel.common.tools.calls import Command
from satchel.common.tools.server import ToolServer
from satchel.toolservers.study.vocabulary.tools import Trainer


def offer(server: ToolServer, runtime: Runtime) -> None:
    trainer = Trainer(runtime)
    command = Command(name="vocab", about=runtime.texts(__file__).plain("about_vocab"), argument="words")
    server.offer(trainer.drill_vocab, writes=True)
    server.offer(trainer.stop_vocab, writes=True)
    server.offer(trainer.vocab_progress)
    server.offer(trainer.type_vocab, writes=True, only_by=["command"], command=command)
    server.offer(trainer.hear_vocab, writes=True, receipt=False, only_by=["command"])
    server.offer(trainer.pick_vocab, writes=True, only_by=["button"])
    server.offer(trainer.unmark_vocab, writes=True, only_by=["button"])
    server.offer(trainer.daily_vocab, writes=True, receipt=False, only_by=["code"])
    server.add_check(trainer.check)
