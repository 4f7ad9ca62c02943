"""The review server. Only the timer can start a review, and only his press can change anything."""

from satchel.bot import toolbox
from satchel.bot.remembering import tables
from satchel.bot.review.tools import Review
from satchel.common.calls import Command
from satchel.common.runtime import Runtime
from satchel.common.toolserver import ToolServer
from satchel.timers import ledger


def build(runtime: Runtime) -> ToolServer:
    # It reads the records of others, and may be the first to open the file.
    tables.migrate(runtime.db)
    runtime.db.migrate("toolbox", toolbox.MIGRATIONS)
    runtime.db.migrate("ledger", ledger.MIGRATIONS)

    review = Review(runtime)
    server = ToolServer("review", check=review.check)
    server.offer(review.overview, command=Command(name="review", about=runtime.texts(__file__).plain("about_review")))
    server.offer(review.run, writes=True, receipt=False, only_by=["timer"])
    for decision in (review.approve, review.reject, review.undo):
        server.offer(decision, writes=True, only_by=["button"])
    return server
