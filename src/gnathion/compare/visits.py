"""Comparing two analyses of one person, each side apart."""

import numpy as np

from gnathion.compare.align import align
from gnathion.compare.maps import change_maps
from gnathion.condyle.measure import measurements
from gnathion.condyle.thickness import SMALLEST_FRACTION
from gnathion.core.change import Comparison, CondyleChange, MeasurementChange, Registration, Visit
from gnathion.core.condyle import Condyle
from gnathion.core.errors import GnathionError
from gnathion.core.findings import Finding
from gnathion.core.grid import transform
from gnathion.core.labels import SIDES
from gnathion.core.mesh import Mesh
from gnathion.core.results import Results

LOWEST_CORRELATION = 0.9
WIDEST_UNCERTAINTY_MM = 0.5


class ComparisonError(GnathionError):
    """Two visits, or one side of them, cannot be compared."""


def compare(before: Results, after: Results) -> Comparison:
    """Map what changed on each condyle that both visits show. Raises ComparisonError if there is none."""
    changes, findings = {}, []
    for side in SIDES:
        try:
            changes[side] = _compare_side(before.condyles.get(side), after.condyles.get(side))
        except ComparisonError as error:
            text = f"{side.capitalize()} condyle: {error}"
            in_both = side in before.condyles and side in after.condyles
            findings.append(Finding("not_compared", text, "warning" if in_both else "note", side=side))
        else:
            findings += _remarks(changes[side])
    if not changes:
        raise ComparisonError("nothing can be compared. " + " ".join(finding.message for finding in findings))
    if before.model != after.model:
        message = "The visits were segmented by different means, which can itself change sizes and volumes."
        findings.append(Finding("models_differ", message, "warning"))
    return Comparison(
        Visit(before.label, before.scan), Visit(after.label, after.scan), changes, tuple(findings)
    )


def _compare_side(before: Condyle | None, after: Condyle | None) -> CondyleChange:
    if before is None or after is None:
        where = "the second visit" if before else "the first visit" if after else "both visits"
        raise ComparisonError(f"it is absent from {where}.")
    aligned = align(before, after)
    if aligned is None:
        raise ComparisonError("the scans share too little bone below the head to be laid on each other.")
    region, match = aligned
    if match.correlation < LOWEST_CORRELATION:
        raise ComparisonError(
            f"the {region} does not match (correlation {match.correlation:.2f}, under {LOWEST_CORRELATION}). "
            "Check that both scans are of one person."
        )
    uncertainty_mm = 1.96 * float(
        match.deviation_mm(np.tile(before.landmarks.top_mm, (3, 1)), np.eye(3)).max()
    )
    if uncertainty_mm > WIDEST_UNCERTAINTY_MM:
        raise ComparisonError(
            f"the {region} fixes the head's place to ±{uncertainty_mm:.1f} mm only. "
            "Use scans that show more ramus."
        )
    back = np.linalg.inv(match.fixed_to_moving)
    surface, thickness = change_maps(before, after, match)
    return CondyleChange(
        side=before.side,
        registration=Registration(
            region, tuple(map(tuple, back.tolist())), match.correlation, uncertainty_mm
        ),
        surface=surface,
        thickness=thickness,
        measurements=_measurement_changes(before, after),
        mesh=before.mesh,
        after_mesh=Mesh(transform(back, after.mesh.vertices), after.mesh.faces),
    )


def _measurement_changes(before: Condyle, after: Condyle) -> dict[str, MeasurementChange]:
    later, changes = measurements(after), {}
    for name, first in measurements(before).items():
        second = later[name]
        alike = before.thickness.method == after.thickness.method or not name.startswith("thickness")
        change = second - first if alike and first is not None and second is not None else None
        changes[name] = MeasurementChange(first, second, change)
    return changes


def _remarks(change: CondyleChange) -> list[Finding]:
    texts = {}
    if change.registration.region == "neck":
        texts["registered_on_neck"] = (
            "a scan shows too little ramus, so the visits were matched on the neck. Change of the neck "
            "itself is partly hidden by that."
        )
    if change.thickness.compared_fraction < SMALLEST_FRACTION:
        texts["thickness_not_compared"] = (
            "too little of its cortex was measured at both visits to compare its thickness."
        )
    return [
        Finding(code, f"{change.side.capitalize()} condyle: {text}", side=change.side)
        for code, text in texts.items()
    ]
