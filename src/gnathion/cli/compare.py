"""`gnathion compare`: change of the condyles between two visits."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from gnathion.cli.options import Out, Overwrite
from gnathion.core.errors import OutputError

if TYPE_CHECKING:
    from gnathion.core.change import ChangeMap


def compare(
    before: Annotated[Path, typer.Argument(metavar="BEFORE_OUT", help="The first visit's result folder.")],
    after: Annotated[Path, typer.Argument(metavar="AFTER_OUT", help="The second visit's result folder.")],
    out: Out,
    overwrite: Overwrite = False,
) -> None:
    """Map the condyles' change between two analysed visits."""
    from gnathion.analysis import load
    from gnathion.compare import visits
    from gnathion.compare.saving import save_comparison
    from gnathion.write.folder import check_writable

    if out.resolve() in (before.resolve(), after.resolve()):
        raise OutputError(f"{out}: this is one of the visits. Write the comparison to another folder.")
    check_writable(out, overwrite=overwrite)
    try:
        comparison = visits.compare(load(before), load(after))
    except visits.ComparisonError as error:
        raise visits.ComparisonError(f"{before} and {after}: {error}") from error
    save_comparison(comparison, out, overwrite=overwrite)
    for side, change in comparison.condyles.items():
        typer.echo(f"{side.capitalize()} condyle, matched on the {change.registration.region}")
        typer.echo(f"  surface:   {_in_words(change.surface)}\n  thickness: {_in_words(change.thickness)}")
    for finding in comparison.findings:
        typer.echo(f"{finding.level}: {finding.message}", err=True)
    typer.echo(f"Wrote {typer.format_filename(out / 'report.html')}")


def _in_words(change: ChangeMap) -> str:
    if change.detectable_mm is None:
        return "not compared"
    kinds = (
        ("loss", change.deepest_loss_mm, change.loss_area_mm2),
        ("gain", change.highest_gain_mm, change.gain_area_mm2),
    )
    found = [f"{kind} of up to {abs(mm):.2f} mm over {area:.0f} mm²" for kind, mm, area in kinds if mm]
    limit = (
        f"{change.detectable_mm:.2f} mm is detectable; {change.compared_fraction:.0%} of the head compared"
    )
    return f"{', '.join(found) or 'no change detected'} ({limit})"
