"""Fails on a circle of files, a use of a later layer, or a library file that uses the system."""

from __future__ import annotations

import re
import sys
from collections.abc import Iterator
from graphlib import CycleError, TopologicalSorter
from pathlib import Path

PURE = ["model", "store", "solve", "terrain", "messages", "format", "story", "judge"]
LAYERS = [*PURE, "gis", "cli"]
SOURCE = Path("src")
ITEM = r"(?:struct|enum|trait|type|fn|const|static|macro_rules!)"
SYSTEM = r"\b(?:process|thread|env|fs)::|\b(?:Instant|SystemTime|IsTerminal)\b|\be?print(?:ln)?!"


def code_of(file: Path) -> str:
    """Without comments, strings and unit tests."""
    text = re.split(r"#\[cfg\(test\)\]\nmod \w+ \{", file.read_text(encoding="utf-8"))[0]
    return re.sub(r"//.*|'\\?\"'|\"(?:[^\"\\]|\\[\s\S])*\"", "", text)


def paths_in(code: str) -> Iterator[list[str]]:
    """Every path that may lead into this crate, with braces multiplied out."""
    for tree in re.findall(r"\buse ([^;<]+);", code):
        pending = [re.sub(r" as \w+|\s", "", tree)]
        while pending:
            path = pending.pop()
            if group := re.search(r"([\w:]*)\{([^{}]*)\}", path):
                names = ",".join(group[1] + name for name in group[2].split(",") if name)
                pending.append(path[: group.start()] + names + path[group.end() :])
            else:
                yield from (one.split("::") for one in path.split(",") if one)
    for path in re.findall(r"\b(?:crate|super)(?:::\w+)+", re.sub(r"\buse [^;<]+;", "", code)):
        yield path.split("::")


def child_of(module: Path, name: str) -> Path | None:
    candidates = [module.with_name(f"{name}.rs"), module.parent / name / "mod.rs"]
    is_folder = module.stem in ("mod", "lib", "main")
    return next((file for file in candidates if is_folder and file.exists()), None)


def root_of(file: Path) -> Path:
    return SOURCE / "cli/main.rs" if file.parts[1] == "cli" else SOURCE / "lib.rs"


def parent_of(module: Path) -> Path:
    folder = module.parent.parent if module.stem == "mod" else module.parent
    return folder / "mod.rs" if (folder / "mod.rs").exists() else root_of(module)


def home_of(module: Path, path: list[str]) -> Path:
    """The file that defines what `path` names, seen from `module`. Re-exports are followed."""
    if not path:
        return module
    name, rest = path[0], path[1:]
    steps = {"crate": root_of(module), "super": parent_of(module), "self": module}
    if inner := steps.get(name) or child_of(module, name):
        return home_of(inner, rest)
    code = code_of(module)
    if not re.search(rf"{ITEM} {name}\b", code):
        for imported in paths_in(code):
            if len(imported) > 1 and imported[-1] == name and imported != path:
                return home_of(module, imported)
    return module


def rust_uses() -> dict[Path, set[Path]]:
    files = [file for file in SOURCE.glob("*/**/*.rs") if "tests" not in (file.stem, *file.parts)]
    return {
        file: {home_of(file, path) for path in paths_in(code_of(file))} & set(files) - {file}
        for file in files
    }


def page_uses() -> dict[Path, set[Path]]:
    return {
        file: {
            file.parent / f"{name}.ts"
            for name in re.findall(r'from "\./([\w/-]+)"', file.read_text(encoding="utf-8"))
        }
        for file in Path("web/page").rglob("*.ts")
    }


def problems() -> Iterator[str]:
    rust = rust_uses()
    for file, used in rust.items():
        if file.parts[1] in PURE and (found := re.search(SYSTEM, code_of(file))):
            yield f"{file} uses the system: {found[0]}"
        for other in used:
            if LAYERS.index(other.parts[1]) > LAYERS.index(file.parts[1]):
                yield f"{file} uses a later layer: {other}"
    uses = rust | page_uses()
    while True:
        try:
            TopologicalSorter(uses).prepare()
            return
        except CycleError as error:
            circle = error.args[1][::-1]
            yield "a circle: " + " -> ".join(map(str, circle))
            uses[circle[0]].remove(circle[1])


if __name__ == "__main__":
    sys.exit("\n".join(problems()) or 0)
