"""Runs a script again and again, each time in a fork. server.rs describes the protocol."""

from __future__ import annotations

import _ast
import atexit
import builtins
import gc
import os
import sys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from types import CodeType
    from typing import NoReturn

# Importing one of these reads no input and starts nothing, so it can be done before the fork.
PRELOADABLE = {
    *("array", "bisect", "collections", "copy", "dataclasses", "decimal", "enum", "fractions"),
    *("functools", "heapq", "itertools", "json", "math", "operator", "queue", "random", "re"),
    *("datetime", "statistics", "string", "threading", "typing"),
}
STARTS_A_PROCESS = {
    *("os.exec", "os.fork", "os.forkpty", "os.posix_spawn", "os.system", "subprocess.Popen"),
}
FAILED = 1


def preload(tree: _ast.Module, folder: str) -> None:
    """Imports what the script would, unless a file beside it would be taken instead."""
    before = set(sys.modules)
    for statement in tree.body:
        names = set()
        if isinstance(statement, _ast.Import):
            names = {alias.name for alias in statement.names}
        elif isinstance(statement, _ast.ImportFrom):
            names = {statement.module or ""}
        for name in names & PRELOADABLE:
            __import__(name)
    beside = {name.partition(".")[0] for name in os.listdir(folder) if name.endswith(".py")}
    if beside & (set(sys.modules) - before):
        sys.exit(FAILED)


def refuse_processes(event: str, _arguments: object) -> None:
    if event in STARTS_A_PROCESS:
        os._exit(FAILED)


def has_children() -> bool:
    try:
        os.waitpid(-1, os.WNOHANG)
    except ChildProcessError:
        return False
    return True


def run(code: CodeType, namespace: dict[str, object]) -> NoReturn:
    """Ends as the interpreter would, but without the cost of taking it apart."""
    status, leave, streams = FAILED, os._exit, (sys.stdout,)
    try:
        sys.addaudithook(refuse_processes)
        try:
            exec(code, namespace)  # noqa: S102
        except SystemExit as request:
            if request.code is not None and (request.code != 0 or type(request.code) is not int):
                raise
        if "threading" in sys.modules:
            sys.modules["threading"]._shutdown()
        atexit._run_exitfuncs()
        for stream in (sys.stdout, *streams):
            if not getattr(stream, "closed", False):
                stream.flush()
        # That closes, and so flushes, the files that the script opened itself.
        namespace.clear()
        if not getattr(sys.stdout, "closed", False):
            sys.stdout.flush()
        status = FAILED if has_children() else 0
    finally:
        leave(status)


def serve() -> None:
    del sys.argv[0]
    script = sys.argv[0]
    line = os.dup(2)
    os.dup2(os.open(os.devnull, os.O_WRONLY), 2)
    with open(script, "rb") as file:
        source = file.read()
    code = compile(source, script, "exec", dont_inherit=True)
    folder = os.path.dirname(os.path.realpath(script))
    tree = compile(source, script, "exec", _ast.PyCF_ONLY_AST, dont_inherit=True)
    if isinstance(tree, _ast.Module):
        preload(tree, folder)
    sys.path[0] = folder
    main = type(sys)("__main__")
    vars(main).update(
        __file__=os.path.abspath(script), __builtins__=builtins, __annotations__={}, __cached__=None
    )
    # This module must outlive its place in the table.
    sys.modules["floodrun_warm"], sys.modules["__main__"] = sys.modules["__main__"], main
    if hasattr(gc, "freeze"):
        # Or a collection in the fork would copy every page.
        gc.freeze()

    os.write(line, b"\nwarm ready\n")
    while os.read(line, 1):
        child = os.fork()
        if child == 0:
            os.close(line)
            run(code, vars(main))
        _, status, used = os.wait4(child, 0)
        os.write(line, b"warm declined\n" if status else b"warm done %d\n" % used.ru_maxrss)


if __name__ == "__main__":
    serve()
