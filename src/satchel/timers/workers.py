"""The timers' engine, joined to the toolbox and the outbox."""

from satchel.bot.core import Core
from satchel.common.runtime import DEAF
from satchel.timers.health import Health, run_feature_checks
from satchel.timers.runner import Runner
from satchel.timers.scheduler import keep_time

DEAF_SECONDS = 300  # a shorter gap in polling is not worth a message


def make_runner(core: Core) -> Runner:
    runtime, toolbox = core.runtime, core.toolbox

    async def polling() -> bool:
        deaf = (problem for problem in runtime.problems.open() if problem.key == DEAF)
        return all(runtime.clock.is_recent(problem.since, DEAF_SECONDS) for problem in deaf)

    health = Health(runtime, tools=toolbox.answers, polling=polling)

    async def check_all() -> None:
        await health.check()
        await run_feature_checks(runtime, toolbox)

    return Runner(runtime, toolbox, core.owner_outbox, check_all)


async def run_timers(core: Core) -> None:
    await keep_time(make_runner(core))


WORKERS = [run_timers]
