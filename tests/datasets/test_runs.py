from unittest import mock

import numpy as np
from hypothesis import given, settings, strategies
from hypothesis.extra.numpy import array_shapes, arrays

from gnathion.datasets.runs import relabel, values_in


@settings(max_examples=30, derandomize=True, deadline=None)
@given(
    arrays(np.uint16, array_shapes(min_dims=3, max_dims=3), elements=strategies.sampled_from([0, 1, 2, 300])),
    strategies.permutations(range(3)),
    strategies.sampled_from([1, 5, 1000]),
)
def test_runs_agree_with_voxels_in_any_memory_order(data, axes, block):
    data = data.transpose(axes)[::-1]
    with mock.patch("gnathion.datasets.runs.BLOCK_VOXELS", block):
        assert values_in(data) == set(data.ravel()) - {0}
        assert np.array_equal(relabel(data, {1: 7, 300: 9}), 7 * (data == 1) + 9 * (data == 300))
