"""His memories, for forgetting and restoring."""

from collections.abc import Sequence

from satchel.common.language.stems import terms
from satchel.common.runtime import Runtime
from satchel.common.storage.records import BehindTools, Entry, Records, Restored
from satchel.common.tools.calls import Tools, fetch
from satchel.toolservers.memory.chat import other_records
from satchel.toolservers.memory.forgetting_again import forget_again
from satchel.toolservers.memory.graph_backup import NEO4J
from satchel.toolservers.memory.settings import MemorySettings
from satchel.toolservers.memory.types import Found


async def _same_facts(tools: Tools, texts: Sequence[str]) -> list[Entry]:
    """One of the two has all the words of the other: "I play piano" and "I play chess" are not the same fact."""
    if not await tools.offers("memory_recall"):
        return []
    found = {}
    for text in filter(terms, texts):
        for memory in (await fetch(tools, "memory_recall", Found, query=text)).memories:
            if set(terms(memory.text)) <= set(terms(text)) or set(terms(text)) <= set(terms(memory.text)):
                found[memory.id] = Entry(memory.id, memory.text, when=memory.day)
    return list(found.values())


async def _after_restore(runtime: Runtime, restored: Restored) -> None:
    if (model := runtime.settings.of(MemorySettings).model_dir) and not (restored.home / model.expanduser()).exists():
        restored.remarks.append("Downloaded models and voices are not in a backup. `satchel setup` fetches them again.")
    await forget_again(runtime, restored)


MEMORIES = BehindTools(
    name="memory",
    texts=other_records.__file__,
    erases_request=False,  # its own tool sees to that
    server="memory",
    entries=_same_facts,
    delete_tool="memory_erase",
    unchecked="memories_unchecked",
)
RECORDS = Records(kinds=[MEMORIES], exports=[NEO4J], after_restore=_after_restore)
