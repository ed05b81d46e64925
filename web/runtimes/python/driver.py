"""Runs a script as `python NAME` would, in an interpreter whose memory engine.ts copies.

`boot` is called when the site is built, `prepare` once for a program, and `run` for each test.
"""

# Running someone's code, and reporting whatever it raises, is the job.
# ruff: noqa: S102, BLE001

from __future__ import annotations

import _io
import ast
import atexit
import collections
import contextlib
import gc
import importlib
import linecache
import os
import random
import sys
import threading
import time
import traceback
import types
import warnings
from collections.abc import Callable
from typing import Any, NoReturn

# The library comes as source, so an import costs a compilation.
COMMON_MODULES = (
    *("array", "bisect", "copy", "dataclasses", "datetime", "decimal", "fractions", "functools"),
    *("heapq", "itertools", "json", "math", "operator", "queue", "re", "statistics", "string"),
    *("typing", "encodings.utf_8_sig", "encodings.ascii", "encodings.latin_1"),
    # For the words of an error.
    *("codeop", "difflib", "tokenize", "unicodedata"),
)
ACT_ON_IMPORT = {"antigravity", "this"}
# What a contest's judge may have beside this version's library. Any other name is a mistake.
OF_OLDER_PYTHONS = {
    *("aifc", "asynchat", "asyncore", "audioop", "binhex", "cgi", "cgitb", "chunk", "crypt"),
    *("distutils", "formatter", "imghdr", "imp", "lib2to3", "mailcap", "nis", "nntplib"),
    *("ossaudiodev", "parser", "pipes", "smtpd", "sndhdr", "spwd", "sunau", "symbol", "telnetlib"),
    *("test", "uu", "xdrlib"),
}
OF_PYPY = {"__pypy__", "_continuation", "cffi", "greenlet", "pypyjit"}
PACKAGES = {
    *("atcoder", "bitarray", "cython", "gmpy2", "more_itertools", "mpmath", "networkx", "numba"),
    *("numpy", "pandas", "scipy", "sklearn", "sortedcontainers", "sympy"),
}
OF_WINDOWS = {"_msi", "_overlapped", "_winapi", "_wmi", "msvcrt", "nt", "winreg", "winsound"}
ON_JUDGES = (sys.stdlib_module_names - OF_WINDOWS) | OF_OLDER_PYTHONS | OF_PYPY | PACKAGES
OF_RESOURCE = ("RLIM", "RUSAGE_", "getrusage", "getpagesize", "prlimit", "struct_rusage", "error")
INVALID_SOURCE = 65
# engine.ts looks for these words.
NOT_IN_A_BROWSER = "is not available in a browser"
OUR_FRAMES = 2
FRAMES_SHOWN = 1100

script: types.CodeType
running_threads: list[threading.Thread] = []


def boot() -> None:
    sys.dont_write_bytecode = True
    for name in COMMON_MODULES:
        importlib.import_module(name)
    # Formatting a trace imports more.
    try:
        exec("misspelt", {})
    except NameError:
        traceback.format_exc()
    sys.maxsize = 2**63 - 1
    discount_our_frames()
    shorten_traces()
    run_threads_in_turn()
    accept_resource_limits()
    sys.meta_path.append(MissingModules())
    gc.collect()
    gc.freeze()


def replace(owner: object, **attributes: object) -> None:
    for name, value in attributes.items():
        setattr(owner, name, value)


def discount_our_frames() -> None:
    get_limit, set_limit = sys.getrecursionlimit, sys.setrecursionlimit
    replace(
        sys,
        getrecursionlimit=lambda: get_limit() - OUR_FRAMES,
        setrecursionlimit=lambda limit: set_limit(min(limit + OUR_FRAMES, 2**31 - 1)),
    )
    sys.setrecursionlimit(get_limit())


def shorten_traces() -> None:
    """Formatting every frame of an endless recursion would turn a crash into a time-out."""
    walk = vars(traceback)["_walk_tb_with_full_positions"]

    def walk_the_last(frame: types.TracebackType | None) -> object:
        last: collections.deque[types.TracebackType] = collections.deque(maxlen=FRAMES_SHOWN)
        while frame:
            last.append(frame)
            frame = frame.tb_next
        return walk(last[0] if last else None)

    format_frame = vars(traceback.StackSummary)["format_frame_summary"]
    formatted: dict[object, object] = {}

    def format_once(stack: object, frame: Any, **options: object) -> object:
        place = (frame.filename, frame.name, frame.lineno, frame.colno, frame.end_colno)
        if place not in formatted:
            formatted[place] = format_frame(stack, frame, **options)
        return formatted[place]

    replace(traceback, _walk_tb_with_full_positions=walk_the_last)
    replace(traceback.StackSummary, format_frame_summary=format_once)


def run_threads_in_turn() -> None:
    """There are no threads. Most programs start one only for its larger stack, and that works."""

    def refuse() -> NoReturn:
        traceback.print_stack()
        print("RuntimeError: can't start new thread", file=sys.stderr)
        os._exit(1)

    def outside_threads(wait: Callable[..., object]) -> Callable[..., object]:
        return lambda *words, **named: refuse() if running_threads else wait(*words, **named)

    def start(thread: threading.Thread) -> None:
        if "concurrent.futures.thread" in sys.modules:
            refuse()
        running_threads.append(thread)
        try:
            thread.run()
        except SystemExit:
            pass
        except BaseException as error:
            print_trace(error)
        running_threads.pop()

    replace(threading.Thread, start=start, join=lambda thread, timeout=None: None)
    replace(threading, stack_size=lambda size=0: 0)
    replace(threading.Condition, wait=outside_threads(threading.Condition.wait))
    replace(time, sleep=outside_threads(time.sleep))


def accept_resource_limits() -> None:
    """Programs import `resource` to raise the limit of the stack, which Python calls do not use."""
    module = sys.modules["resource"] = types.ModuleType("resource")
    replace(
        module,
        RLIM_INFINITY=-1,
        RLIMIT_STACK=3,
        getrlimit=lambda kind: (-1, -1),
        setrlimit=lambda kind, limits: None,
        __getattr__=refuse_resource,
    )


def refuse_resource(name: str) -> NoReturn:
    if not name.startswith(OF_RESOURCE):
        raise AttributeError(f"module 'resource' has no attribute {name!r}")
    raise ModuleNotFoundError(f"resource.{name} {NOT_IN_A_BROWSER}")


class MissingModules:
    """Is asked last, and so only for what no other finder has."""

    def find_spec(self, name: str, path: object = None, target: object = None) -> None:
        if name in ON_JUDGES:
            raise ModuleNotFoundError(f"{name} {NOT_IN_A_BROWSER}", name=name)


def prepare(name: str) -> None:
    global script
    with open(name, "rb") as file:
        source = file.read()
    try:
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")
            script = compile(source, name, "exec", dont_inherit=True)
            tree = ast.parse(source, name)
    except (SyntaxError, ValueError) as error:
        sys.stderr.writelines(traceback.format_exception_only(type(error), error))
        leave(INVALID_SOURCE)
    # Or the script would be taken for a module of its name.
    folder = sys.path.pop(0)
    preload(tree)
    sys.path.insert(0, folder)
    linecache.getlines(name)
    sys.argv = [name]
    replace(sys.modules["__main__"], __file__=os.path.abspath(name), __cached__=None)
    gc.freeze()


def preload(tree: ast.Module) -> None:
    names = []
    for statement in ast.walk(tree):
        if isinstance(statement, ast.Import):
            names += [alias.name for alias in statement.names]
        elif isinstance(statement, ast.ImportFrom) and statement.module:
            names.append(statement.module)
    for name in names:
        # If it fails, it will again on its own line.
        with contextlib.suppress(Exception):
            if name not in ACT_ON_IMPORT:
                importlib.import_module(name)


def print_trace(error: BaseException) -> None:
    frames = error.__traceback__
    traceback.print_exception(type(error), error, frames and frames.tb_next, file=sys.__stderr__)


def run() -> NoReturn:
    random.seed()
    status = 0
    try:
        exec(script, vars(sys.modules["__main__"]))
    except SystemExit as request:
        if isinstance(request.code, int):
            status = request.code & 0xFF
        elif request.code is not None:
            print(request.code, file=sys.__stderr__)
            status = 1
    except BaseException as error:
        print_trace(error)
        # Freeing a long chain of frames could fill the browser's stack.
        leave(1)
    leave(status)


def leave(status: int) -> NoReturn:
    """Ends as the interpreter would, but without taking it apart."""
    atexit._run_exitfuncs()
    streams: list[Any] = [sys.stdout, sys.__stdout__, sys.stderr, sys.__stderr__]
    opened = [thing for thing in gc.get_objects() if issubclass(type(thing), _io._IOBase)]
    # A stream of the script's may write into ours.
    for stream in streams + opened + streams:
        with contextlib.suppress(Exception):
            stream.flush()
    os._exit(status)
