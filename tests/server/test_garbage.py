import gc
import sys
import weakref

import pytest

from breakroom.server.garbage import TICKS_A_FULL_COLLECTION, Collector

DUE = TICKS_A_FULL_COLLECTION - 1


class Cycle:
    def __init__(self):
        self.itself = self


@pytest.fixture
def collector():
    gc.disable()
    yield Collector()
    gc.enable()


def old_garbage(collector):
    cycle = Cycle()
    collector.tick(0)
    return weakref.ref(cycle)


def test_young_garbage_goes_at_once_and_old_garbage_waits(collector):
    old, young = old_garbage(collector), weakref.ref(Cycle())
    collector.tick(1)
    assert young() is None
    assert old() is not None
    collector.tick(DUE)
    assert old() is None


def test_the_next_full_collection_waits_until_memory_has_grown(collector):
    collector.tick(DUE)
    old = old_garbage(collector)
    collector.tick(DUE)
    assert old() is not None
    _growth = [object() for _ in range(sys.getallocatedblocks() // 2)]
    collector.tick(DUE)
    assert old() is None
