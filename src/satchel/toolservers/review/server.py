"""The review server. Only the timer can start a review, and only his press can change anything."""

from satchel.common.runtime import Runtime
from satchel.common.tools.calls import Command
from satchel.common.tools.server import ToolServer
from satchel.toolservers.review.tools import Review


def build(runtime: Runtime) -> ToolServer:
    review = Review(runtime)
    server = ToolServer("review", check=review.check)
    server.offer(review.overview, command=Command(name="review", about=runtime.texts(__file__).plain("about_review")))
    server.offer(review.run, writes=True, receipt=False, only_by=["code"])
    for decision in (review.approve, review.reject, review.undo):
        server.offer(decision, writes=True, only_by=["button"])
    return server
