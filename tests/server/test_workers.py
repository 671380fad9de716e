import asyncio
import os
import sys

import pytest

from breakroom.server.workers import Lane


@pytest.mark.skipif(sys.platform != "linux", reason="asks Linux's scheduler")
def test_slow_work_gives_way_to_the_tables_only_while_the_server_is_busy():
    loads = [False, True, False]
    lane = Lane(1, seconds=60, busy=iter(loads).__next__)

    async def policies():
        try:
            return [await lane.run(os.sched_getscheduler, 0) for _ in loads]
        finally:
            lane.close()

    usual = os.sched_getscheduler(0)
    assert asyncio.run(policies()) == [usual, os.SCHED_IDLE, usual]
