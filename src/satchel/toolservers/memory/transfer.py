"""Many memories at once: from a file into the store, and from one store to the other."""

from dataclasses import dataclass, field
from datetime import tzinfo
from pathlib import Path

from satchel.common.process.errors import SetupError
from satchel.toolservers.memory.file_formats import read_records
from satchel.toolservers.memory.memories import Memories, commit, id_for
from satchel.toolservers.memory.stores.store import Store, StoreError, fingerprint
from satchel.toolservers.memory.types import Memory


@dataclass
class Imported:
    added: int = 0
    merged: int = 0
    refused: dict[int, str] = field(default_factory=dict)  # the reasons, by line
    unknown_fields: set[str] = field(default_factory=set)


async def import_file(memories: Memories, path: Path, zone: tzinfo) -> Imported:
    """One transaction, which only adds. A record with an id is told apart by its id alone."""
    records, result, store = read_records(path), Imported(), memories.store
    wanted = {}
    for number, record in records.items():
        memory = record.memory(str(record.id), memories.domains[0], zone)
        if record.id is None:  # with the domain, or the same words in one that is off the list would hold the id
            memory.id = id_for(memory.domain + _occasion(memory))
        wanted[number] = memory
        result.unknown_fields.update(record.model_extra or ())
    ids = [memory.id for memory in wanted.values()]
    known, hidden = {memory.id: memory for memory in await store.get(ids)}, await store.off_list(ids)
    alike = await store.worded({fingerprint(m.text) for number, m in wanted.items() if records[number].id is None})
    said = {mark for memory in alike for mark in _marks(memory)}
    new = []
    for number, memory in wanted.items():
        if memory.domain not in memories.domains:
            result.refused[number] = f"the domain {memory.domain[:40]!r} is not in memory.domains"
        elif records[number].id is None and _occasion(memory) in said:
            result.merged += 1
        elif memory.id in hidden or known.get(memory.id, memory).text != memory.text:
            result.refused[number] = f"the id {memory.id!r} belongs to another memory"
        elif memory.id in known:
            result.merged += 1
        else:
            new.append(known.setdefault(memory.id, memory))
            said.update(_marks(memory))
    await memories.save(new)
    memories.forgotten.take_back(new)
    result.added = len(new)
    return result


async def copy_store(source: Store, target: Store, *, replace: bool) -> int:
    """Make the target equal to the source, and compare them. Returns how many memories they hold."""
    memories = await source.get(ids := await source.ids())
    if await target.off_list(ids):
        raise SetupError("The target uses some of these ids in domains that are not on the list. Nothing was copied.")
    # Left there, what he has forgotten since an earlier move would come back.
    if (extra := set(await target.ids()) - set(ids)) and not replace:
        raise SetupError(
            f"The target holds {len(extra)} memories that the source does not. Nothing was copied. "
            "With --replace they are deleted."
        )
    await commit(target, memories, extra)
    if set(await target.ids()) != set(await source.ids()):
        raise StoreError("not_read_back", "memories were written during the copy; run it again")
    return len(memories)


def _occasion(memory: Memory) -> str:
    """The same words by someone else or at another time are no repeat."""
    context = (memory.speaker, memory.thread, memory.at and memory.at.timestamp())
    return fingerprint(memory.text) + (repr(context) if any(context) else "")


def _marks(memory: Memory) -> tuple[str, str]:
    """What a repeat of it looks like: the bare words, or the words on the same occasion."""
    return fingerprint(memory.text), _occasion(memory)
