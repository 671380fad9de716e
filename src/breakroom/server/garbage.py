"""When the server collects garbage. A collection stops every table."""

import gc
import sys

# Uvicorn ticks ten times a second.
TICKS_A_FULL_COLLECTION = 3_000
# A full collection takes half a second with 1,000 tables, so it waits until memory has grown.
GROWTH_FOR_A_FULL_COLLECTION = 1.25


class Collector:
    def __init__(self) -> None:
        # The fewest blocks of memory that have been seen in use since the last full collection.
        self._blocks = 0

    def tick(self, counter: int) -> None:
        # Python's own timing counts allocations less frees, so under steady play the young
        # objects pile up into a long pause. These are short.
        gc.collect(1)
        if (counter + 1) % TICKS_A_FULL_COLLECTION == 0:
            if (blocks := sys.getallocatedblocks()) >= GROWTH_FOR_A_FULL_COLLECTION * self._blocks:
                gc.collect()
                self._blocks = sys.getallocatedblocks()
            else:
                self._blocks = min(self._blocks, blocks)
