import builders
import numpy as np
import pytest

from gnathion.report.window import choose_window


def shown(results, data):
    """The levels at which the soft tissue and the dentine of a scan with these values are shown."""
    scan = results.source.volume.with_data(data)
    window = choose_window(scan, [tooth.mesh for tooth in results.teeth.values()])
    values = scan.sample([(0, 5, -5), np.add(builders.TOOTH_CENTRES_MM[21], (0, 0, -6))])
    return np.asarray(window.image(values[None]))[0].astype(int)


@pytest.mark.parametrize("form", ["8-bit", "offset", "metal", "padding"])
def test_tissues_look_alike_whatever_the_grey_scale(results, form):
    plain = results.source.volume.data
    other = {
        "8-bit": (plain / 12 + 30).astype(np.uint8),
        "offset": (plain + 1000.0).astype(np.uint16) * 9,
        "metal": np.where(results.label_maps["teeth"].data == 36, 30_000, plain),
        "padding": np.where(np.arange(plain.shape[0])[:, None, None] < 40, -32_768, plain),
    }[form]
    soft, dentine = shown(results, plain)
    assert 20 < soft < 80
    assert 150 < dentine < 240
    assert shown(results, other) == pytest.approx((soft, dentine), abs=15)


@pytest.mark.parametrize("value", [7.0, np.nan])
def test_a_blank_scan_is_black(results, value):
    assert shown(results, np.full(builders.GRID.shape, value, np.float32)).tolist() == [0, 0]
