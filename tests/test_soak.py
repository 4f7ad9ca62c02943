"""A small soak, and proof that its audit can fail."""

from contextlib import ExitStack
from dataclasses import replace

import pytest

from benchmarks.soak import WEEK, Soak, judge_memory
from benchmarks.soak_audit import audit

pytestmark = pytest.mark.slow


def test_a_small_soak_is_clean_and_planted_faults_are_noticed():
    with ExitStack() as stack:
        soak = Soak(stack, seed=1)
        evidence = soak.run(messages=100, kills=3, fault_rate=0.2)
    assert audit(evidence) == []
    assert soak.kills.total() == 3 and soak.world.faults

    def found(**planted):
        return {fault.partition(":")[0].partition(",")[0] for fault in audit(replace(evidence, **planted))}

    queued = next(p for p in evidence.outbox if p.key.endswith(":reply") and p.message_id and "Re ref" in p.text)
    reply = next(seen for seen in evidence.seen if seen.message_id == queued.message_id)
    unseen = [seen for seen in evidence.seen if seen != reply]
    unrecorded = [other for other in evidence.outbox if other.message_id != reply.message_id]
    again = [*evidence.seen, replace(reply, message_id=1)]

    assert found(seen=unseen) == found(seen=unseen, outbox=unrecorded) == {"lost"}
    assert found(inbox=dict(list(evidence.inbox.items())[1:])) == found(writes=[]) == {"lost"}
    assert found(seen=again) == found(seen=again, outbox=[*evidence.outbox, replace(queued, message_id=1)])
    assert found(seen=again) == {"sent twice"}
    assert found(writes=evidence.writes * 2) == {"written twice"}
    assert found(log="Traceback (most recent call last):") == {"broke"}


def test_a_leak_is_noticed_and_what_the_first_week_loads_is_not():
    hours = range(0, 3 * WEEK, 3600)
    assert not judge_memory([(at, 100 if at < WEEK / 2 else 130) for at in hours])
    assert judge_memory([(at, 100 + 3 * at / WEEK) for at in hours])
