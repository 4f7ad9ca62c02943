import asyncio
import random

import pytest

from satchel.common.process.http import Http
from tests.support.standins.server import PATIENCE, StandIn


class Echo(StandIn):
    def answer(self, request):
        return 200, request.path.encode()


@pytest.mark.slow
async def test_requests_given_up_at_any_moment_leave_room_for_the_next():
    """A turn's end cancels its typing sign. If that kept its connection, the hundredth would leave the bot deaf."""
    http, chance = Http(), random.Random(1)

    async def give_up(url):
        request = asyncio.create_task(http.fetch("GET", url, seconds=PATIENCE, max_bytes=100))
        for _ in range(chance.randrange(40)):
            await asyncio.sleep(0)
        request.cancel()
        await asyncio.gather(request, return_exceptions=True)

    with Echo() as server:
        for _ in range(600):
            await asyncio.gather(*(give_up(f"{server.url}/typing") for _ in range(3)))
        stuck = [each for each in http._client._transport._pool.connections if not each.is_idle()]
        assert stuck == []
        assert (await http.fetch("GET", f"{server.url}/next", seconds=PATIENCE, max_bytes=100)).body == b"/next"
    await http.close()
