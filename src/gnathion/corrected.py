"""From a scan and the user's own labels to an Analysis. No network runs."""

from pathlib import Path

import numpy as np

from gnathion.analysis import Analysis
from gnathion.condyle.joints import Joint
from gnathion.condyle.measure import asymmetry, measure_condyle
from gnathion.condyle.tissues import JointTissues
from gnathion.core.condyle import ThicknessMethod
from gnathion.core.cores import thread_pool
from gnathion.core.errors import LabelError
from gnathion.core.findings import Finding
from gnathion.core.labels import CONDYLE_NAMES, CORTEX, MARROW, SIDES
from gnathion.core.regions import blank_labels
from gnathion.core.resample import resample_labels
from gnathion.core.results import Scan, ScanInfo
from gnathion.core.volume import Volume
from gnathion.datasets.labels import listed
from gnathion.datasets.runs import values_in
from gnathion.datasets.schemes import TOOTH_VALUES
from gnathion.read import read_labels
from gnathion.read.given import as_scan
from gnathion.teeth.dentition import Dentition, from_labels

Labels = str | Path | Volume
_VALUES = {
    "teeth": (TOOTH_VALUES, "FDI numbers"),
    "pulp": (TOOTH_VALUES, "FDI numbers"),
    "condyles": (tuple(CONDYLE_NAMES), "1 and 2 for the right cortex and marrow, and 3 and 4 for the left"),
}


def measure(
    scan: str | Path | Volume | Scan,
    *,
    teeth: Labels | None = None,
    pulp: Labels | None = None,
    condyles: Labels | None = None,
    thickness_method: ThicknessMethod = "fit",
    label: str | None = None,
    series: str | None = None,
    spacing: tuple[float, float, float] | None = None,
    orientation: str | None = None,
) -> Analysis:
    """Measure label maps that have the values of teeth.nii.gz, pulp.nii.gz and condyles.nii.gz."""
    if teeth is None and (condyles is None or pulp is not None):
        raise LabelError("there is nothing to measure. Give labels of the teeth, of the condyles or of both.")
    source = as_scan(scan, series=series, spacing=spacing, orientation=orientation)
    volume, given = source.volume, {"teeth": teeth, "pulp": pulp, "condyles": condyles}
    with thread_pool() as pool:
        reading = {
            name: pool.submit(_on_scan, it, name, volume) for name, it in given.items() if it is not None
        }
        maps = {name: job.result() for name, job in reading.items()}
        measuring = pool.submit(_joints, volume, maps.get("condyles"), thickness_method)
        dentition = Dentition({}, {}, [])
        if "teeth" in maps:
            dentition = from_labels(volume, maps["teeth"], maps.get("pulp"), pool.map)
        joints = measuring.result()
    measured = {joint.condyle.side: joint.condyle for joint in joints if joint.condyle}
    return Analysis(
        scan=ScanInfo.of(source),
        model=None,
        label=label,
        teeth=dentition.teeth,
        condyles=measured,
        asymmetry_percent=asymmetry(measured),
        findings=(*source.findings, *dentition.findings, *(f for joint in joints for f in joint.findings)),
        label_maps=maps,
        mandible=None,
        source=source,
    )


def _on_scan(given: Labels, name: str, scan: Volume) -> Volume:
    """The labels as uint8 on the scan's grid."""
    labels, title = (
        (given, f"the {name} labels") if isinstance(given, Volume) else (read_labels(given), given)
    )
    values, (known, meaning) = values_in(labels.data), _VALUES[name]
    if strange := sorted(values - set(known)):
        raise LabelError(f"{title}: the values {listed(strange)} mean nothing for the {name}. Use {meaning}.")
    if not values and name != "pulp":
        raise LabelError(f"{title}: every voxel is 0, so there is nothing to measure.")
    labels = labels.with_data(labels.data.astype(np.uint8, copy=False))
    if labels.grid.matches(scan.grid):
        return scan.with_data(labels.data)
    moved = blank_labels(scan)
    part = moved.crop(scan.grid.box(labels.grid.corners_mm))
    if part.data.size:
        part.data[...] = resample_labels(labels, part.grid).data
    before_mm3, after_mm3 = (np.count_nonzero(each.data) * each.grid.voxel_mm3 for each in (labels, part))
    if after_mm3 < 0.9 * before_mm3:
        raise LabelError(
            f"{title}: {1 - after_mm3 / before_mm3:.0%} of the labels lie outside the scan. Give labels "
            "drawn on this scan, and the same --spacing and --orientation as then."
        )
    return moved


def _joints(scan: Volume, labels: Volume | None, method: ThicknessMethod) -> list[Joint]:
    if labels is None:
        return []
    values, joints = values_in(labels.data), []
    for side in SIDES:
        if values & {CORTEX[side], MARROW[side]}:
            condyle, _, findings = measure_condyle(
                scan, JointTissues.from_labels(labels, side), method=method
            )
            joints.append(Joint(findings, condyle))
        else:
            joints.append(
                Joint([Finding("condyle_unlabelled", f"The {side} condyle has no labels.", side=side)])
            )
    right, left = (joint.condyle for joint in joints)
    if right and left and right.centre_mm[0] > left.centre_mm[0]:
        raise LabelError(
            "the right condyle's labels, 1 and 2, lie on the patient's left. Swap them with 3 and 4."
        )
    return joints
