"""What `analyze`, `demo` and `measure` share: checks first, progress meanwhile, and a summary last."""

import sys
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import TYPE_CHECKING

import typer

if TYPE_CHECKING:
    from gnathion.analysis import Analysis
    from gnathion.core.results import Scan

Progress = Callable[[str], object]


def run(
    read: Callable[[], Scan],
    work: Callable[[Scan, Progress], Analysis],
    out: Path,
    *,
    overwrite: bool,
    export: str,
    inputs: Iterable[Path] = (),
) -> None:
    from gnathion.write.exports import check_exports
    from gnathion.write.folder import check_kept, check_writable

    check_kept(out, inputs)
    check_writable(out, overwrite=overwrite)
    with _progress() as progress:
        progress("Reading the scan")
        scan = read()
        exports = check_exports(export, scan)
        analysis = work(scan, progress)
        progress("Writing the result")
        analysis.save(out, overwrite=overwrite, export=exports)
    typer.echo("\n".join(_summary(analysis)))
    typer.echo(f"Wrote {typer.format_filename(out / 'report.html')}")


@contextmanager
def _progress() -> Iterator[Progress]:
    if not sys.stderr.isatty():
        yield lambda step: None
        return
    from rich.console import Console

    with Console(stderr=True).status("") as status:
        yield status.update


def _summary(analysis: Analysis) -> Iterator[str]:
    if analysis.scan.simulated:
        yield "This scan is simulated. It shows no real person."
    if analysis.teeth:
        yield f"Teeth: {len(analysis.teeth)} ({' '.join(map(str, sorted(analysis.teeth)))})"
    for side, condyle in analysis.condyles.items():
        median, share = condyle.thickness.median_mm, condyle.thickness.measured_fraction
        text = "withheld" if median is None else f"{median:.2f} mm (median over {share:.0%} of the head)"
        yield f"{side.capitalize()} condyle: cortical thickness {text}"
    for finding in sorted(analysis.findings, key=lambda finding: finding.level):
        yield f"{finding.level}: {finding.message}"
