"""The timers, wired to the toolbox and the outbox. Loaded once polling has begun."""

from satchel.bot.tools.toolbox import Toolbox
from satchel.common.runtime import DEAF, Runtime
from satchel.common.tools.owner_outbox import Post
from satchel.timers.gaming import watch_games
from satchel.timers.health import Health
from satchel.timers.ledger import Run
from satchel.timers.runner import Runner
from satchel.timers.scheduler import keep_time, run_alone

DEAF_SECONDS = 300  # a shorter gap in polling is not worth a message


async def run(runtime: Runtime, toolbox: Toolbox, post: Post, only: Run | None = None) -> None:
    async def polling() -> bool:
        deaf = (problem for problem in runtime.problems.open() if problem.key == DEAF)
        return all(runtime.clock.is_recent(problem.since, DEAF_SECONDS) for problem in deaf)

    health = Health(runtime, tools=toolbox.answers, polling=polling)

    async def check_all() -> None:
        await health.check()
        await watch_games(runtime, toolbox)

    runner = Runner(runtime, toolbox, post, check_all)
    await (run_alone(runner, only) if only else keep_time(runner))
