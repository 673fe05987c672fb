"""How well predicted labels match true ones."""

from gnathion.evaluate.files import Evaluation, evaluate_files
from gnathion.evaluate.matching import Detection
from gnathion.evaluate.scores import METRICS, CaseScores, Score, score_case
from gnathion.evaluate.summary import Estimate, estimate, summarise

__all__ = [
    "METRICS",
    "CaseScores",
    "Detection",
    "Estimate",
    "Evaluation",
    "Score",
    "estimate",
    "evaluate_files",
    "score_case",
    "summarise",
]
