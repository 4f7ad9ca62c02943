"""His watches, for restoring."""

from satchel.common.runtime import Runtime
from satchel.common.storage.records import Records, Restored
from satchel.toolservers.transit.watch.store import Watches


async def _stop_what_had_begun(runtime: Runtime, restored: Restored) -> None:
    watches = Watches(runtime)
    for watch in watches.active():
        if watch.way.leave <= runtime.clock.now():
            watches.stop(watch)


RECORDS = Records(after_restore=_stop_what_had_begun)
