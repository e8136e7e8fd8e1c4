"""On PYTHONPATH, this makes Python look like Windows to our own modules, and gives it daphne's event loop there."""

import asyncio
import builtins
import os
import selectors
import sys
import types
import warnings

OURS = ("bots", "daily", "engine", "euchre_site", "people", "tables", "web")
MISSING_MODULES = ("fcntl", "grp", "pwd", "resource", "termios", "uvloop")
MISSING = {
    "os": ("chown", "fork", "geteuid", "getuid", "killpg", "mkfifo", "nice", "sched_getaffinity", "setsid", "uname"),
    "signal": ("SIGALRM", "SIGCHLD", "SIGCONT", "SIGHUP", "SIGKILL", "SIGPIPE", "SIGQUIT", "SIGSTOP", "alarm"),
}
ADDED = {"sys": {"platform": "win32"}, "psutil": {"IDLE_PRIORITY_CLASS": 19}}


class Selector(selectors.SelectSelector):
    def _select(self, readers, writers, errors, timeout):
        if max(len(readers), len(writers)) > 512:
            raise ValueError("too many file descriptors in select()")
        return selectors.SelectSelector._select(readers, writers, errors, timeout)


class Loop(asyncio.selector_events.BaseSelectorEventLoop):
    """All that Windows' selector loop is: no subprocesses, pipes or signal handlers."""

    def __init__(self):
        super().__init__(Selector())


class Policy(asyncio.events.BaseDefaultEventLoopPolicy):
    _loop_factory = Loop


class OnWindows(types.ModuleType):
    def __getattr__(self, name):
        if name in MISSING.get(self.__name__, ()):
            raise AttributeError(f"Windows has no {self.__name__}.{name}")
        return ADDED.get(self.__name__, {}).get(name) or getattr(sys.modules[self.__name__], name)


def import_on_windows(name, globals=None, locals=None, fromlist=(), level=0, really=builtins.__import__):
    module = really(name, globals, locals, fromlist, level)
    if ((globals or {}).get("__package__") or "").partition(".")[0] not in OURS:
        return module
    if name in MISSING_MODULES:
        raise ModuleNotFoundError(f"Windows has no {name}")
    return OnWindows(name) if name in MISSING or name in ADDED else module


asyncio.set_event_loop_policy(Policy())
builtins.__import__ = import_on_windows
del os.link  # which a memory card or a network drive lacks
# Text is not UTF-8 there unless it is asked for.
warnings.filterwarnings("error", category=EncodingWarning, module=f"({'|'.join(OURS)})\\b")
