"""`gnathion demo`: the whole analysis, on a scan that comes with the package."""

from pathlib import Path

from gnathion.cli import options
from gnathion.cli.running import run


def demo(out: options.Out = Path("gnathion-demo"), overwrite: options.Overwrite = False) -> None:
    """Analyse a simulated scan that comes with the package."""
    from gnathion.demo import demo_scan
    from gnathion.pipeline import analyze

    run(
        demo_scan,
        lambda scan, progress: analyze(scan, label="Demo", progress=progress),
        out,
        overwrite=overwrite,
        export="",
    )
