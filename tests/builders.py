"""A small but complete result made of ellipsoids, for tests of whatever shows or stores one."""

from dataclasses import replace

import numpy as np
from scipy.special import expit

from gnathion.core import labels
from gnathion.core.condyle import (
    REGIONS,
    VERTEX_STATUS,
    Condyle,
    JointSpaces,
    Landmarks,
    Plane,
    Thickness,
    ThicknessSummary,
    Volumes,
)
from gnathion.core.findings import Finding
from gnathion.core.grid import Grid
from gnathion.core.mesh import Mesh, isosurface
from gnathion.core.results import ModelInfo, Results, Scan, ScanInfo
from gnathion.core.tooth import Tooth
from gnathion.core.volume import Volume

GRID = Grid.around((0, 0, 0), (96, 72, 64), (0.8, 0.8, 1.0))
TOOTH_CENTRES_MM = {
    11: (-4, -20, 0),
    21: (4, -20, 0),
    36: (16, -8, -17),
    46: (-16, -8, -17),
    91: (16, -8, 0),
}
TOOTH_RADII_MM, PULP_RADII_MM = (3, 3, 8), (1.2, 1.2, 4)
CUT_TOOTH = 46  # its length and volumes are withheld
CONDYLE_CENTRES_MM = {"right": (-26, 18, 15), "left": (26, 18, 15)}
CONDYLE_RADII_MM, MARROW_RADII_MM = (8, 5, 7), (6.5, 3.5, 5.5)
MANDIBLE = ((0, -8, -24), (26, 10, 5))
SKULL = ((0, -14, 10), (22, 10, 5))


def ellipsoid_level(grid: Grid, centre_mm, radii_mm) -> np.ndarray:
    """Below 1 inside the ellipsoid."""
    points = grid.to_world(np.moveaxis(np.indices(grid.shape), 0, -1))
    return np.linalg.norm((points - centre_mm) / radii_mm, axis=-1)


def ellipsoid_mesh(centre_mm, radii_mm, spacing_mm=0.8) -> Mesh:
    grid = Grid.covering([centre_mm], spacing_mm, margin_mm=np.add(radii_mm, 2 * spacing_mm))
    return isosurface(Volume(expit(4 * (1 - ellipsoid_level(grid, centre_mm, radii_mm))), grid.affine))


def ellipsoid_mm3(radii_mm) -> float:
    return float(4 / 3 * np.pi * np.prod(radii_mm))


def _point(centre_mm, offset_mm=0.0):
    return tuple(np.add(centre_mm, offset_mm, dtype=float).tolist())


def _paint(grid: Grid, shapes: dict) -> Volume:
    data = np.zeros(grid.shape, np.uint8, order="F")
    for value, (centre, radii) in shapes.items():
        box = grid.box([np.subtract(centre, radii), np.add(centre, radii)], margin=int(max(radii)))
        data[box][ellipsoid_level(grid.crop(box), centre, radii) < 1] = value
    return Volume(data, grid.affine)


def _label_maps(grid: Grid) -> dict[str, Volume]:
    tissues = {}
    for side, centre in CONDYLE_CENTRES_MM.items():
        tissues[labels.CORTEX[side]] = (centre, CONDYLE_RADII_MM)
        tissues[labels.MARROW[side]] = (centre, MARROW_RADII_MM)
    maps = {
        "teeth": _paint(grid, {fdi: (centre, TOOTH_RADII_MM) for fdi, centre in TOOTH_CENTRES_MM.items()}),
        "pulp": _paint(grid, {fdi: (centre, PULP_RADII_MM) for fdi, centre in TOOTH_CENTRES_MM.items()}),
        "bone": _paint(grid, {labels.MANDIBLE: MANDIBLE, labels.SKULL: SKULL}),
        "condyles": _paint(grid, tissues),
    }
    maps["bone"].data[maps["teeth"].data > 0] = 0
    maps["bone"].data[maps["condyles"].data > 0] = labels.MANDIBLE
    return maps


def _grey_values(maps: dict[str, Volume]) -> Volume:
    data = np.asfortranarray(np.random.default_rng(0).normal(0, 20, maps["bone"].data.shape), np.int16)
    data[maps["bone"].data > 0] += 1000
    data[np.isin(maps["condyles"].data, list(labels.MARROW.values()))] -= 700
    data[(maps["teeth"].data > 0) & (maps["pulp"].data == 0)] += 1500
    return maps["bone"].with_data(data)


def example_tooth(fdi: int, centre_mm) -> Tooth:
    up = -1.0 if labels.is_upper(fdi) else 1.0
    tooth = Tooth(
        fdi=fdi,
        confidence=0.2 if fdi in labels.UNNUMBERED_TEETH else 0.97,
        cut_by_field=False,
        centroid_mm=_point(centre_mm),
        long_axis=(0.0, 0.0, up),
        volume_mm3=ellipsoid_mm3(TOOTH_RADII_MM),
        pulp_volume_mm3=ellipsoid_mm3(PULP_RADII_MM),
        length_mm=2.0 * TOOTH_RADII_MM[2],
        root_count=1,
        apices_mm=(_point(centre_mm, (0, 0, -up * TOOTH_RADII_MM[2])),),
        mesh=ellipsoid_mesh(centre_mm, TOOTH_RADII_MM),
    )
    withheld = dict.fromkeys(("volume_mm3", "pulp_volume_mm3", "length_mm", "root_count"))
    return replace(tooth, cut_by_field=True, apices_mm=(), **withheld) if fdi == CUT_TOOTH else tooth


def _summary(values_mm: np.ndarray) -> dict:
    measured = values_mm[np.isfinite(values_mm)].astype(float)
    shares = {"median_mm": 50, "p05_mm": 5, "p25_mm": 25, "p75_mm": 75, "p95_mm": 95}
    summary = {name: float(np.percentile(measured, share)) for name, share in shares.items()}
    return summary | {"mean_mm": float(measured.mean()), "measured_fraction": len(measured) / len(values_mm)}


def _thickness(offsets_mm: np.ndarray, lateral: float) -> Thickness:
    """A made-up map that thickens towards the back, with the bottom of the ellipsoid as the cut face."""
    x, y, z = (offsets_mm / CONDYLE_RADII_MM).T
    cut = z < -0.8
    values = np.where(cut, np.nan, 1.5 + 0.1 * lateral + 0.6 * y).astype(np.float32)
    region = np.where(z < -0.4, 0, 1 + np.argmax([z, -y, y, -lateral * x, lateral * x], axis=0))
    return Thickness(
        **_summary(values[region > 0]),
        method="fit",
        blur_mm=0.3,
        regions={
            name: ThicknessSummary(**_summary(values[region == n])) for n, name in enumerate(REGIONS, 1)
        },
        vertex_mm=values,
        vertex_uncertainty_mm=values / 10,
        vertex_status=np.where(cut, VERTEX_STATUS.index("cut face"), 0).astype(np.uint8),
        vertex_region=region.astype(np.uint8),
    )


def example_condyle(side: labels.Side, scan: Volume) -> Condyle:
    centre, (a, b, c) = CONDYLE_CENTRES_MM[side], CONDYLE_RADII_MM
    lateral, up = (1.0 if side == "left" else -1.0), (0.0, 0.0, 1.0)
    mesh = ellipsoid_mesh(centre, CONDYLE_RADII_MM, 0.6)
    total, marrow = ellipsoid_mm3(CONDYLE_RADII_MM), ellipsoid_mm3(MARROW_RADII_MM)
    return Condyle(
        side=side,
        centre_mm=_point(centre),
        landmarks=Landmarks(
            medial_pole_mm=_point(centre, (-lateral * a, 0, 0)),
            lateral_pole_mm=_point(centre, (lateral * a, 0, 0)),
            top_mm=_point(centre, (0, 0, c)),
            long_axis=(lateral, 0.0, 0.0),
            up_axis=up,
            head_plane=Plane(_point(centre, (0, 0, -0.4 * c)), up),
            notch_plane=Plane(_point(centre, (0, 0, -c)), up) if side == "left" else None,
        ),
        width_mm=2.0 * a,
        depth_mm=2.0 * b,
        height_mm=2.0 * c if side == "left" else None,
        head=Volumes(0.8 * (total - marrow), 0.8 * marrow, 0.8 * total),
        process=Volumes(total - marrow, marrow, total) if side == "left" else None,
        joint_spaces=JointSpaces(2.1, 2.8, None),
        thickness=_thickness(mesh.vertices - centre, lateral),
        mesh=mesh,
        joint=scan.crop(scan.grid.box(mesh.vertices, margin=4)),
    )


def example_results(grid: Grid = GRID) -> Results:
    """Five teeth (one cut, one unnumbered), both jaws and both condyles. `grid` should cover `GRID`."""
    maps = _label_maps(grid)
    scan = _grey_values(maps)
    return Results(
        scan=ScanInfo(
            shape=grid.shape,
            spacing_mm=tuple(grid.spacing_mm.tolist()),
            affine=tuple(map(tuple, grid.affine.tolist())),
            format="array",
            modality=None,
            manufacturer=None,
            simulated=True,
        ),
        model=ModelInfo("example", "0" * 64, "Tested on nothing: these shapes are ellipsoids."),
        label="Example",
        teeth={fdi: example_tooth(fdi, centre) for fdi, centre in TOOTH_CENTRES_MM.items()},
        condyles={side: example_condyle(side, scan) for side in labels.SIDES},
        asymmetry_percent={"width_mm": 0.0, "depth_mm": 0.0},
        findings=(
            Finding("tooth-cut", "The scan's edge cuts tooth 46, so it is not measured.", fdi=CUT_TOOTH),
            Finding("tooth-unnumbered", "One tooth could not be numbered.", "warning", fdi=91),
            Finding("notch-outside", "The right sigmoid notch lies outside the scan.", side="right"),
        ),
        label_maps=maps,
        mandible=ellipsoid_mesh(*MANDIBLE, 1.5),
        source=Scan(scan, simulated=True),
    )
