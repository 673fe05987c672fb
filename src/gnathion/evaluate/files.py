"""Scoring label files, or folders of them."""

from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import cached_property
from pathlib import Path

import numpy as np

from gnathion.core.errors import GnathionError, LabelError
from gnathion.datasets.labels import REGIONS, LabelFiles, Labels
from gnathion.datasets.layouts import find_labels
from gnathion.datasets.names import case_name, partner, patients_of, some
from gnathion.datasets.schemes import DENTITION
from gnathion.evaluate.scores import CaseScores, common_maps, score_case
from gnathion.evaluate.summary import Estimate, summarise


@dataclass(frozen=True, eq=False)
class Evaluation:
    cases: dict[str, CaseScores]
    patients: dict[str, str]  # by case
    failures: dict[str, str]  # why a case could not be scored
    notes: list[str]  # what a reader of the figures should know

    @cached_property
    def summary(self) -> dict[str, dict[str, Estimate]]:
        return summarise(self.cases, self.patients)

    def save(self, out: str | Path, *, overwrite: bool = False) -> None:
        """Write the tables, evaluation.json and the plots."""
        from gnathion.evaluate.saving import save_evaluation

        save_evaluation(self, Path(out), overwrite=overwrite)


def evaluate_files(
    predicted: str | Path,
    truth: str | Path,
    *,
    predicted_scheme: str | None = None,
    truth_scheme: str | None = None,
    truth_orientation: str | None = None,
    skip_unlabelled: bool = False,
    skip_unpredicted: bool = False,
    resample: bool = False,
    progress: Callable[[int, int], None] = lambda done, total: None,
) -> Evaluation:
    """Score a label file, a result folder, or a folder of either, against the same of true labels."""
    guesses = find_labels(predicted, scheme=predicted_scheme, option="--predicted-scheme")
    truths = find_labels(truth, scheme=truth_scheme, orientation=truth_orientation, option="--truth-scheme")
    pairs = _pair(guesses, truths, by_name=not (_is_one_case(predicted, guesses) and len(truths) == 1))
    if not any(guess for guess, _ in pairs):
        raise LabelError(
            f"{predicted}: no case has the name of one in {truth}, as {guesses[0].name!r} and "
            f"{truths[0].name!r} show. Give a prediction the name of its truth."
        )
    skip_unpredicted |= _is_one_case(predicted, guesses)
    notes = _pairing_notes(pairs, guesses, skip_unpredicted=skip_unpredicted)
    pairs = [(guess, true) for guess, true in pairs if guess or not skip_unpredicted]
    patients = patients_of([true.name for _, true in pairs], Path(truth))
    cases, failures, doubtful = {}, {}, Counter[str]()
    for done, (guess, true) in enumerate(pairs):
        progress(done, len(pairs))
        try:
            guessed, labels = _load(guess, true, guesses[0])
            cases[true.name] = score_case(guessed, labels, skip_unlabelled=skip_unlabelled, resample=resample)
        except GnathionError as error:
            failures[true.name] = str(error)
        else:
            doubtful.update(labels.unlabelled if skip_unlabelled else _false_in(labels, cases[true.name]))
    if not cases:
        raise LabelError("{}: {}".format(*next(iter(failures.items()))))
    return Evaluation(cases, patients, failures, notes + _unlabelled_notes(doubtful, skipped=skip_unlabelled))


Pairs = list[tuple[LabelFiles | None, LabelFiles]]


def _is_one_case(path: str | Path, found: list[LabelFiles]) -> bool:
    """Whether the path is itself a label file or a result folder, and not a folder of cases."""
    file = found[0].files[0][0]
    return Path(path) == file or (found[0].complete and Path(path) == file.parent)


def _pair(guesses: list[LabelFiles], truths: list[LabelFiles], *, by_name: bool) -> Pairs:
    if not by_name:
        return [(guesses[0], truths[0])]
    named = {case_name(Path(guess.name)): guess for guess in guesses} | {
        guess.name: guess for guess in guesses
    }
    return [(named.get(partner(true.name, named) or ""), true) for true in truths]


def _load(guess: LabelFiles | None, true: LabelFiles, typical: LabelFiles) -> tuple[Labels, Labels]:
    """Only the files that can be compared are read. An absent prediction is an empty `typical` one."""
    wanted = set(common_maps((guess or typical).maps, true.maps))
    wanted |= {"teeth"} if DENTITION in wanted else set()

    def load(files: LabelFiles) -> Labels:
        return replace(files, files=tuple(file for file in files.files if file[1].maps & wanted)).load()

    labels = load(true)
    if guess:
        return load(guess), labels
    some = next(iter(labels.label_maps.values()))
    empty = some.with_data(np.zeros_like(some.data))
    numbered = all(scheme.numbered for _, scheme in typical.files)
    return Labels(label_maps=dict.fromkeys(typical.maps & wanted, empty), numbered=numbered), labels


def _false_in(truth: Labels, case: CaseScores) -> set[str]:
    """The truth's unlabelled regions in which something was predicted."""
    homes = {"tooth": "teeth", "mandible": "bone", "skull": "bone", "cortex": "condyles", "pulp": "pulp"}
    false = {(homes.get(one.tissue), one.predicted_value) for one in case.scores if one.status == "false"}
    return {
        region
        for region in truth.unlabelled
        if any((REGIONS[region][0], value) in false for value in REGIONS[region][1])
    }


def _pairing_notes(pairs: Pairs, guesses: list[LabelFiles], *, skip_unpredicted: bool) -> list[str]:
    notes = []
    if absent := [true.name for guess, true in pairs if guess is None]:
        effect = (
            "were left out" if skip_unpredicted else "count as missed; --skip-unpredicted leaves them out"
        )
        notes.append(f"Cases without a prediction ({some(absent)}) {effect}.")
    paired = {guess.name for guess, _ in pairs if guess}
    if spare := [guess.name for guess in guesses if guess.name not in paired]:
        notes.append(f"Predictions without a truth ({some(spare)}) were left out.")
    offered = set().union(*(guess.maps for guess in guesses))
    if (
        lacking := set().union(*(true.maps for _, true in pairs))
        - offered
        - {DENTITION if "teeth" in offered else ""}
    ):
        notes.append(f"Not scored, since no prediction has them: {some(sorted(lacking))}.")
    return notes


def _unlabelled_notes(counts: Counter[str], *, skipped: bool) -> list[str]:
    effect = "was left out" if skipped else "counts as false; --skip-unlabelled leaves it out"
    regions = ", ".join(f"{region} ({count} of the cases)" for region, count in sorted(counts.items()))
    return [f"The truth labels no {regions}. What was predicted there {effect}."] if counts else []
