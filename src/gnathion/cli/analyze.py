"""`gnathion analyze`: from a scan to a result folder."""

from typing import TYPE_CHECKING

from gnathion.cli import options
from gnathion.cli.running import Progress, run
from gnathion.core.errors import ScanError

if TYPE_CHECKING:
    from gnathion.analysis import Analysis
    from gnathion.core.results import Scan


def analyze(
    scan: options.ScanPath,
    out: options.Out,
    only: options.Only = None,
    model: options.Model = None,
    device: options.Device = "cpu",
    export: options.Export = "",
    thickness_method: options.Method = "fit",
    label: options.Label = None,
    series: options.Series = None,
    spacing: options.Spacing = None,
    orientation: options.Orientation = None,
    overwrite: options.Overwrite = False,
) -> None:
    """Number and measure the teeth, and map the condyles' cortex."""
    from gnathion.read import read_scan

    def work(source: Scan, progress: Progress) -> Analysis:
        from gnathion import pipeline

        try:
            return pipeline.analyze(
                source,
                only=only,
                model=model,
                device=device,
                thickness_method=thickness_method,
                label=label,
                progress=progress,
            )
        except ScanError as error:
            raise ScanError(f"{scan}: {error}") from None

    run(
        lambda: read_scan(scan, series=series, spacing=spacing, orientation=orientation),
        work,
        out,
        overwrite=overwrite,
        export=export,
        inputs=[scan],
    )
