"""From what a header says and what the user gives to an affine. Nothing is guessed."""

from dataclasses import dataclass, field, replace
from itertools import permutations

import numpy as np
from numpy.typing import ArrayLike

from gnathion.core.findings import Finding
from gnathion.core.grid import affine_of
from gnathion.read.faults import Fault

LETTERS = "LPSRAI"  # towards +x, +y, +z, then −x, −y, −z
RAS_TO_LPS = np.diag([-1.0, -1.0, 1.0])
MIN_CELL_VOLUME = 0.5  # of three unit axes; a gantry tilt of 30° leaves 0.87
VOXEL_RANGE_MM = (0.01, 10.0)
MAX_WIDTH_MM, MAX_LENGTH_MM = 750.0, 2200.0  # the bore and the table of a CT


@dataclass(frozen=True, eq=False)
class Geometry:
    """A volume's place as far as it is known, in LPS mm. What is unknown is None."""

    spacing_mm: np.ndarray | None = None
    directions: np.ndarray | None = None  # the unit vectors of the three axes, as columns
    origin_mm: np.ndarray = field(default_factory=lambda: np.zeros(3))
    doubt: str = "the header gives no orientation"  # why `directions` is None
    assumed: bool = False  # the slices' direction is a convention, not a statement of the header

    @classmethod
    def of_spacing(cls, spacing_mm: ArrayLike) -> Geometry:
        spacing = np.abs(np.asarray(spacing_mm, dtype=float))
        return cls(spacing if _are_lengths(spacing) else None)

    @classmethod
    def of_axes(cls, axes_mm: np.ndarray, origin_mm: ArrayLike) -> Geometry:
        """From the step along each axis, as columns, and the first voxel's centre."""
        spacing = cls.of_spacing(np.linalg.norm(axes_mm, axis=0)).spacing_mm
        origin = np.asarray(origin_mm, dtype=float).reshape(3)
        if spacing is None or not np.isfinite(origin).all():
            return cls(spacing, doubt="the header's matrix is not valid")
        if abs(np.linalg.det(axes_mm / spacing)) < MIN_CELL_VOLUME:
            return cls(spacing, doubt="the header's axes lie almost in one plane")
        return cls(spacing, axes_mm / spacing, origin)

    @property
    def orientation(self) -> str | None:
        """The letters that the three axes point most nearly towards, such as LPI."""
        if self.directions is None:
            return None
        axes = self.directions
        nearest = max(permutations(range(3)), key=lambda order: np.abs(axes[order, range(3)]).sum())
        return "".join(LETTERS[world + 3 * int(axes[world, a] < 0)] for a, world in enumerate(nearest))

    def overridden(self, spacing_mm: ArrayLike | None, orientation: str | None) -> Geometry:
        """With the user's values in place of the header's. A tilt or an oblique angle is kept."""
        geometry = self
        if spacing_mm is not None:
            spacing = np.asarray(spacing_mm, dtype=float)
            if not _are_lengths(spacing):
                raise Fault(f"--spacing takes three positive lengths in mm, not {spacing.tolist()}.")
            geometry = replace(geometry, spacing_mm=spacing)
        if orientation is not None:
            directions = _directions(orientation)
            if self.directions is not None and self.orientation is not None:
                directions = directions @ _directions(self.orientation).T @ self.directions
            geometry = replace(geometry, directions=directions, assumed=False)
        return geometry

    def affine(self) -> np.ndarray:
        """The affine from indices to LPS mm, or a refusal that asks for what is missing."""
        if self.spacing_mm is not None and self.directions is not None:
            return affine_of(self.directions * self.spacing_mm, self.origin_mm)
        reasons, options = [], []
        if self.spacing_mm is None:
            reasons.append("the voxel size is not recorded")
            options.append("--spacing X Y Z (in mm)")
        if self.directions is None:
            reasons.append(f"{self.doubt}, so left cannot be told from right")
            options.append("--orientation (where column, row and slice numbers grow towards, such as LPI)")
        raise Fault(f"{' and '.join(reasons)}. Give {' and '.join(options)}.")


def check_size(shape: tuple[int, ...], spacing_mm: np.ndarray) -> None:
    """Refuse a size that no scan of a head has, as when metres or micrometres were written as mm."""
    extent_mm = spacing_mm * shape
    _, width_mm, length_mm = sorted(extent_mm)
    fine = VOXEL_RANGE_MM[0] <= spacing_mm.min() and spacing_mm.max() <= VOXEL_RANGE_MM[1]
    if not fine or width_mm > MAX_WIDTH_MM or length_mm > MAX_LENGTH_MM:
        raise Fault(
            f"voxels of {format_mm(spacing_mm)} make the scan {format_mm(extent_mm)}, which is implausible "
            "for a head. Give the true voxel size with --spacing X Y Z (in mm)."
        )


def geometry_findings(header: Geometry, used: Geometry) -> list[Finding]:
    """Say where the geometry is the user's word, and where a header looks like a program's defaults."""
    findings = []
    if used.spacing_mm is not None and used.spacing_mm is not header.spacing_mm:
        said = "" if header.spacing_mm is None else f" The header says {format_mm(header.spacing_mm)}."
        message = f"Every length rests on the voxel size that was given, {format_mm(used.spacing_mm)}."
        findings.append(Finding("spacing_given", message + said))
    elif np.all(header.spacing_mm == 1) and not header.origin_mm.any():
        message = (
            "The header gives 1 mm voxels at the origin, which programs also write when the geometry was "
            "lost. If so, give --spacing and --orientation."
        )
        findings.append(Finding("default_geometry", message, "warning"))
    if used.assumed:
        message = (
            "The file places only its first slice; the others were stacked along its normal. If the head "
            "appears upside down, the scan is mirrored: give --orientation."
        )
        findings.append(Finding("slice_direction_assumed", message, "warning"))
    if used.orientation != header.orientation:
        message = f"Left and right rest on the orientation that was given, {used.orientation}."
        if header.orientation is None:
            findings.append(Finding("orientation_given", message))
        else:
            message += f" The header says {header.orientation}."
            findings.append(Finding("orientation_given", message, "warning"))
    return findings


def format_mm(lengths_mm: ArrayLike) -> str:
    return "×".join(f"{length:.4g}" for length in np.asarray(lengths_mm)) + " mm"


def _are_lengths(values: np.ndarray) -> bool:
    return values.shape == (3,) and bool((np.isfinite(values) & (values > 0)).all())


def _directions(orientation: str) -> np.ndarray:
    places = [LETTERS.find(letter) for letter in orientation.upper()]
    if -1 in places or sorted(place % 3 for place in places) != [0, 1, 2]:
        raise Fault(
            f"'{orientation}' is no orientation. --orientation takes one letter each of L/R, P/A and S/I, "
            "such as LPI."
        )
    return np.hstack([np.eye(3), -np.eye(3)])[:, places]
