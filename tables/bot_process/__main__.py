"""The thinking process: a numbered job a line in, a numbered answer a line out. It ends when its input does."""

import os
import signal
import sys
import threading
import traceback
from concurrent.futures import ThreadPoolExecutor

import msgspec
import psutil

from bots.levels import warm_up
from tables.bot_process.client import AT_ONCE, Answer
from tables.bot_process.jobs import Job

if sys.platform == "win32":
    LOWEST_PRIORITY = psutil.IDLE_PRIORITY_CLASS
else:
    LOWEST_PRIORITY = 19

writing = threading.Lock()


def work(number: int, job: Job) -> None:
    try:
        answer = Answer(number, msgspec.Raw(msgspec.json.encode(job.run())))
    except Exception:
        answer = Answer(number, error=traceback.format_exc())
    with writing:
        sys.stdout.buffer.write(msgspec.json.encode(answer) + b"\n")
        sys.stdout.buffer.flush()


def main() -> None:
    # Ctrl-C reaches the whole process group, and the server decides when this one stops.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if "--background" in sys.argv:
        psutil.Process().nice(LOWEST_PRIORITY)
    warm_up()
    print("ready", flush=True)
    threads = ThreadPoolExecutor(AT_ONCE)
    decoder = msgspec.json.Decoder(tuple[int, Job])
    for line in sys.stdin.buffer:
        threads.submit(work, *decoder.decode(line))
    os._exit(0)  # without waiting for a bot that has hung


if __name__ == "__main__":
    main()
