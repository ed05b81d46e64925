"""Runs someone's code on a thread that has a deep stack, is silent, and can be stopped.

Nothing here uses a signal or a process.
"""

from __future__ import annotations

import _thread
import contextlib
import contextvars
import ctypes
import io
import sys
import threading
import time
from collections.abc import Callable, Iterator
from typing import Any

MEGABYTE = 1 << 20
# Only what is used takes memory. Windows allows less than 256 MB.
STACK_SIZES = [size * MEGABYTE for size in (2047, 1024, 255, 64, 16)]
# What a Python call may take of the stack when it passes through C.
BYTES_A_CALL = 2000
MOST_PRINTED = 8 * MEGABYTE
# Code that has caught this many stops catches everything.
MOST_STOPS_CAUGHT = 20
# A thread that has met no stop for this long is blocked.
PATIENCE = 0.25
STREAMS = ("stdin", "stdout", "stderr")

_own_streams = threading.local()
_one_at_a_time = threading.Lock()


class _Switch:
    """A standard stream that is the host's on every thread but ours."""

    def __init__(self, name: str, host: Any) -> None:
        self._name, self._host = name, host

    def __getattr__(self, attribute: str) -> Any:
        return getattr(getattr(_own_streams, self._name, self._host), attribute)

    def __iter__(self) -> Any:
        return iter(getattr(_own_streams, self._name, self._host))


class _Sink(io.BytesIO):
    def write(self, data: Any) -> int:
        return super().write(data) if self.tell() < MOST_PRINTED else len(data)

    def close(self) -> None:
        """It is still to be read."""


@contextlib.contextmanager
def borrowed_interpreter() -> Iterator[None]:
    """Needed around every `Job`. Puts the streams and the recursion limit back afterwards."""
    with _one_at_a_time:
        streams, depth = {name: getattr(sys, name) for name in STREAMS}, sys.getrecursionlimit()
        try:
            for name, stream in streams.items():
                setattr(sys, name, _Switch(name, stream))
            yield
        finally:
            for name, stream in streams.items():
                setattr(sys, name, stream)
            sys.setrecursionlimit(depth)


@contextlib.contextmanager
def printing_to(printed: list[str]) -> Iterator[None]:
    """Within a `Job`, gives the thread an empty input, and adds what it prints to the list."""
    sinks = {name: _Sink() for name in STREAMS}
    streams = {
        name: io.TextIOWrapper(sink, "utf-8", "backslashreplace") for name, sink in sinks.items()
    }
    vars(_own_streams).update(streams)
    yield
    streams["stdout"].flush()
    printed.append(sinks["stdout"].getvalue().decode(errors="replace"))


def seconds_waiting_for_core(native_id: int) -> float:
    """In all of a thread's life. Only Linux tells, and only until the thread ends."""
    try:
        with open(f"/proc/self/task/{native_id}/schedstat", "rb") as times:
            return int(times.read().split()[1]) / 1e9
    except OSError:
        return 0.0


class Job:
    """`work` may recurse `depth` deep if the system has such a stack."""

    def __init__(self, work: Callable[[], None], depth: int) -> None:
        self._running = threading.Lock()
        self._thread: int | None = None
        self._native_id: int | None = None
        self._work, self._depth = work, depth

    def start(self) -> None:
        context = contextvars.copy_context()

        def run() -> None:
            try:
                self._native_id = threading.get_native_id()
                context.run(self._work)
            finally:
                self._running.release()

        self._running.acquire()
        usual_size = threading.stack_size()
        try:
            for size in STACK_SIZES:
                try:
                    threading.stack_size(size)
                    sys.setrecursionlimit(min(self._depth, size // BYTES_A_CALL))
                    # A `Thread` has code of its own, which a late stop could break into.
                    self._thread = _thread.start_new_thread(run, ())
                    return
                except (ValueError, RuntimeError):
                    if size == STACK_SIZES[-1]:
                        raise
        finally:
            threading.stack_size(usual_size)

    def ends_within(self, seconds: float) -> bool:
        has_ended = self._running.acquire(timeout=seconds)
        if has_ended:
            self._thread = None
            self._running.release()
        return has_ended

    def seconds_waiting_for_core(self) -> float:
        return 0.0 if self._native_id is None else seconds_waiting_for_core(self._native_id)

    def stop(self) -> None:
        """Raises an exception in the thread. One that is blocked meets it if it ever wakes."""
        times = [time.monotonic()]

        class _Stop(SystemExit):
            def __init__(self) -> None:
                # This runs on the thread itself. If it will not end, it must at least rest.
                times.append(time.monotonic())
                if len(times) > MOST_STOPS_CAUGHT:
                    threading.Event().wait()

        while self._thread is not None and self._running.locked():
            thread = ctypes.c_ulong(self._thread)
            ctypes.pythonapi.PyThreadState_SetAsyncExc(thread, ctypes.py_object(_Stop))
            if self.ends_within(0.01) or time.monotonic() > times[-1] + PATIENCE:
                return
