"""A measured tooth."""

from dataclasses import dataclass, field

from gnathion.core import labels
from gnathion.core.mesh import Mesh

Point = tuple[float, float, float]


@dataclass(frozen=True, eq=False)
class Tooth:
    """Points are LPS mm. A measurement is None where it cannot be known, and a finding says why."""

    fdi: int  # 91–110 when the tooth could not be numbered
    confidence: float | None  # in the number, 0 to 1; None for the user's own labels
    cut_by_field: bool
    centroid_mm: Point
    long_axis: Point  # unit vector from the roots to the crown
    volume_mm3: float | None
    pulp_volume_mm3: float | None
    length_mm: float | None
    root_count: int | None
    apices_mm: tuple[Point, ...]
    mesh: Mesh = field(repr=False)

    @property
    def name(self) -> str:
        return labels.tooth_name(self.fdi)

    @property
    def upper(self) -> bool:
        """By its number, or for an unnumbered tooth by where its crown points."""
        return self.long_axis[2] < 0 if self.fdi in labels.UNNUMBERED_TEETH else labels.is_upper(self.fdi)

    @property
    def universal(self) -> str | None:
        return labels.universal_name(self.fdi)

    @property
    def palmer(self) -> str | None:
        return labels.palmer_name(self.fdi)
