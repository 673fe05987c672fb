import pytest

from gnathion.core.errors import LabelError
from gnathion.datasets import LabelledCase, k_fold_splits, monte_carlo_splits, split_by_patient


def cases_of(patient_count):
    return [
        LabelledCase(f"{patient}-{visit}", str(patient), None, None)
        for patient in range(patient_count)
        for visit in range(1 + patient % 3)
    ]


def patients(split):
    return [{case.patient for case in part} for part in (split.train, split.validation, split.test)]


@pytest.mark.parametrize(("count", "sizes"), [(25, [18, 5, 2]), (50, [36, 10, 4]), (3, [1, 1, 1])])
def test_patients_are_shared_out_whole(count, sizes):
    cases = cases_of(count)
    for split in monte_carlo_splits(cases, repeats=5):
        assert [len(part) for part in patients(split)] == sizes
        assert sorted(split.train + split.validation + split.test, key=cases.index) == cases


def test_splits_follow_the_seed_alone():
    cases = cases_of(25)
    splits = monte_carlo_splits(cases, seed=3)
    assert len({frozenset(patients(split)[0]) for split in splits}) == 50
    assert monte_carlo_splits(cases, repeats=4, seed=3) == splits[:4]
    assert patients(split_by_patient(cases[::-1], seed=3)) == patients(splits[0])
    assert split_by_patient(cases, seed=4) != splits[0]


def test_k_fold_tests_everyone_once():
    splits = [patients(split) for split in k_fold_splits(cases_of(11), folds=4)]
    assert sorted(int(patient) for _, _, test in splits for patient in test) == list(range(11))
    assert all(all(parts) and sum(map(len, parts)) == len(set.union(*parts)) == 11 for parts in splits)


def test_too_few_patients():
    assert not split_by_patient(cases_of(2), ratio=(4, 1, 0)).test
    with pytest.raises(LabelError, match="2 patients"):
        split_by_patient(cases_of(2))
    with pytest.raises(LabelError, match="5 folds"):
        k_fold_splits(cases_of(4))
