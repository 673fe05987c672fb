"""The scores of one case, from label maps in memory."""

from collections.abc import Collection, Iterator, Mapping
from dataclasses import asdict, dataclass
from typing import Literal

import numpy as np

from gnathion.core.errors import LabelError
from gnathion.core.labels import CORTEX, MANDIBLE, MARROW, SIDES, SKULL
from gnathion.core.volume import Volume
from gnathion.datasets.labels import REGIONS, Labels
from gnathion.datasets.runs import relabel
from gnathion.datasets.schemes import DENTITION, OWN_MAPS
from gnathion.evaluate import matching
from gnathion.evaluate.align import on_one_grid
from gnathion.evaluate.surfaces import Surfaces

OVERLAP_METRICS = ("dice", "iou", "precision", "recall", "surface_dice")
METRICS = (*OVERLAP_METRICS, "hausdorff_mm", "hd95_mm", "mean_surface_distance_mm")
TISSUES = ("tooth", "all teeth", "pulp", "mandible", "skull", "cortex", "marrow", "condyle")
_WITHOUT_SIDES = {values[side]: values["right"] for values in (CORTEX, MARROW) for side in SIDES}


@dataclass(frozen=True)
class Score:
    """One structure. If only one side has it, its overlaps are 0 and it has no distances."""

    tissue: str  # one of TISSUES
    structure: str  # such as "tooth 36" or "left cortex"; "tooth" alone where teeth have no numbers
    status: Literal[
        "found", "missed", "false"
    ]  # missed: the prediction has no voxel of it in the right place
    true_value: int | None  # in the label maps; None for a union of values
    predicted_value: int | None
    true_mm3: float
    predicted_mm3: float
    dice: float = 0.0
    iou: float = 0.0
    precision: float = 0.0
    recall: float = 0.0
    surface_dice: float = 0.0
    hausdorff_mm: float | None = None
    hd95_mm: float | None = None
    mean_surface_distance_mm: float | None = None


@dataclass(frozen=True)
class CaseScores:
    scores: tuple[Score, ...]
    detection: matching.Detection | None  # None unless both sides have separate teeth

    def __getitem__(self, structure: str) -> Score:
        return {score.structure: score for score in self.scores}[structure]

    def of(self, tissue: str) -> list[Score]:
        """A tissue's structures, or with "overall" every structure that is not a union of others."""
        if tissue != "overall":
            return [score for score in self.scores if score.tissue == tissue]
        unions = ("condyle", "all teeth") if self.detection else ("condyle",)
        return [score for score in self.scores if score.tissue not in unions]

    def mean(self, tissue: str, metric: str = "dice") -> float | None:
        return mean_of(self.of(tissue), metric)


def mean_of(scores: list[Score], metric: str) -> float | None:
    values = [value for score in scores if (value := getattr(score, metric)) is not None]
    return float(np.mean(values)) if values else None


def score_case(
    predicted: Labels | Mapping[str, Volume],
    truth: Labels | Mapping[str, Volume],
    *,
    skip_unlabelled: bool = False,
    resample: bool = False,
) -> CaseScores:
    """Score each structure of the label maps that both sides have, such as `analysis.label_maps`.

    A tooth with a wrong number is both missed and false. To match teeth by overlap instead, pass
    `Labels(label_maps=..., numbered=False)`. `skip_unlabelled` leaves out the regions in `truth.unlabelled`,
    and `resample` allows a prediction on other voxels than the truth.
    """
    predicted, truth = _as_labels(predicted), _as_labels(truth)
    numbered, sided = predicted.numbered and truth.numbered, predicted.sided and truth.sided
    has_numbers = predicted.numbered and DENTITION not in predicted.label_maps
    if skip_unlabelled and not has_numbers and truth.unlabelled & {"upper teeth", "lower teeth"}:
        raise LabelError("teeth without numbers cannot be left out by arch. Drop --skip-unlabelled.")
    scores: list[Score] = []
    detection = None
    for name in common_maps(predicted.label_maps, truth.label_maps):
        guess, true = (_map(labels, name, sided=sided) for labels in (predicted, truth))
        guess, true = on_one_grid(guess, true, resample=resample)
        if truth.ignore is not None:
            ignored = on_one_grid(guess, truth.ignore, resample=False)[1].data
            guess = _outside(ignored, guess, true, separate=name in ("teeth", "pulp"))
        if skip_unlabelled and (sided or name != "condyles"):
            guess = _without(guess, name, truth.unlabelled)
        overlaps = matching.count_overlaps(guess.data, true.data)
        scorer = _Scorer(overlaps, Surfaces(guess, true), true.grid.voxel_mm3)
        structures = _structures(name, overlaps, numbered=numbered, sided=sided)
        scores += filter(None, (scorer.score(*structure) for structure in structures))
        if name == "teeth":
            detection = matching.detect_teeth(overlaps, numbered=numbered)
    return CaseScores(tuple(scores), detection)


def common_maps(predicted: Collection[str], truth: Collection[str]) -> list[str]:
    """The label maps to compare. Separate teeth meet a mask of all teeth as a mask."""
    names = [name for name in OWN_MAPS if name in predicted and name in truth]
    if "teeth" not in names and all("teeth" in side or DENTITION in side for side in (predicted, truth)):
        names.insert(0, DENTITION)
    if not names:
        raise LabelError(
            f"the prediction labels {', '.join(sorted(predicted)) or 'nothing'} and the truth "
            f"{', '.join(sorted(truth)) or 'nothing'}, so nothing can be compared. Check their schemes."
        )
    return names


def _as_labels(given: Labels | Mapping[str, Volume]) -> Labels:
    return given if isinstance(given, Labels) else Labels(label_maps=dict(given))


def _map(labels: Labels, name: str, *, sided: bool) -> Volume:
    volume = labels.label_maps[name if name in labels.label_maps else "teeth"]
    if name == "condyles" and not sided:
        return volume.with_data(relabel(volume.data, _WITHOUT_SIDES))
    data = volume.data.astype(np.uint8, copy=False)
    if data is not volume.data and not np.array_equal(data, volume.data):
        raise LabelError(f"the {name} labels are not all whole numbers from 0 to 255. Renumber them.")
    return volume.with_data(data)


def _outside(ignored: np.ndarray, guess: Volume, true: Volume, *, separate: bool) -> Volume:
    """The prediction without its ignored voxels. The rim of an ignored tooth is not a false tooth either."""
    kept = guess.data * (ignored == 0)
    if separate:
        before, after = (matching.count_overlaps(data, true.data) for data in (guess.data, kept))
        rims = (after.sum(axis=1) < before.sum(axis=1) / 2) & (after[:, 1:].sum(axis=1) < after[:, 0])
        if rims.any():
            kept = relabel(kept, {value: value for value in np.flatnonzero(~rims).tolist()})
    return guess.with_data(kept)


def _without(volume: Volume, name: str, regions: Collection[str]) -> Volume:
    dropped = {
        value for home, values in map(REGIONS.__getitem__, regions) if home == name for value in values
    }
    kept = {value: value for value in range(256) if value not in dropped}
    return volume.with_data(relabel(volume.data, kept)) if dropped else volume


def _structures(
    name: str, overlaps: np.ndarray, *, numbered: bool, sided: bool
) -> Iterator[tuple[str, str, list[int], list[int]]]:
    """Each structure's tissue and name, and its values in the prediction and in the truth."""
    if name in ("teeth", "pulp"):
        tissue = "tooth" if name == "teeth" else name
        for guess, true in matching.pair_teeth(overlaps, numbered=numbered):
            title = f"{tissue} {true or guess}" if numbered else tissue
            yield tissue, title, [guess] if guess else [], [true] if true else []
    if name in ("teeth", DENTITION):
        yield "all teeth", "all teeth", *matching.present(overlaps)
    if name == "bone":
        yield "mandible", "mandible", [MANDIBLE], [MANDIBLE]
        yield "skull", "skull", [SKULL], [SKULL]
    for side in SIDES if name == "condyles" else ():
        parts = {"cortex": [CORTEX[side]], "marrow": [MARROW[side]], "condyle": [CORTEX[side], MARROW[side]]}
        for tissue, values in parts.items():
            yield tissue, f"{side} {tissue}" if sided else tissue, values, values


@dataclass(frozen=True)
class _Scorer:
    overlaps: np.ndarray
    surfaces: Surfaces
    voxel_mm3: float

    def score(self, tissue: str, structure: str, predicted: list[int], truth: list[int]) -> Score | None:
        """None for a structure that neither side has."""
        guessed, true = float(self.overlaps[predicted].sum()), float(self.overlaps[:, truth].sum())
        shared = float(self.overlaps[predicted][:, truth].sum())
        single = tissue not in ("all teeth", "condyle")
        facts = (
            truth[0] if single and true else None,
            predicted[0] if single and guessed else None,
            true * self.voxel_mm3,
            guessed * self.voxel_mm3,
        )
        if not (guessed and true):
            return (
                Score(tissue, structure, "missed" if true else "false", *facts) if guessed or true else None
            )
        return Score(
            tissue,
            structure,
            "found" if shared else "missed",
            *facts,
            dice=2 * shared / (guessed + true),
            iou=shared / (guessed + true - shared),
            precision=shared / guessed,
            recall=shared / true,
            **asdict(self.surfaces.distances(predicted, truth)),
        )
