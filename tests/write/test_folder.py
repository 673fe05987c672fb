import errno
import json
import os
import signal
import subprocess
import sys
from pathlib import Path

import pytest

from gnathion.core.errors import OutputError
from gnathion.write.folder import RECORD, check_writable, result_folder

OLD = {"results.json": "old", "meshes/tooth_11.stl": "old", "joints/left.nii.gz": "old"}
NEW = {"results.json": "new", "meshes/tooth_21.stl": "new"}
posix = pytest.mark.skipif(os.name != "posix", reason="needs POSIX signals, limits and links")


def fill(folder, files):
    for name, text in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text)


def write(out, files, *, overwrite=False):
    with result_folder(out, overwrite=overwrite) as folder:
        fill(folder, files)


def content(out, *, hidden=True):
    paths = {path.relative_to(out).as_posix(): path for path in out.rglob("*") if path.is_file()}
    return {
        name: path.read_text()
        for name, path in paths.items()
        if name != RECORD and (hidden or name[0] != ".")
    }


def run_writer(out, body):
    """Run `body` in a new process group that is writing a result, until all that share its stdout end."""
    script = (
        "import os, resource, signal, subprocess, sys\n"
        "signal.signal(signal.SIGINT, signal.default_int_handler)\n"  # a background job would ignore it
        "from gnathion.write.folder import result_folder\n"
        "with result_folder(sys.argv[1], overwrite=True) as folder:\n"
        "    (folder / 'results.json').write_text('new')\n"
    ) + "".join(f"    {line}\n" for line in body.splitlines())
    command = [sys.executable, "-c", script, str(out)]
    return subprocess.run(command, capture_output=True, text=True, start_new_session=True)


@pytest.fixture
def out(tmp_path):
    write(tmp_path / "out", OLD)
    return tmp_path / "out"


def test_a_new_folder_appears_only_when_whole(tmp_path):
    out = tmp_path / "a" / "größe"
    with result_folder(out, overwrite=False) as folder:
        fill(folder, NEW)
        assert not out.exists()
    assert content(out) == NEW
    assert list(out.parent.iterdir()) == [out]


def test_a_result_is_not_replaced_unasked(out):
    with pytest.raises(OutputError, match="--overwrite"):
        check_writable(out, overwrite=False)
    with pytest.raises(OutputError, match="--overwrite"):
        write(out, NEW)
    assert content(out) == OLD


def test_overwriting_removes_stale_files_and_keeps_the_users(out):
    theirs = {"notes.txt": "mine", "meshes/splint.stl": "mine"}
    fill(out, theirs)
    write(out, NEW, overwrite=True)
    assert content(out) == NEW | theirs
    assert not (out / "joints").exists()


def test_a_file_edited_in_place_is_set_aside(out):
    for round_ in ("first", "second"):
        fill(out, {"results.json": round_})
        write(out, NEW, overwrite=True)
    assert content(out) == NEW | {"edited-1/results.json": "first", "edited-2/results.json": "second"}


@pytest.mark.parametrize("name", ["meshes/tooth_21.stl", "meshes"])
def test_a_users_file_in_the_way_is_never_replaced(tmp_path, name):
    fill(tmp_path, {name: "mine"})
    with pytest.raises(OutputError, match="meshes"):
        write(tmp_path, NEW, overwrite=True)
    assert content(tmp_path) == {name: "mine"}
    assert not (tmp_path / RECORD).exists()


def test_the_working_folder_stays_the_same_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    write(".", OLD)
    write(".", NEW, overwrite=True)
    assert content(Path()) == content(tmp_path) == NEW


@posix
def test_a_link_to_a_folder_stays_a_link(out, tmp_path):
    (tmp_path / "link").symlink_to(out)
    write(tmp_path / "link", NEW, overwrite=True)
    assert (tmp_path / "link").is_symlink()
    assert content(out) == NEW


def test_a_record_cannot_reach_outside_its_folder(out, tmp_path):
    fill(tmp_path, {"other.txt": "mine"})
    (out / RECORD).write_text(json.dumps({"../other.txt": "", str(tmp_path / "other.txt"): ""}))
    write(out, {"new.txt": ""}, overwrite=True)
    assert (tmp_path / "other.txt").read_text() == "mine"


@pytest.mark.parametrize("text", ["", "{", "3", "[[1, 2]]"])
def test_a_damaged_record_is_refused(out, text):
    (out / RECORD).write_text(text)
    with pytest.raises(OutputError, match="damaged"):
        write(out, NEW, overwrite=True)
    assert content(out) == OLD


@pytest.mark.parametrize("name", ["file", "file/out"])
def test_a_file_is_no_folder(tmp_path, name):
    fill(tmp_path, {"file": "mine"})
    with pytest.raises(OutputError, match="not a folder"):
        check_writable(tmp_path / name, overwrite=True)


def test_two_runs_cannot_share_a_folder(out):
    with result_folder(out, overwrite=True) as folder:
        fill(folder, NEW)
        with pytest.raises(OutputError, match="another run"):
            write(out, {"third.txt": ""}, overwrite=True)
    assert content(out) == NEW


@pytest.mark.parametrize("name", ["out", "fresh"])
@pytest.mark.parametrize(
    ("error", "seen"),
    [
        (KeyboardInterrupt(), KeyboardInterrupt),
        (OSError(errno.ENOSPC, "No space left on device"), OutputError),
        (FileNotFoundError(errno.ENOENT, "No such file", "input.nii"), FileNotFoundError),
    ],
)
def test_a_failure_leaves_everything_as_it_was(out, name, error, seen):
    before = sorted(out.parent.rglob("*"))
    with pytest.raises(seen), result_folder(out.parent / name, overwrite=True) as folder:
        fill(folder, NEW)
        raise error
    assert sorted(out.parent.rglob("*")) == before
    assert content(out) == OLD


@posix
def test_a_write_that_the_system_refuses_leaves_the_old_result(out):
    body = "resource.setrlimit(resource.RLIMIT_FSIZE, (999, 999))\n(folder / 'big').write_bytes(bytes(9999))"
    assert "OutputError" in run_writer(out, body).stderr
    assert content(out) == OLD


@posix
@pytest.mark.parametrize("name", ["out", "fresh"])
def test_the_next_run_clears_up_after_a_killed_one(out, name):
    target = out.parent / name
    assert run_writer(target, "os.kill(os.getpid(), signal.SIGKILL)").returncode == -signal.SIGKILL
    assert content(out, hidden=False) == OLD
    assert not (out.parent / "fresh").exists()
    write(target, {"last.txt": ""}, overwrite=True)
    assert content(target) == {"last.txt": ""}
    assert not list(out.parent.rglob("*partial"))


@posix
@pytest.mark.parametrize("name", ["SIGINT", "SIGTERM", "SIGKILL"])
def test_a_signal_during_the_swap_leaves_the_new_result(out, name):
    body = (
        "wait = subprocess.Popen.wait\n"
        "def signal_once(_):\n"
        "    subprocess.Popen.wait = wait\n"
        f"    os.killpg(os.getpid(), signal.{name})\n"
        "subprocess.Popen.wait = signal_once"
    )
    assert run_writer(out, body).returncode == -getattr(signal, name)
    assert content(out, hidden=False) == {"results.json": "new"}
