import re
import shutil
from dataclasses import replace

import pytest
from cohorts import cohort_of, has_ended, lengths, stand_in_settings, table, tiny_scan, wait_for
from filelock import FileLock

from gnathion.cohort import Cohort, Entry, batch, run_batch
from gnathion.core.errors import ModelError, OutputError
from gnathion.write.folder import result_folder


@pytest.fixture
def in_this_process(monkeypatch):
    """For tests of bookkeeping, which need no process of their own."""

    def run(jobs, report, **options):
        for job in jobs:
            report(job.run())

    monkeypatch.setattr(batch, "run_locally", run)


def analysed(outcomes):
    assert [one.reason for one in outcomes if one.status != "done"] == []
    return {one.entry.name for one in outcomes if not one.reused}


def test_trouble_costs_its_scan_alone(tmp_path):
    labels = {
        "a": None,
        "crashes": "crash",
        "#b": None,
        "bug": "raise",
        "broken": None,
        "=c": "warn <b>x</b>",
    }
    cohort, out = cohort_of(tmp_path / "scans", labels), tmp_path / "out"
    (tmp_path / "scans" / "broken.nii").write_text("not a scan")
    run_batch(cohort, out, stand_in_settings(tmp_path))

    assert lengths(out) == {"a": 20, "#b": 22, "'=c": 25}
    reasons = {row["scan"]: row["reason"] for row in table(out / "scans.csv") if row["status"] == "failed"}
    assert list(reasons) == ["crashes", "bug", "broken"]
    assert "process died" in reasons["crashes"] and "a bug" in reasons["bug"]
    assert "broken.nii" in reasons["broken"]
    assert {path.name for path in out.iterdir() if path.is_dir()} == {"a", "#b", "=c", ".gnathion-batch"}
    first, second, third = (int((out / name / "report.html").read_text()) for name in ("a", "#b", "=c"))
    assert first != second == third and has_ended(third)

    page = (out / "index.html").read_text(encoding="utf-8")
    names = re.findall(r'scope="row">\s*(?:<a .*?>)?([^<\s]+)', page)
    assert names == ["crashes", "bug", "broken", "=c", "a", "#b"]
    assert 'href="./%23b/report.html"' in page and "&lt;b&gt;x" in page and "<b>" not in page


def test_a_hang_is_given_up(tmp_path):
    cohort = cohort_of(tmp_path, {"a": f"stall {tmp_path / 'began'}"})
    (outcome,) = run_batch(cohort, tmp_path / "out", stand_in_settings(tmp_path), timeout_minutes=0.005)
    assert outcome.status == "failed" and "--timeout" in outcome.reason


def test_an_interruption_ends_the_processes_and_keeps_what_is_done(tmp_path):
    began, out = tmp_path / "began", tmp_path / "out"
    cohort = cohort_of(tmp_path, {"slow": f"stall {began}", "quick": None})

    def interrupt(outcome):
        wait_for(began.exists)
        raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        run_batch(cohort, out, stand_in_settings(tmp_path), jobs=2, progress=interrupt)
    assert has_ended(int(began.read_text().split()[0]))
    assert [row["status"] for row in table(out / "scans.csv")] == ["waiting", "done"]
    assert lengths(out) == {"quick": 21}


@pytest.mark.usefixtures("in_this_process")
def test_a_rerun_does_only_what_changed(tmp_path):
    cohort, out = cohort_of(tmp_path / "scans", dict.fromkeys("abc")), tmp_path / "out"
    settings = stand_in_settings(tmp_path)
    assert analysed(run_batch(cohort, out, settings)) == set("abc")
    tables = {path.name: path.read_bytes() for path in out.glob("*.csv")}
    assert analysed(run_batch(cohort, out, settings)) == set()
    assert tables == {path.name: path.read_bytes() for path in out.glob("*.csv")}

    tiny_scan(tmp_path / "scans" / "a.nii", 30)
    (out / "b" / "report.html").unlink()
    assert analysed(run_batch(cohort, out, settings)) == set("ab")
    assert lengths(out) == {"a": 30, "b": 21, "c": 22}

    shutil.move(tmp_path / "scans", tmp_path / "moved")
    a, b, c = (replace(entry, path=tmp_path / "moved" / entry.path.name) for entry in cohort.entries)
    cohort = Cohort([a, replace(b, spacing=(0.3, 0.3, 0.3)), c])
    assert analysed(run_batch(cohort, out, settings)) == {"b"}
    assert [row["voxel_x_mm"] for row in table(out / "scans.csv")] == ["0.5", "0.3", "0.5"]

    cohort = Cohort([a])
    assert analysed(run_batch(cohort, out, settings, overwrite=True)) == {"a"}
    assert analysed(run_batch(cohort, out, stand_in_settings(tmp_path, "retrained"))) == {"a"}
    assert analysed(run_batch(cohort, out, replace(settings, only="teeth"))) == {"a"}


@pytest.mark.usefixtures("in_this_process")
def test_a_change_to_detached_voxels_is_seen(tmp_path):
    from read.exports import noise, write_with_itk

    cohort, settings = Cohort([Entry("a", tmp_path / "a.mhd")]), stand_in_settings(tmp_path)
    for seed, expected in ((0, {"a"}), (0, set()), (1, {"a"})):
        write_with_itk(noise(seed=seed), tmp_path / "a.mhd")
        assert analysed(run_batch(cohort, tmp_path / "out", settings)) == expected


@pytest.mark.usefixtures("in_this_process")
def test_another_scans_result_is_neither_replaced_nor_reported(tmp_path):
    out, settings = tmp_path / "out", stand_in_settings(tmp_path)
    first = Cohort([Entry("CT", tiny_scan(tmp_path / "p1.nii", 20))])
    second = Cohort([Entry("CT", tiny_scan(tmp_path / "p2.nii", 30))])
    run_batch(first, out, settings)
    assert "another scan" in run_batch(second, out, settings)[0].reason
    assert lengths(out) == {}
    assert analysed(run_batch(first, out, settings)) == set()
    run_batch(second, out, settings, overwrite=True)
    assert lengths(out) == {"CT": 30}

    (tmp_path / "p2.nii").write_text("damaged since")
    assert "earlier result" in run_batch(second, out, settings)[0].reason
    assert lengths(out) == {}


def test_what_is_refused_before_any_work(tmp_path):
    cohort, settings = cohort_of(tmp_path / "scans", {"a": None}), stand_in_settings(tmp_path)
    (entry,), out = cohort.entries, tmp_path / "out"
    with pytest.raises(ModelError):
        run_batch(cohort, out, replace(settings, model=tmp_path))
    for entries, where, words in (
        ([replace(entry, name="../a")], out, "cannot name"),
        ([entry, replace(entry, name="A")], out, "2 scans are called"),
        ([replace(entry, name="scans")], tmp_path, "would mix"),
        ([replace(entry, path=tmp_path)], out, "would mix"),
    ):
        with pytest.raises(OutputError, match=words):
            run_batch(Cohort(entries), where, settings)
    assert not out.exists()

    (tmp_path / "scans.csv").write_text("the user's list")
    with pytest.raises(OutputError, match="would write this file"):
        run_batch(cohort, tmp_path, settings)
    with result_folder(tmp_path / "single", overwrite=False) as folder:
        (folder / "teeth.csv").touch()
    with pytest.raises(OutputError, match="holds a result already"):
        run_batch(cohort, tmp_path / "single", settings)
    with FileLock(out / ".gnathion-batch" / "lock"), pytest.raises(OutputError, match="another batch"):
        run_batch(cohort, out, settings)
