import numpy as np

from gnathion.core import labels
from gnathion.write.segments import find_segments, tooth_code


def test_each_permanent_tooth_has_its_own_code():
    codes = {fdi: tooth_code(fdi).value for fdi in labels.PERMANENT_TEETH}
    assert len(set(codes.values())) == 32
    assert [codes[fdi] for fdi in (11, 25, 32, 48)] == ["422653006", "23226009", "423331005", "38994002"]


def test_boxes_are_tight():
    data = np.zeros((9, 8, 7), np.uint8)
    assert find_segments("teeth", data) == []
    data[2:4, 1:6, 6], data[8, 7, 3] = 36, 11
    assert [(segment.name, box) for segment, box in find_segments("teeth", data)] == [
        ("11 Upper right central incisor", np.s_[8:9, 7:8, 3:4]),
        ("36 Lower left first molar", np.s_[2:4, 1:6, 6:7]),
    ]
