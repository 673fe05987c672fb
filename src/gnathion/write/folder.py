"""Output folders that appear whole or not at all, and never cost the user a file.

Each result carries a record of its files and their checksums. Only those files are ever removed.
"""

import hashlib
import json
import os
import shutil
import sys
import tempfile
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from itertools import count
from pathlib import Path
from subprocess import PIPE, Popen

from gnathion.core.errors import OutputError
from gnathion.write import swap

RECORD = ".gnathion-files.json"
WORKSPACE = ".gnathion-partial"


def check_writable(out: str | Path, *, overwrite: bool) -> None:
    """Raise now what `result_folder` would raise after the work. It changes nothing."""
    out = Path(out)
    nearest = next(path for path in (out, *out.absolute().parents) if os.path.lexists(path))
    if not nearest.is_dir():
        raise OutputError(f"{nearest}: this is not a folder. Choose another output folder.")
    try:
        tempfile.TemporaryFile(dir=nearest).close()
    except OSError as error:
        raise _unwritable(out, error.strerror) from error
    if _own_files(out) and not overwrite:
        raise OutputError(f"{out}: this folder holds a result already. Pass --overwrite to replace it.")


def check_kept(out: Path, inputs: Iterable[Path]) -> None:
    """Refuse to replace a result when one of its files is an input."""
    own = {(out / name).resolve() for name in _own_files(out)}
    for path in inputs:
        if path.resolve() in own:
            raise OutputError(f"{path}: this input is part of the result in {out}. Write to another folder.")


@contextmanager
def result_folder(out: str | Path, *, overwrite: bool) -> Iterator[Path]:
    """Give an empty folder, whose files become the result in `out` when the block ends without an error."""
    out = Path(out)
    check_writable(out, overwrite=overwrite)
    try:
        with _workspace(out) as work:
            new = work / "new"
            new.mkdir()
            yield new
            files = sorted(path for path in new.rglob("*") if path.is_file())
            record = {path.relative_to(new).as_posix(): _checksum(path) for path in files}
            (new / RECORD).write_text(json.dumps(record, indent=1))
            check_writable(out, overwrite=overwrite)
            if out.exists():
                _move_detached(_replacing_moves(out, list(record), work), out)
            else:
                new.rename(out)
    except OSError as error:
        if error.filename and WORKSPACE not in str(error.filename):
            raise  # about a file that the block was reading
        raise _unwritable(out, error.strerror or str(error)) from error


def _unwritable(out: Path, reason: str | None) -> OutputError:
    return OutputError(f"{out}: cannot be written ({reason}). Nothing there was changed; try another folder.")


def _checksum(path: Path) -> str:
    with path.open("rb") as file:
        return hashlib.file_digest(file, "sha256").hexdigest()


def _own_files(out: Path) -> dict[str, str]:
    """The checksums, as written, of the earlier result's files that are still there."""
    if not (out / RECORD).exists():
        return {}
    try:
        record = dict(json.loads((out / RECORD).read_bytes()))
        inside = [name for name in record if (out / name).parent.resolve().is_relative_to(out.resolve())]
    except (ValueError, TypeError) as error:
        raise OutputError(f"{out / RECORD}: this list of files is damaged. Choose another folder.") from error
    return {name: record[name] for name in inside if (out / name).is_file()}


@contextmanager
def _workspace(out: Path) -> Iterator[Path]:
    """A locked, hidden folder on the same disk as `out`, cleared of what a killed run left there."""
    from filelock import FileLock, Timeout

    out = out.resolve()
    work = out / WORKSPACE if out.exists() else out.with_name(f".{out.name}{WORKSPACE}")
    work.mkdir(parents=True, exist_ok=True)
    lock = FileLock(work / "lock")
    try:
        lock.acquire(blocking=False)
    except Timeout:
        raise OutputError(f"{out}: another run is writing here. Wait, or choose another folder.") from None
    try:
        for leftover in ("new", "old"):
            shutil.rmtree(work / leftover, ignore_errors=True)
        yield work
    finally:
        lock.release()
        shutil.rmtree(work, ignore_errors=True)


def _replacing_moves(out: Path, names: list[str], work: Path) -> list[tuple[Path, Path]]:
    """Every old file leaves before a new one comes. One that the user has edited goes to `edited-N`."""
    own = _own_files(out)
    for name in names:
        if name not in own and os.path.lexists(out / name):
            raise OutputError(
                f"{out / name}: this file is in the way and is not one that Gnathion wrote here. "
                "Move it, or choose another folder."
            )
    out = out.resolve()
    edited = next(path for n in count(1) if not (path := out / f"edited-{n}").exists())
    moves = [
        (out / name, (work / "old" if _checksum(out / name) == checksum else edited) / name)
        for name, checksum in own.items()
    ]
    if (out / RECORD).exists():
        moves.append((out / RECORD, work / "old" / RECORD))
    return moves + [(work / "new" / name, out / name) for name in (RECORD, *names)]


def _move_detached(moves: list[tuple[Path, Path]], out: Path) -> None:
    """Many renames cannot be one atomic step, so they run in a process that outlives this one."""
    command = [sys.executable, "-I", "-S", swap.__file__, str(out.resolve())]
    with Popen(command, stdin=PIPE, stderr=PIPE, text=True, start_new_session=True) as mover:
        assert mover.stdin and mover.stderr
        try:
            with mover.stdin:  # it moves nothing until it has the whole list
                json.dump(moves, mover.stdin, default=str)
            mover.wait()
        finally:
            mover.wait()  # again after Ctrl-C: the workspace must not be removed under it
        if mover.returncode:
            raise _unwritable(out, mover.stderr.read().strip())
