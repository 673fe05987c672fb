import re
import tracemalloc
from dataclasses import replace

import builders
import numpy as np
import pytest

from gnathion.core.condyle import VERTEX_STATUS
from gnathion.core.findings import Finding
from gnathion.core.grid import Grid
from gnathion.core.results import Scan
from gnathion.core.volume import Volume
from gnathion.report import render_report


def words(html: str) -> str:
    """What a reader sees."""
    body = re.sub(r"<(script|style).*?</\1>", "", html, flags=re.DOTALL)
    return " ".join(re.sub(r"<[^>]*>", " ", body).split())


def test_the_summary_comes_first_with_warnings_before_notes(results):
    text = words(render_report(results))
    order = [
        "Simulated scan",
        "5 found",
        f"{results.condyles['right'].thickness.median_mm:.2f} mm median",
        f"{results.condyles['left'].thickness.median_mm:.2f} mm median",
        "One tooth could not be numbered.",
        "The right sigmoid notch lies outside the scan.",
        results.model.tested_on,
        "Upper right central incisor",
    ]
    assert sorted(order, key=text.index) == order
    assert not re.search(r"\b(None|nan)\b", text)


def test_a_real_scan_is_not_marked_simulated_and_its_headers_stay_out(results):
    source = replace(results.source, dicom_headers=({"PatientName": "Doe^Jane"},))
    html = render_report(replace(results, scan=replace(results.scan, simulated=False), source=source))
    assert "Simulated" not in html
    assert "Doe^Jane" not in html


def test_nothing_found_still_shows_the_scan_and_tells_absent_from_not_run(results):
    maps = {"teeth": results.label_maps["teeth"].with_data(np.zeros(builders.GRID.shape, np.uint8))}
    empty = replace(results, teeth={}, condyles={}, label_maps=maps, mandible=None, model=None, label=None)
    text = words(render_report(empty))
    assert "Teeth None found Right condyle Not analysed" in text
    assert "Axial slices" in text
    assert "no network was run" in text


def test_results_without_the_scan_keep_the_condyle_sections(results):
    text = words(render_report(replace(results, source=None)))
    assert "Corrected sagittal" in text
    assert "Axial" not in text
    assert "Panoramic" not in text


@pytest.mark.parametrize("numbers", [(36,), (91,)])
def test_no_arch_is_guessed_from_one_tooth(results, numbers):
    text = words(render_report(replace(results, teeth={n: results.teeth[n] for n in numbers}, condyles={})))
    assert "Panoramic" not in text
    assert "buccal" not in text


def test_one_condyle_whose_thickness_is_withheld(results):
    condyle = results.condyles["left"]
    count = len(condyle.mesh.vertices)
    withheld = replace(
        condyle.thickness,
        **dict.fromkeys(("mean_mm", "median_mm", "p05_mm", "p25_mm", "p75_mm", "p95_mm")),
        measured_fraction=0.0,
        regions={},
        vertex_mm=np.full(count, np.nan),
        vertex_uncertainty_mm=np.full(count, np.nan),
        vertex_status=np.full(count, VERTEX_STATUS.index("scan too coarse"), np.uint8),
    )
    condyles = {"left": replace(condyle, thickness=withheld, head=None, width_mm=None)}
    text = words(render_report(replace(results, teeth={}, condyles=condyles, asymmetry_percent={})))
    assert "Right condyle Not found Left condyle Found Cortical thickness withheld" in text
    assert "Width, mm – Depth, mm 10.0" in text
    assert "Head volume, mm³ –" in text


def test_a_long_run_of_notes_is_folded_but_a_warning_never_is(results):
    notes = [Finding("absent", f"Note {n}.") for n in range(6)]
    warnings = [Finding("doubt", f"Warning {n}.", "warning") for n in range(6)]
    html = render_report(replace(results, teeth={}, condyles={}, source=None, findings=(*notes, *warnings)))
    (folded,) = re.findall(r"<details>.*?</details>", html, flags=re.DOTALL)
    assert re.findall(r"(?:Note|Warning) \d", folded) == [f"Note {n}" for n in range(1, 6)]
    assert all(finding.message in html for finding in notes + warnings)


def test_a_large_scan_of_pure_noise_is_not_copied_and_gives_a_page_that_can_be_mailed(results):
    grid = Grid.around((0, 0, 0), (640, 640, 300), 0.2)
    noise = np.random.default_rng(0).integers(-500, 2500, (640, 640, 1), np.int16)
    scan = Volume(np.broadcast_to(np.asfortranarray(noise), grid.shape), grid.affine)
    blank = scan.with_data(np.broadcast_to(np.uint8(0), grid.shape))
    large = replace(results, source=Scan(scan), label_maps={"teeth": blank})
    tracemalloc.start()
    html = render_report(large)
    _, peak = tracemalloc.get_traced_memory()
    tracemalloc.stop()
    assert len(html) < 15e6
    assert peak < scan.data.size
