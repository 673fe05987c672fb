import numpy as np
import pytest
import SimpleITK
from labelled import NAMES, TEETH, condyles, jaws, nnunet_folder, save, scan_of

from gnathion.core.errors import LabelError
from gnathion.datasets import open_dataset
from gnathion.datasets.names import patients_of


def only_case(folder, **options):
    (case,) = open_dataset(folder, **options)
    return case.load()


def test_toothfairy2_in_metaimage_files(tmp_path):
    source = jaws(extra=[(9, (0, 0, 0), 1)])
    nnunet_folder(tmp_path, {"ToothFairy2F_001": source})
    for path in list(tmp_path.glob("*/*.nii.gz")):
        SimpleITK.WriteImage(SimpleITK.ReadImage(path), str(path).replace(".nii.gz", ".mha"))
        path.unlink()
    case = only_case(tmp_path)
    assert set(case.label_maps) == {"teeth", "bone"}
    assert case.numbered and not case.unlabelled
    assert np.array_equal(case.label_maps["teeth"].data, source.data * (source.data > 10))
    assert np.array_equal(case.label_maps["bone"].data, source.data * (source.data < 3))
    assert np.array_equal(case.ignore.data, source.data == 9)
    assert np.array_equal(case.scan.data, scan_of(source).data)


def test_a_toothfairy3_tooth_includes_its_pulp_and_the_mandible_its_canals(tmp_path):
    source = jaws(pulp=True, extra=[(103, (0, 0, -24), 1), (3, (9, 0, -24), 1)])
    maps = only_case(nnunet_folder(tmp_path, {"a": source}, names=None)).label_maps
    assert np.array_equal(maps["teeth"].data == 36, np.isin(source.data, (36, 136)))
    assert np.array_equal(maps["pulp"].data == 36, source.data == 136)
    assert np.array_equal(maps["bone"].data == 1, jaws().data == 1)


@pytest.mark.parametrize("version", [1, 2])
def test_the_names_in_dataset_json_decide_over_the_values(tmp_path, version):
    names = {"background": 0, "Lower Left First Molar": 11, "Upper Jawbone": 1}
    source = jaws([11], bone=[1])
    listed = names if version == 2 else {str(value): name for name, value in names.items()}
    maps = only_case(nnunet_folder(tmp_path, {"a": source}, listed)).label_maps
    assert np.array_equal(maps["teeth"].data == 36, source.data == 11)
    assert np.array_equal(maps["bone"].data == 2, source.data == 1)


@pytest.mark.parametrize(
    ("source", "expected"),
    [
        (jaws([36, 46], bone=[1]), {"upper teeth", "skull"}),
        (jaws([36, 46]), set()),  # a labelled upper jaw without teeth is toothless
    ],
)
def test_what_a_case_leaves_unlabelled(tmp_path, source, expected):
    assert only_case(nnunet_folder(tmp_path, {"a": source})).unlabelled == expected


def test_images_and_masks_of_which_only_some_are_labelled(tmp_path):
    for name in "abc":
        save(scan_of(jaws()), tmp_path / "Images" / f"{name}.nii.gz")
    save(jaws(bone=()), tmp_path / "Masks" / "b_Mask.nii.gz")
    (tmp_path / "Masks" / "._b_Mask.nii.gz").write_text("left by a Mac")
    (case,) = open_dataset(tmp_path)
    assert (case.name, case.scan_path.name) == ("b", "b.nii.gz")
    assert set(case.load().label_maps) == {"teeth"}


def test_an_ambiguous_scheme_is_asked_for(tmp_path):
    source = jaws(bone=())
    counted = source.with_data(np.searchsorted((0, *TEETH), source.data).astype(np.uint8))
    nnunet_folder(tmp_path, {"a": counted}, names=None)
    with pytest.raises(LabelError, match=r"1, 2, 3.*--scheme: toothfairy2, toothfairy3, instances"):
        open_dataset(tmp_path)
    case = only_case(tmp_path, scheme="instances")
    assert not case.numbered
    assert np.array_equal(case.label_maps["teeth"].data, counted.data)


def test_large_instance_ids_stay_apart(tmp_path):
    source = jaws([11, 21], bone=())
    nnunet_folder(tmp_path, {"a": source.with_data(source.data.astype(np.uint16) * 256)}, names=None)
    teeth = only_case(tmp_path, scheme="instances").label_maps["teeth"].data
    assert np.array_equal(teeth, (source.data == 11) + 2 * (source.data == 21))


def test_an_unknown_name_is_not_guessed(tmp_path):
    nnunet_folder(tmp_path, {"a": jaws([], bone=[1])}, {"background": 0, "lesion": 1})
    with pytest.raises(LabelError, match=r"'lesion' is not a name.*--scheme"):
        open_dataset(tmp_path)


@pytest.mark.parametrize(
    ("x_mm", "width_mm", "sided", "values"),
    [
        ((-50, 50), 150, True, {1, 2, 3, 4}),
        ((50,), 150, True, {3, 4}),
        ((-50,), 150, True, {1, 2}),
        ((30,), 80, False, {1, 2}),  # a small field says nothing of the side
    ],
)
def test_cortex_and_marrow_get_their_side_where_it_can_be_known(tmp_path, x_mm, width_mm, sided, values):
    source = condyles(x_mm, cortex=2, marrow=1, width_mm=width_mm)
    case = only_case(nnunet_folder(tmp_path, {"a": source}, {"Marrow bone": 1, "cortical bone": 2}))
    ours = case.label_maps["condyles"]
    assert case.sided == sided
    assert set(np.unique(ours.data)) - {0} == values
    assert np.array_equal(np.isin(ours.data, (1, 3)), source.data == 2)
    assert (ours.grid.to_world(np.argwhere(ours.data > 2))[:, 0] > 0).all()


def test_a_folder_for_each_case(tmp_path):
    teeth = jaws([36], bone=())
    for name in ("case_0000", "case_0001"):
        save(scan_of(teeth), tmp_path / name / "scan.nii.gz")
        save(teeth, tmp_path / name / "teeth.nii.gz")
        save(jaws([], bone=[1]), tmp_path / name / "bone.nii.gz")
    first, second = open_dataset(tmp_path)
    assert first.patient != second.patient
    assert set(first.load().label_maps) == {"teeth", "bone"}
    assert not first.load().unlabelled


def test_visits_and_sides_of_one_patient(tmp_path):
    names = ["1007_20180116", "1007_2019-03-02", "1008_20180116", "p1_left", "p1_R", "x_001", "x_002"]
    nnunet_folder(tmp_path, dict.fromkeys(names, jaws()), NAMES)
    assert [c.patient for c in open_dataset(tmp_path)] == ["1007", "1007", "1008", "p1", "p1", *names[5:]]

    (tmp_path / "patients.csv").write_text("Case;Patient\n" + "".join(f"{n};same\n" for n in names[1:]))
    with pytest.raises(LabelError, match="no patient for 1007_20180116"):
        open_dataset(tmp_path)
    (tmp_path / "patients.csv").write_text("Case;Patient\n" + "".join(f"{n};same\n" for n in names))
    assert {case.patient for case in open_dataset(tmp_path)} == {"same"}


def test_a_patient_is_one_however_typed_and_a_case_has_one_patient(tmp_path):
    typed = {"a": "Zoë 1", "b": "zoe\u0308  1", "c": "007", "d": "7", "e": "70"}
    rows = "case,patient\n" + "".join(f"{case},{patient}\n" for case, patient in typed.items())
    (tmp_path / "patients.csv").write_text(rows + "a,ZOË 1\n", encoding="utf-8")
    assert list(patients_of(list(typed), tmp_path).values()) == ["Zoë 1", "Zoë 1", "007", "007", "70"]
    (tmp_path / "patients.csv").write_text(rows + "c,8\n", encoding="utf-8")
    with pytest.raises(LabelError, match="line 7: c is both 007 and 8"):
        patients_of(list(typed), tmp_path)


def test_folders_that_are_no_data_set(tmp_path):
    with pytest.raises(LabelError, match="no such file"):
        open_dataset(tmp_path / "absent")
    with pytest.raises(LabelError, match="no label maps"):
        open_dataset(tmp_path)
    save(jaws(), tmp_path / "labels" / "a.nii.gz")
    with pytest.raises(LabelError, match="no scan goes with"):
        open_dataset(tmp_path)
    with pytest.raises(LabelError, match="no label scheme is called 'fairy'"):
        open_dataset(tmp_path, scheme="fairy")
