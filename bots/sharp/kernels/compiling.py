"""How kernels are compiled and cached."""

from collections.abc import Callable
from hashlib import sha256
from pathlib import Path
from typing import Any, TypeVar, cast

from numba import njit

Function = TypeVar("Function", bound=Callable[..., Any])

# Kernels allocate nothing, so they do without reference counts, which would cost more than their own work.
SETTINGS: dict[str, Any] = {"nogil": True, "_nrt": False, "no_cfunc_wrapper": True, "error_model": "numpy"}
SOURCES = sha256(b"".join(path.read_bytes() for path in sorted(Path(__file__).parent.glob("*.py")))).hexdigest()[:12]


def kernel(function: Function) -> Function:
    """Compile on first use, and keep the machine code on disk where there is somewhere to write."""
    # numba notices a change only in the kernel's own file. Naming the cache after this whole package covers callees.
    function.__qualname__ += f"_{SOURCES}"
    try:
        return cast(Function, njit(cache=True, **SETTINGS)(function))
    except RuntimeError:  # no writable folder at all
        return cast(Function, njit(**SETTINGS)(function))


def inner(function: Function) -> Function:
    """A kernel that only other kernels call. It compiles faster, and is cached as part of them."""
    return cast(Function, njit(no_cpython_wrapper=True, forceinline=True, **SETTINGS)(function))
