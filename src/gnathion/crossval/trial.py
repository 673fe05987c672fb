"""One test case, analysed with one split's model and held against its labels."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

import numpy as np

from gnathion import pipeline
from gnathion.condyle.measure import measure_condyle
from gnathion.condyle.tissues import JointTissues
from gnathion.core.condyle import Condyle
from gnathion.core.errors import LabelError, ScanError
from gnathion.core.labels import SIDES
from gnathion.core.regions import blank_labels
from gnathion.core.stages import Stage
from gnathion.datasets import LabelledCase, LabelledScan
from gnathion.datasets.schemes import DENTITION, OWN_MAPS
from gnathion.evaluate import CaseScores, score_case
from gnathion.training import Settings

SAME_CONDYLE_MM = 20.0  # between the centres of a true head and of its prediction
_JUDGED_BY: dict[Stage, set[str]] = {
    "locate": {"bone", "teeth", DENTITION},
    "detect": {"teeth"},
    "refine": {"teeth", "pulp"},
    "condyle": {"condyles"},
}


@dataclass(frozen=True)
class Thicknesses:
    """At the measured vertices of a labelled condyle's head, and of the predicted one if it was found."""

    side: str
    reference_mm: tuple[float, ...]
    measured_mm: tuple[float, ...]


@dataclass(frozen=True)
class Trial:
    case: str
    patient: str
    scores: CaseScores
    thicknesses: tuple[Thicknesses, ...]
    refusal: str | None  # why the analysis refused the scan, in which case all is missed


def judged_maps(stages: Sequence[Stage]) -> set[str]:
    """The label maps that show how well these stages have learned."""
    return set().union(*(_JUDGED_BY[stage] for stage in stages))


def run_trial(case: LabelledCase, model: Path, stages: Sequence[Stage], settings: Settings) -> Trial:
    """The whole analysis runs, with no help from the labels. Thickness is the paper's, between surfaces."""
    truth, judged = case.load(), judged_maps(stages)
    maps = {name: labels for name, labels in truth.label_maps.items() if name in judged}
    truth, refusal = replace(truth, label_maps=maps), None
    try:
        analysis = pipeline.analyze(
            truth.scan,
            only="teeth" if "condyles" not in maps else None if len(maps) > 1 else "condyles",
            model=model,
            device=settings.device,
            thickness_method="surface",
            threads=settings.threads,
        )
        predicted, condyles = analysis.label_maps, list(analysis.condyles.values())
    except ScanError as error:
        predicted, condyles, refusal = {}, [], str(error)
    predicted = dict.fromkeys(OWN_MAPS, blank_labels(truth.scan)) | predicted
    scores = score_case(predicted, truth, skip_unlabelled=True)
    return Trial(case.name, case.patient, scores, tuple(_thicknesses(truth, condyles)), refusal)


def _thicknesses(truth: LabelledScan, found: list[Condyle]) -> Iterator[Thicknesses]:
    for side in SIDES if "condyles" in truth.label_maps else ():
        try:
            tissues = JointTissues.from_labels(truth.label_maps["condyles"], side)
            true = measure_condyle(truth.scan, tissues, method="surface")[0]
        except LabelError:
            continue  # this side is not labelled, or too little of it to measure
        near = [one for one in found if _apart_mm(one, true) < SAME_CONDYLE_MM]
        yield Thicknesses(side if truth.sided else "lone", _on_head(true), _on_head(near[0]) if near else ())


def _apart_mm(one: Condyle, other: Condyle) -> float:
    return float(np.linalg.norm(np.subtract(one.centre_mm, other.centre_mm)))


def _on_head(condyle: Condyle) -> tuple[float, ...]:
    values = condyle.thickness.vertex_mm[condyle.thickness.vertex_region > 0]
    return tuple(values[np.isfinite(values)].astype(float).round(3).tolist())
