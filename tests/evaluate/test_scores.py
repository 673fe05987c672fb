import warnings

import numpy as np
import pytest
import SimpleITK
import surface_distance
from labelled import GRID, blocks, condyles, jaws
from scipy import ndimage
from scipy.spatial.transform import Rotation

from gnathion.core.errors import LabelError
from gnathion.core.grid import Grid, affine_of
from gnathion.core.volume import Volume
from gnathion.datasets import Labels
from gnathion.datasets.runs import relabel
from gnathion.evaluate import score_case


def score_teeth(predicted, truth, **options):
    return score_case({"teeth": predicted}, {"teeth": truth}, **options)


def blobs(seed, order):
    """Two maps of touching, ragged labels that reach the array's edge, with a stray voxel."""
    random = np.random.default_rng(seed)
    field, error = (ndimage.gaussian_filter(random.normal(size=(30, 26, 22)), sigma) for sigma in (3, 1.5))
    maps = [
        np.asarray(np.array([0, 11, 21], np.uint8)[np.digitize(one / field.std(), (0.3, 1.0))], order=order)
        for one in (field + 0.15 * error, field)
    ]
    maps[0][np.unravel_index(field.argmin(), field.shape)] = 21
    return maps


@pytest.mark.parametrize(
    ("seed", "spacing", "order"),
    [(0, (0.3, 0.3, 0.3), "C"), (1, (0.2, 0.35, 0.9), "F"), (2, (1, 0.4, 0.4), "C")],
)
def test_values_agree_with_surface_distance_and_simpleitk(seed, spacing, order):
    predicted, truth = blobs(seed, order)
    affine = affine_of(Rotation.from_euler("xy", (0.4, 1.1)).as_matrix() * spacing, (5, -7, 9))
    case = score_teeth(Volume(predicted, affine), Volume(truth, affine))
    for structure, values in {"tooth 11": [11], "tooth 21": [21], "all teeth": [11, 21]}.items():
        score, guess, true = case[structure], np.isin(predicted, values), np.isin(truth, values)
        with warnings.catch_warnings(action="ignore", category=DeprecationWarning):
            theirs = surface_distance.compute_surface_distances(true, guess, spacing)
        areas = [theirs[f"surfel_areas_{side}"].sum() for side in ("gt", "pred")]
        mean_mm = np.average(surface_distance.compute_average_surface_distance(theirs), weights=areas)
        assert score.hausdorff_mm == pytest.approx(
            surface_distance.compute_robust_hausdorff(theirs, 100), 1e-5
        )
        assert score.hd95_mm == pytest.approx(surface_distance.compute_robust_hausdorff(theirs, 95), 1e-5)
        assert score.mean_surface_distance_mm == pytest.approx(mean_mm, rel=2e-3)
        at_tolerance = surface_distance.compute_surface_dice_at_tolerance(theirs, 0.5)
        assert score.surface_dice == pytest.approx(at_tolerance, abs=1e-3)

        itk = SimpleITK.LabelOverlapMeasuresImageFilter()
        itk.Execute(*(SimpleITK.GetImageFromArray(mask.astype(np.uint8)) for mask in (guess, true)))
        assert score.dice == pytest.approx(itk.GetDiceCoefficient())
        assert score.iou == pytest.approx(itk.GetJaccardCoefficient())
        assert score.recall == pytest.approx(1 - itk.GetFalseNegativeError())
        assert score.precision == pytest.approx(1 - itk.GetFalseDiscoveryRate())


def test_concentric_balls_lie_their_radii_apart():
    grid = Grid.around((0, 0, 0), 64, 0.25)
    radius_mm = np.linalg.norm(grid.to_world(np.moveaxis(np.indices(grid.shape), 0, -1)), axis=-1)
    inner, outer = (Volume((radius_mm < r).astype(np.uint8), grid.affine) for r in (5, 7))
    score = score_case({"bone": inner}, {"bone": outer})["mandible"]
    assert score.mean_surface_distance_mm == pytest.approx(2, abs=0.25)
    assert score.hausdorff_mm == pytest.approx(2, abs=0.25)
    assert (score.precision, score.surface_dice) == (1, 0)
    assert score.recall == pytest.approx((5 / 7) ** 3, rel=0.02)
    assert score.true_mm3 == pytest.approx(4 / 3 * np.pi * 7**3, rel=0.01)


def test_missed_false_and_misnumbered_teeth_count():
    truth = jaws([11, 21, 36, 46], bone=())
    predicted = jaws([11, 21, 36, 26], bone=())
    predicted.data[predicted.data == 36] = 37
    case = score_teeth(predicted, truth)
    statuses = {score.structure.split()[1]: score.status for score in case.of("tooth")}
    assert statuses == {
        "11": "found",
        "21": "found",
        "36": "missed",
        "46": "missed",
        "26": "false",
        "37": "false",
    }
    assert case.mean("tooth") == case.mean("overall") == pytest.approx(2 / 6)
    assert case["tooth 36"].hd95_mm is None
    assert case["all teeth"].dice == pytest.approx(3 / 4)
    assert (case.detection.detection_f1, case.detection.numbering_f1) == (3 / 4, 2 / 4)


def test_two_teeth_merged_into_one_are_not_both_detected():
    truth = jaws([11, 21], bone=())
    case = score_teeth(truth.with_data(relabel(truth.data, {11: 11, 21: 11})), truth)
    assert (case.detection.detected, case["tooth 11"].iou, case["all teeth"].dice) == (0, 0.5, 1)


def test_teeth_without_numbers_are_matched_by_overlap():
    truth = jaws([11, 21, 36], bone=())
    counted = truth.with_data(relabel(truth.data, {11: 2, 21: 11, 36: 1}))
    case = score_case(
        {"teeth": jaws([11, 21, 46], bone=())}, Labels(label_maps={"teeth": counted}, numbered=False)
    )
    pairs = {(score.predicted_value, score.true_value): score.dice for score in case.of("tooth")}
    assert pairs == {(11, 2): 1, (21, 11): 1, (None, 1): 0, (46, None): 0}
    assert (case.detection.detection_f1, case.detection.numbering_f1) == (2 / 3, None)


def test_the_values_of_unnumbered_teeth_are_no_numbers():
    teeth = jaws([11, 21], bone=())
    one, other = (teeth.with_data(relabel(teeth.data, {11: a, 21: b})) for a, b in ((91, 92), (92, 91)))
    assert score_teeth(one, other).mean("tooth") == 1
    assert score_teeth(one, teeth).mean("tooth") == 0


def test_empty_maps():
    nothing = blocks([])
    assert score_teeth(nothing, nothing).scores == ()
    assert score_teeth(nothing, nothing).detection.detection_f1 is None
    assert score_teeth(nothing, jaws(bone=())).mean("tooth") == 0


def test_ignored_voxels_and_unlabelled_regions():
    lower = jaws([36, 46], bone=())
    crown = blocks([(1, (0, 0, -3), (30, 30, 2))])
    truth = Labels(
        label_maps={"teeth": lower.with_data(lower.data * (1 - crown.data))},
        ignore=crown,
        unlabelled=frozenset({"upper teeth"}),
    )
    predicted = {"teeth": jaws([11, 21, 36, 46], bone=())}
    assert score_case(predicted, truth).mean("tooth") == 0.5
    assert score_case(predicted, truth, skip_unlabelled=True).mean("tooth") == 1


@pytest.mark.parametrize(("ignored_depth", "statuses"), [(7, ["found"]), (3, ["found", "false"])])
def test_a_tooth_that_lies_mostly_in_ignored_voxels_is_not_false(ignored_depth, statuses):
    true, predicted, ignored = (Volume(np.zeros((24, 10, 10), np.uint8), np.eye(4)) for _ in range(3))
    true.data[1:9, 1:9, 1:9] = predicted.data[1:9, 1:9, 1:9] = 36
    predicted.data[12:20, 1:9, 1:9] = 37
    ignored.data[:, :, 1 : 1 + ignored_depth] = 1
    truth = Labels(label_maps={"teeth": true.with_data(true.data * (1 - ignored.data))}, ignore=ignored)
    assert [score.status for score in score_case({"teeth": predicted}, truth).of("tooth")] == statuses


def test_a_condyle_on_the_wrong_side_scores_nothing_unless_the_side_is_unknown():
    left, right = {"condyles": condyles([0], cortex=3, marrow=4)}, {"condyles": condyles([0])}
    assert score_case(left, right).mean("cortex") == 0
    assert score_case(left, Labels(label_maps=right, sided=False))["cortex"].dice == 1


def test_another_axis_order_or_a_crop_changes_no_score():
    truth = jaws([11, 36], bone=())
    predicted = truth.with_data(np.roll(jaws([11, 36, 46], bone=()).data, 1, axis=1))
    expected = score_teeth(predicted, truth)
    flipped = predicted.crop(np.s_[::-1, 2:, -3::-1])
    turned = Volume(flipped.data.transpose(2, 0, 1), flipped.affine[:, [2, 0, 1, 3]])
    assert score_teeth(turned, truth) == expected
    assert score_teeth(predicted, truth.crop(np.s_[14:, :, :])) == expected


def test_other_grids_need_consent():
    truth = jaws(bone=())
    finer = Volume(truth.data.repeat(2, axis=0), GRID.affine @ affine_of(np.diag([0.5, 1, 1]), (-0.25, 0, 0)))
    moved = Volume(truth.data, affine_of(np.eye(3), (30, 0, 0)) @ GRID.affine)
    for other, words in ((finer, "88×36×44"), (moved, "shifted by 30.00 mm")):
        with pytest.raises(LabelError, match=f"{words}.*--resample"):
            score_teeth(other, truth)
    assert score_teeth(finer, truth, resample=True).mean("tooth") == 1
