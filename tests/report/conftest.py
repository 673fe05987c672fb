"""One headless Chromium for all the browser tests, and the pages that they open."""

import shutil
from contextlib import contextmanager

import builders
import numpy as np
import pytest
from playwright.sync_api import sync_playwright

from gnathion.core.change import ChangeMap, Comparison, CondyleChange, MeasurementChange, Registration, Visit
from gnathion.core.condyle import REGIONS
from gnathion.core.findings import Finding
from gnathion.core.mesh import Mesh

# Runs before the page's own script, as on a machine that has no WebGL.
NO_WEBGL = """
const original = HTMLCanvasElement.prototype.getContext;
HTMLCanvasElement.prototype.getContext = function (kind, ...rest) {
  return kind.startsWith("webgl") ? null : original.call(this, kind, ...rest);
};
"""


@pytest.fixture(scope="session")
def results():
    return builders.example_results()


def _change_map(vertex_mm, noise_mm=0.3):
    detected = np.abs(vertex_mm) > noise_mm
    return ChangeMap(
        compared_fraction=1.0,
        detectable_mm=noise_mm,
        mean_mm=float(vertex_mm.mean()),
        region_mean_mm=dict.fromkeys(REGIONS),
        loss_area_mm2=25.0 if detected.any() else 0.0,
        gain_area_mm2=0.0,
        deepest_loss_mm=float(vertex_mm.min()) if detected.any() else None,
        highest_gain_mm=None,
        vertex_mm=vertex_mm,
        vertex_detectable_mm=np.full(len(vertex_mm), noise_mm),
        vertex_detected=detected,
    )


@pytest.fixture(scope="session")
def comparison(results):
    """The left condyle's upper half has lost up to 0.8 mm, most at the top. The right was not compared."""
    condyle = results.condyles["left"]
    mesh = condyle.mesh
    moved_mm = np.interp(mesh.vertices[:, 2] - condyle.centre_mm[2], [0, 0.5, 7], [0, -0.798, -0.8])
    change = CondyleChange(
        side="left",
        registration=Registration("ramus", tuple(map(tuple, np.eye(4))), 0.98, 0.05),
        surface=_change_map(moved_mm),
        thickness=_change_map(np.full(len(moved_mm), 0.25)),
        measurements={"head_total_mm3": MeasurementChange(900.0, 780.0, -120.0)},
        mesh=mesh,
        after_mesh=Mesh(mesh.vertices + moved_mm[:, None] * mesh.normals, mesh.faces),
    )
    finding = Finding("absent", "The second visit shows no right condyle.", side="right")
    visits = Visit("<i>2024</i>", results.scan), Visit(None, results.scan)
    return Comparison(*visits, {"left": change}, (finding,))


@pytest.fixture(scope="module")
def opened(tmp_path_factory):
    """Opens HTML from a file, and fails on leaving if the page logged an error or made a request."""
    chromium = shutil.which("chromium") or pytest.skip("the browser tests need chromium on PATH")

    @contextmanager
    def open_page(html, *, webgl=False, **settings):
        path = tmp_path_factory.mktemp("page") / "report.html"
        path.write_text(html, encoding="utf-8")
        page = browser.new_page(**{"viewport": {"width": 1000, "height": 700}} | settings)
        errors, requests = [], []
        page.on("console", lambda message: message.type == "error" and errors.append(message.text))
        page.on("pageerror", lambda error: errors.append(error))
        page.on("request", lambda request: requests.append(request.url))
        if not webgl:
            page.add_init_script(NO_WEBGL)
        page.goto(path.as_uri())
        yield page
        page.close()
        assert errors == []
        assert [url for url in requests if not url.startswith("data:")] == [path.as_uri()]

    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=chromium, args=["--enable-unsafe-swiftshader"])
        yield open_page
        browser.close()
