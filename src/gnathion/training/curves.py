"""Learning curves, as a table, a plot and a line of progress."""

from pathlib import Path

from gnathion.training.history import Row
from gnathion.write.tables import write_csv


def progress_line(stage: str, done: float, row: Row) -> str:
    line = f"{stage} {done:4.0%}  step {row['step']}  {row['minutes']:.1f} min"
    if "loss" in row:
        parts = (f"{name.removeprefix('loss_')} {row[name]:.3f}" for name in row if name.startswith("loss_"))
        line += f"  loss {row['loss']:.3f} ({', '.join(parts)})"
    if "validation_loss" in row:
        line += f"  validation loss {row['validation_loss']:.3f}, IoU {row['validation_iou']:.3f}"
    return line


def write_curves(stem: Path, title: str, rows: list[Row]) -> None:
    """Write `stem`.csv and `stem`.png."""
    from matplotlib.figure import Figure

    columns = list(dict.fromkeys(name for row in rows for name in row))
    write_csv(stem.with_suffix(".csv"), columns, rows)
    panels = {
        "Loss": [name for name in columns if name in ("loss", "validation_loss")],
        "Parts of the training loss": [name for name in columns if name.startswith("loss_")],
        "IoU": [name for name in columns if name == "validation_iou"],
    }
    panels = {label: names for label, names in panels.items() if names}
    figure = Figure((4.5 * len(panels), 3.6), dpi=110)
    figure.subplots_adjust(0.08, 0.14, 0.98, 0.82, 0.25)
    figure.suptitle(title)
    for axes, (label, names) in zip(
        figure.subplots(1, len(panels), squeeze=False)[0], panels.items(), strict=True
    ):
        for name in names:
            steps, values = zip(*((row["step"], row[name]) for row in rows if name in row), strict=True)
            axes.plot(steps, values, ".-", label=name.removeprefix("loss_").replace("_", " "))
        axes.set(title=label, xlabel="Step", ylim=(0, None))
        axes.legend(fontsize="small")
    figure.savefig(stem.with_suffix(".png"))
