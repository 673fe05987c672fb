"""Both condyles of a scan: measured and painted."""

from collections.abc import Iterable
from dataclasses import dataclass

import numpy as np

from gnathion.condyle.measure import measure_condyle
from gnathion.condyle.segment import segment_joint
from gnathion.condyle.tissues import JointTissues
from gnathion.core.condyle import Condyle, ThicknessMethod
from gnathion.core.errors import LabelError
from gnathion.core.findings import Finding
from gnathion.core.labels import CORTEX, MARROW, Side
from gnathion.core.regions import blank_labels, paint
from gnathion.core.volume import Volume
from gnathion.inference.networks import Networks


@dataclass(frozen=True, eq=False)
class Joint:
    """What became of one side. The findings say why, where there is no condyle."""

    findings: list[Finding]
    condyle: Condyle | None = None
    tissues: JointTissues | None = None


def find_joint(
    scan: Volume, side: Side, centre_mm: np.ndarray | None, nets: Networks, method: ThicknessMethod
) -> Joint:
    if centre_mm is None:
        text = f"The {side} condyle was not found: its head lies outside the scan, or is absent."
        return Joint([Finding("condyle_outside", text, side=side)])
    try:
        if tissues := segment_joint(scan, side, centre_mm, nets):
            # A network that has learned from people's labels is meant to draw as they do.
            redraw = not nets.model.entry("condyle").samples.get("labelled")
            condyle, process, findings = measure_condyle(scan, tissues, method=method, redraw=redraw)
            return Joint(findings, condyle, process)
    except LabelError:
        pass
    text = (
        f"The {side} condyle could not be outlined: too little of it is in the scan, or its shape is unusual."
    )
    return Joint([Finding("condyle_not_outlined", text, "warning", side=side)])


def condyle_labels(scan: Volume, joints: Iterable[Joint]) -> Volume:
    labels = blank_labels(scan)
    for tissues in (joint.tissues for joint in joints if joint.tissues):
        bone = tissues.bone
        paint(labels, bone, CORTEX[tissues.side])
        marrow = np.minimum(bone.data, tissues.marrow_share.data)
        paint(labels, bone.with_data(marrow), MARROW[tissues.side])
    return labels
