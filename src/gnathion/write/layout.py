"""Which file of a result folder holds what. Saving and loading both go by these names."""

from dataclasses import fields

from gnathion.core.condyle import Thickness

DOCUMENT = "results.json"
MANDIBLE_MESH = "meshes/mandible.stl"
LABEL_MAPS = {name: f"{name}.nii.gz" for name in ("teeth", "pulp", "bone", "condyles")}

# Each array of Thickness and its property in the PLY file: `vertex_mm` is `thickness_mm`, and so on.
VERTEX_PROPERTIES = {
    field.name: "thickness_" + field.name.removeprefix("vertex_")
    for field in fields(Thickness)
    if not field.repr
}


def tooth_mesh(fdi: int) -> str:
    return f"meshes/tooth_{fdi}.stl"


def condyle_mesh(side: str) -> str:
    return f"meshes/condyle_{side}.ply"


def joint(side: str) -> str:
    return f"joints/{side}.nii.gz"
