import pytest

from gnathion.core import labels


@pytest.mark.parametrize(
    ("fdi", "universal", "palmer", "name"),
    [
        (18, "1", "UR8", "Upper right third molar"),
        (21, "9", "UL1", "Upper left central incisor"),
        (36, "19", "LL6", "Lower left first molar"),
        (43, "27", "LR3", "Lower right canine"),
        (91, None, None, "Unnumbered tooth"),
    ],
)
def test_names(fdi, universal, palmer, name):
    found = labels.universal_name(fdi), labels.palmer_name(fdi), labels.tooth_name(fdi)
    assert found == (universal, palmer, name)


def test_a_mirror_swaps_the_sides_alone():
    assert [labels.mirrored(fdi) for fdi in (0, 16, 21, 38, 43, 55, 92)] == [0, 26, 11, 48, 33, 65, 92]
