"""Rename a list of files, all or none.

`folder` runs this file as a process of its own, out of reach of a Ctrl-C or kill meant for its parent.
It imports only the standard library, so that it starts at once.
"""

import json
import sys
from contextlib import suppress
from pathlib import Path


def move_all(moves: list[tuple[Path, Path]]) -> None:
    """Rename each source to its target, in order. If one fails, put the others back."""
    done = []
    try:
        for source, target in moves:
            target.parent.mkdir(parents=True, exist_ok=True)
            source.rename(target)
            done.append((source, target))
    except OSError:
        for source, target in reversed(done):
            target.rename(source)
        raise


def remove_emptied(root: Path, files: list[Path]) -> None:
    """Remove the folders below `root` that held nothing but `files`."""
    for folder in sorted({parent for file in files for parent in file.parents}, reverse=True):
        if root in folder.parents:
            with suppress(OSError):
                folder.rmdir()


if __name__ == "__main__":
    plan = [(Path(source), Path(target)) for source, target in json.load(sys.stdin)]
    try:
        move_all(plan)
    except OSError as error:
        sys.exit(f"{error.strerror}: {Path(error.filename).name!a}")
    remove_emptied(Path(sys.argv[1]), [source for source, _ in plan])
