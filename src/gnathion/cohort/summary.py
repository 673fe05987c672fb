"""An analysis as one row of scans.csv."""

from gnathion.core.labels import SIDES
from gnathion.core.results import Results
from gnathion.write.tables import Row


def summary_of(results: Results) -> Row:
    """A count is None where that part was not analysed."""
    condyles = results.condyles
    return {
        "teeth": len(results.teeth) if "teeth" in results.label_maps else None,
        "condyles": len(condyles) if "condyles" in results.label_maps else None,
        **{
            f"{side}_thickness_median_mm": condyles[side].thickness.median_mm if side in condyles else None
            for side in SIDES
        },
        "findings": " ".join(dict.fromkeys(finding.code for finding in results.findings)),
        "label": results.label,
        "format": results.scan.format,
        "manufacturer": results.scan.manufacturer,
        **{f"voxel_{axis}_mm": step for axis, step in zip("xyz", results.scan.spacing_mm, strict=True)},
        "simulated": results.scan.simulated,
        "model": results.model.name if results.model else None,
    }


SUMMARY_COLUMNS = (
    "teeth",
    "condyles",
    *(f"{side}_thickness_median_mm" for side in SIDES),
    "findings",
    "label",
    "format",
    "manufacturer",
    *(f"voxel_{axis}_mm" for axis in "xyz"),
    "simulated",
    "model",
)
