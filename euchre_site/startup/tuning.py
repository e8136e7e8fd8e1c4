"""Fits a process for thousands of sockets."""

import asyncio
import gc
import os
import sys
from contextlib import suppress

OPEN_FILES = 10_240  # the most that macOS grants, where the hard limit claims to be infinite


def tune_process() -> None:
    """Call before daphne is imported, which makes the event loop."""
    # A move gives up the interpreter's lock dozens of times, and would wait 5 ms for a busy request at each.
    sys.setswitchinterval(0.0005)
    os.environ["OPENBLAS_NUM_THREADS"] = "1"  # or NumPy, which the bots use, starts a thread for every core
    gc.set_threshold(50_000, 20, 50)  # for starting, which makes little but what is kept
    if sys.platform != "win32":
        import resource

        import uvloop

        asyncio.set_event_loop_policy(uvloop.EventLoopPolicy())
        # Daphne stops accepting, silently, at the open-file limit.
        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        wanted = OPEN_FILES if hard == resource.RLIM_INFINITY else hard
        with suppress(ValueError):
            resource.setrlimit(resource.RLIMIT_NOFILE, (max(soft, wanted), hard))


def calm_the_collector() -> None:
    """Full collections over thousands of long-lived sockets were most of the slowest moves' time."""
    gc.collect()
    gc.freeze()
    gc.set_threshold(40_000, 2, 50)
