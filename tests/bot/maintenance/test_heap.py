"""The process gives back what it no longer uses."""

import platform

import pytest

from satchel.bot.maintenance.nightly import release_memory
from tests.support.process import resident_mib


@pytest.mark.skipif(platform.libc_ver()[0] != "glibc", reason="needs glibc")
def test_dead_cycles_between_living_objects_go_back_to_the_system():
    cycle = [b"x" * size for size in [10_000] * 6000]
    living = cycle[::100]
    cycle.append(cycle)
    before = resident_mib()
    del cycle
    release_memory()
    assert resident_mib() < before - 40
    assert living == [b"x" * 10_000] * 60
