"""Means over cases, with confidence intervals."""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import dataclass

import numpy as np
from scipy.special import stdtrit

from gnathion.evaluate.scores import METRICS, TISSUES, CaseScores, Score, mean_of

DETECTION_METRICS = ("detection_f1", "numbering_f1")


@dataclass(frozen=True)
class Estimate:
    """A mean with its 95% confidence interval. One value alone has no spread and no interval."""

    mean: float
    sd: float | None
    low: float | None
    high: float | None
    count: int


def estimate(values: Iterable[float], *, most: float = np.inf) -> Estimate:
    """Student's t interval of one or more independent values, kept between 0 and `most`."""
    sample = np.fromiter(values, float)
    mean, count = float(sample.mean()), len(sample)
    if count == 1:
        return Estimate(mean, None, None, None, count)
    sd = float(sample.std(ddof=1))
    half = float(stdtrit(count - 1, 0.975) * sd / np.sqrt(count))
    return Estimate(mean, sd, max(mean - half, 0.0), min(mean + half, most), count)


def case_means(case: CaseScores) -> dict[str, dict[str, float]]:
    """Each metric that the case has, overall, for each tissue, and for each structure of a tissue."""
    groups: dict[str, list[Score]] = {name: case.of(name) for name in ("overall", *TISSUES)}
    groups |= {score.structure: [score] for score in case.scores if score.structure != score.tissue}
    means = {name: {metric: mean_of(group, metric) for metric in METRICS} for name, group in groups.items()}
    if case.detection:
        means["tooth"] |= {metric: getattr(case.detection, metric) for metric in DETECTION_METRICS}
    return {
        name: {k: v for k, v in row.items() if v is not None} for name, row in means.items() if groups[name]
    }


def summarise(
    cases: Mapping[str, CaseScores], patients: Mapping[str, str] | None = None
) -> dict[str, dict[str, Estimate]]:
    """`summary[group][metric]`, for the groups of `case_means`.

    Teeth of one scan and scans of one patient are not independent, so each patient gives one value.
    Without `patients`, each case is a patient.
    """
    values: dict[str, dict[str, dict[str, list[float]]]] = defaultdict(lambda: defaultdict(dict))
    for name, case in cases.items():
        for group, means in case_means(case).items():
            for metric, mean in means.items():
                values[group][metric].setdefault(patients[name] if patients else name, []).append(mean)
    tissues = [group for group in ("overall", *TISSUES) if group in values]
    return {
        group: {
            metric: estimate(
                map(np.mean, by_patient.values()), most=np.inf if metric.endswith("_mm") else 1.0
            )
            for metric, by_patient in values[group].items()
        }
        for group in [*tissues, *sorted(values.keys() - tissues)]
    }
