"""Every measurement of one condyle, and what is said when one is withheld."""

from dataclasses import replace

import numpy as np

from gnathion.condyle.axes import ramp
from gnathion.condyle.fit import fit_cortex
from gnathion.condyle.landmarks import find_head
from gnathion.condyle.process import (
    Process,
    as_point,
    bone_points,
    height_mm,
    heights_on_grid,
    isolate_process,
)
from gnathion.condyle.redraw import redrawn
from gnathion.condyle.remarks import remarks_on
from gnathion.condyle.spaces import joint_spaces
from gnathion.condyle.surface_thickness import surface_thickness
from gnathion.condyle.thickness import COARSEST_MM, CUT_FACE, TOO_COARSE, summarise, voxel_size_along
from gnathion.condyle.tissues import JointTissues
from gnathion.core.condyle import Condyle, Plane, ThicknessMethod, Volumes
from gnathion.core.errors import LabelError
from gnathion.core.field import Field
from gnathion.core.findings import Finding
from gnathion.core.labels import Side
from gnathion.core.volume import Volume

# The box of grey values that is kept for comparing visits, from the top of the head: a joint and its ramus.
JOINT_BOX_MM = ((-15.0, -30.0, -40.0), (15.0, 10.0, 5.0))


def measure_condyle(
    scan: Volume, tissues: JointTissues, *, method: ThicknessMethod = "fit", redraw: bool = False
) -> tuple[Condyle, JointTissues, list[Finding]]:
    """Measure a condyle; the tissues come back cut at the sigmoid notch.

    With `redraw`, the fit also corrects the tissues and their volumes.
    Raises LabelError if their shape cannot be a condyle's.
    """
    bone_mm = bone_points(tissues)
    joint = _joint(scan, bone_mm, tissues.side)
    field = Field.around(joint, bone_mm)
    process = isolate_process(tissues, bone_mm, field)
    head = find_head(process, tissues.side)
    mesh = process.mesh
    coarse = voxel_size_along(joint.grid, mesh.normals) > COARSEST_MM
    if method == "fit":
        usable = ~coarse & ~process.cut_face
        fit = fit_cortex(joint, field, mesh, usable, bone=process.uncut, skull=tissues.skull)
        found = fit.thickness
        if redraw:
            process = replace(process, tissues=redrawn(process.tissues, mesh, fit))
    else:
        found = surface_thickness(tissues, process)
    status = np.select([process.cut_face, coarse], [CUT_FACE, TOO_COARSE], found.status)
    condyle = Condyle(
        side=tissues.side,
        centre_mm=as_point(head.centre_mm),
        landmarks=head.landmarks,
        width_mm=head.width_mm,
        depth_mm=head.depth_mm,
        height_mm=head.height_mm,
        head=_volumes(tissues, process, head.landmarks.head_plane),
        process=_volumes(tissues, process, head.landmarks.notch_plane),
        joint_spaces=joint_spaces(process.mesh, head, tissues.skull),
        thickness=summarise(replace(found, status=status), mesh, head.vertex_region, method),
        mesh=process.mesh,
        joint=joint,
    )
    return condyle, process.tissues, remarks_on(condyle, process, head)


def measurements(condyle: Condyle) -> dict[str, float | None]:
    """The measurements that are compared between sides and between visits."""
    values = {"width_mm": condyle.width_mm, "depth_mm": condyle.depth_mm, "height_mm": condyle.height_mm}
    for part, volumes in (("head", condyle.head), ("process", condyle.process)):
        for name in ("cortex_mm3", "marrow_mm3", "total_mm3"):
            values[f"{part}_{name}"] = getattr(volumes, name, None)
    values["thickness_mean_mm"] = condyle.thickness.mean_mm
    values["thickness_median_mm"] = condyle.thickness.median_mm
    return values


def asymmetry(condyles: dict[Side, Condyle]) -> dict[str, float]:
    """100 × (left − right) / their mean, for each measurement that both sides have."""
    if len(condyles) < 2:
        return {}
    right = measurements(condyles["right"])
    return {
        name: 200 * (left - other) / (left + other)
        for name, left in measurements(condyles["left"]).items()
        if left is not None and (other := right[name]) is not None and left + other > 0
    }


def _joint(scan: Volume, bone_mm: np.ndarray, side: Side) -> Volume:
    summit = bone_mm[np.argmax(bone_mm @ [0, 0.5, 1])]
    top = bone_mm[np.linalg.norm(bone_mm - summit, axis=1) < 12]
    low, high = np.array([*top[:, :2].mean(axis=0), top[:, 2].max()]) + JOINT_BOX_MM
    low, high = np.minimum(low, bone_mm.min(axis=0) - 3), np.maximum(high, bone_mm.max(axis=0) + 3)
    corners = np.stack(np.meshgrid(*zip(low, high, strict=True)), axis=-1)
    if scan.grid.depth_mm(top).max() < 1:
        raise LabelError(f"the {side} condyle's labels lie outside the scan. Give labels drawn on this scan.")
    joint = scan.crop(scan.grid.box(corners))
    return joint.with_data(joint.data.copy(order="K"))


def _volumes(tissues: JointTissues, process: Process, plane: Plane | None) -> Volumes | None:
    """The tissues above a plane, if all of them lie in the scan."""
    if plane is None or np.any(height_mm(process.mesh.vertices[process.off_field], plane) > 0):
        return None
    grid = tissues.cortex.grid
    box = grid.box(process.mesh.vertices, margin=2)
    inside = process.tissues.crop(box)
    cortex, marrow, bone = inside.cortex, inside.marrow, inside.bone.data
    # A voxel counts as the label maps have it, save that one near a tie is shared.
    share = ramp(bone - 0.5, 0.4)
    if plane is not process.plane:
        share *= ramp(heights_on_grid(cortex, plane), grid.spacing_mm.max())
    total = float(share.sum()) * grid.voxel_mm3
    dense = (
        float(np.sum(share * ramp((cortex.data - marrow.data) / np.maximum(bone, 0.1), 0.8))) * grid.voxel_mm3
    )
    return Volumes(cortex_mm3=dense, marrow_mm3=total - dense, total_mm3=total)
