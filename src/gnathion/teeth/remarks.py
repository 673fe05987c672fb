"""The findings about the teeth."""

from gnathion.core.findings import Finding
from gnathion.core.labels import LOWER_ARCH, UNNUMBERED_TEETH, UPPER_ARCH
from gnathion.core.tooth import Tooth
from gnathion.teeth.detect import Candidate

SURE = 0.9
MIXED_FROM = 3  # unnumbered teeth


def remarks_on(teeth: dict[int, Tooth]) -> list[Finding]:
    if not teeth:
        return [Finding("no_teeth", "No tooth was found: the jaws are toothless or lie outside the scan.")]
    findings = [finding for tooth in teeth.values() for finding in _on_tooth(tooth)]
    if absent := [str(fdi) for fdi in sorted(UPPER_ARCH + LOWER_ARCH) if fdi not in teeth]:
        findings.insert(
            0, Finding("teeth_absent", f"Not found, so absent or outside the scan: {', '.join(absent)}.")
        )
    if sum(fdi in UNNUMBERED_TEETH for fdi in teeth) >= MIXED_FROM:
        text = "Several teeth fit no place, as in a child's mouth, where numbers are less sure. Check all."
        findings.append(Finding("many_unnumbered", text, "warning"))
    return findings


def _on_tooth(tooth: Tooth) -> list[Finding]:
    findings, fdi = [], tooth.fdi
    if fdi in UNNUMBERED_TEETH:
        text = f"Tooth {fdi} has no number: it may be a milk tooth, an extra tooth, a fragment or no tooth."
        findings.append(Finding("tooth_unnumbered", text, "warning", fdi))
    elif tooth.confidence is not None and tooth.confidence < SURE:
        text = f"The number of tooth {fdi} is uncertain (confidence {tooth.confidence:.0%}). Check it."
        findings.append(Finding("low_confidence", text, "warning", fdi))
    if tooth.cut_by_field:
        text = f"Tooth {fdi} is cut by the field of view, so its length, volumes and roots are withheld."
        findings.append(Finding("tooth_cut", text, fdi=fdi))
    return findings


def doubt_of(fdi: int) -> Finding:
    text = f"The outline of tooth {fdi} is doubtful: it may be too small or too large, or no tooth. Check it."
    return Finding("tooth_doubtful", text, "warning", fdi)


def rejection_of(candidate: Candidate) -> Finding:
    jaw, side = "upper" if candidate.upper > 0.5 else "lower", "left" if candidate.left > 0.5 else "right"
    text = (
        f"Something in the {jaw} {side} jaw resembles a tooth but was left out. It may be an implant, a "
        "pontic or a socket, or else a milk tooth or a tooth germ. Check it."
    )
    return Finding("tooth_rejected", text, "warning")
