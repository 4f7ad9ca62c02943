"""The routes of the Today screen. Each of its parts has a request of its own, so that none waits for another."""

from pydantic import BaseModel, Field
from starlette.requests import Request
from starlette.responses import JSONResponse, Response
from starlette.routing import Route

from satchel.bot.channels.web.devices import Device
from satchel.bot.channels.web.guard import Guard, Refusal, read_json
from satchel.bot.core import Core
from satchel.bot.web import view
from satchel.common.tools.calls import Caller, Outcome


class Tick(BaseModel):
    key: str = Field(pattern=r"^[A-Za-z0-9_-]{8,64}$")  # the device's own: a repeat does nothing
    id: str = Field(pattern=r"^\w{1,64}$")
    done: bool


class Today:
    def __init__(self, core: Core, guard: Guard) -> None:
        self._toolbox, self._clock, self._guard = core.toolbox, core.runtime.clock, guard

    def routes(self) -> list[Route]:
        return [
            self._guard.private("GET", "/today", self._part),
            self._guard.private("POST", "/today/tick", self._tick),
        ]

    async def _part(self, request: Request, device: Device) -> Response:
        arguments = {"part": request.query_params.get("part", "lessons"), "changes": dict(self._toolbox.changes)}
        outcome = await self._toolbox.call("timers_day_part", arguments, Caller(via="code"))
        _raise_unless_ok(outcome, Refusal(400, "not_understood"))
        worded = {name: view.blocks(outcome.data.get(name, "")) for name in ("words", "trouble")}
        return JSONResponse(outcome.data | worded | {"now": self._clock.timestamp(), "zone": str(self._clock.zone)})

    async def _tick(self, request: Request, device: Device) -> Response:
        """It answers with the item as the tool has stored it."""
        tick = await read_json(request, Tick)
        caller = Caller(via="command", key=f"app:tick:{tick.key}")
        outcome = await self._toolbox.call("study_tick_homework", {"id": tick.id, "done": tick.done}, caller)
        _raise_unless_ok(outcome, Refusal(404, "homework_gone"))
        return JSONResponse(outcome.data["item"])


def _raise_unless_ok(outcome: Outcome, if_invalid: Refusal) -> None:
    if outcome.status != "ok":
        raise Refusal(503, "tool_failed", cause=outcome.text) if outcome.status == "failed" else if_invalid
