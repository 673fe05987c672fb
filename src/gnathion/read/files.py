"""The files of an export, on disk or in a zip. A zip is read in place: nothing is ever unpacked to disk."""

import io
import os
import re
import struct
import zipfile
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import BinaryIO, cast

from gnathion.read.faults import Fault, blame
from gnathion.read.limits import check_file_count, check_unpacked_size

_ZIP_END = b"PK\x05\x06"
_ZIP_END_REACH = 22 + 0xFFFF  # the closing record and the longest comment


@dataclass(frozen=True)
class File:
    path: Path  # for a zip's member, as if the zip were a folder
    archive: zipfile.ZipFile | None = None
    member: str = ""

    @property
    def size_bytes(self) -> int:
        return self.archive.getinfo(self.member).file_size if self.archive else self.path.stat().st_size

    def open(self) -> BinaryIO:
        if self.archive:
            return io.BufferedReader(cast(io.RawIOBase, self.archive.open(self.member)))
        return self.path.open("rb")

    def beside(self, name: str) -> File:
        """The file that a detached header names. It must lie in the header's own folder."""
        name = name.removeprefix("./")
        member = self.member.removesuffix(self.path.name) + name
        path = self.path.parent / name
        found = member in self.archive.namelist() if self.archive else path.is_file()
        if not found or path.name != name:
            raise Fault(f"its voxels should be in '{name}', which is no file beside it. Keep both together.")
        return File(path, self.archive, member)


@contextmanager
def open_files(path: Path) -> Iterator[list[File]]:
    """The files at or under `path`, in natural order and without hidden ones."""
    with blame(path):
        path.stat()
        archive = _open_zip(path) if path.is_file() and path.suffix.lower() == ".zip" else None
    if archive is None:
        with blame(path):
            files = _on_disk(path)
        yield _in_order(files)
    else:
        with archive:
            with blame(path):
                files = _in_zip(path, archive)
            yield _in_order(files)


def _in_order(files: list[File]) -> list[File]:
    return sorted(files, key=lambda file: re.sub(r"\d+", lambda n: n[0].zfill(20), str(file.path)))


def _is_hidden(name: str) -> bool:
    return name == "__MACOSX" or (name.startswith(".") and name not in (".", ".."))


def _on_disk(path: Path) -> list[File]:
    if path.name.upper() == "DICOMDIR" and path.is_file():
        path = path.parent
    if path.is_file():
        return [File(path)]
    files, folders, visited, count = [], [path], {path.resolve()}, 0
    while folders:
        with os.scandir(folders.pop()) as entries:
            for entry in entries:
                count += 1
                check_file_count(count)
                if _is_hidden(entry.name):
                    continue
                child = Path(entry)
                if child.is_file():
                    files.append(File(child))
                elif child.is_dir() and os.access(child, os.R_OK) and child.resolve() not in visited:
                    visited.add(child.resolve())
                    folders.append(child)
    return files


def _open_zip(path: Path) -> zipfile.ZipFile:
    """Count the members from the closing record first: listing a million of them takes seconds."""
    with path.open("rb") as stream:
        stream.seek(max(path.stat().st_size - _ZIP_END_REACH, 0))
        _, found, record = stream.read().rpartition(_ZIP_END)
    if not found:
        raise Fault("it is no zip, or it is cut short. Copy or download it again.")
    check_file_count(struct.unpack_from("<H", record, 6)[0])
    return zipfile.ZipFile(path)


def _in_zip(path: Path, archive: zipfile.ZipFile) -> list[File]:
    members = archive.infolist()
    check_file_count(len(members))
    check_unpacked_size(sum(member.file_size for member in members))
    if any(member.flag_bits & 1 for member in members):
        raise Fault("it is locked with a password. Unpack it and give the folder.")
    methods = {member.compress_type for member in members}
    if not methods <= {zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED}:
        raise Fault("it is packed with a method other than Deflate. Unpack it and give the folder.")
    files = []
    for name in dict.fromkeys(member.filename for member in members):
        parts = name.replace("\\", "/").split("/")
        if parts[-1] and not any(map(_is_hidden, parts)):
            files.append(File(path.joinpath(*parts), archive, name))
    return files
