"""The real scans of $GNATHION_DATA, and altered copies of the dental CBCT whose right answer is known."""

import json
from dataclasses import dataclass, replace
from functools import lru_cache

import numpy as np
from scipy.spatial.transform import Rotation

from gnathion.core.grid import Grid, affine_of, transform
from gnathion.core.labels import is_left, is_upper, mirrored
from gnathion.core.resample import resample
from gnathion.core.volume import Volume
from gnathion.read import read_scan

JAWS = {"spacing": (0.2, 0.2, 0.2), "orientation": "LPI"}
NEAR_MM = 1.0  # the expected points are model-labelled, and good to about this


@dataclass(frozen=True, eq=False)
class Known:
    scan: Volume
    teeth: dict  # a point inside each tooth that must be found
    condyles: dict
    others: tuple = ()  # the numbers of teeth that a crop cuts, which may or may not be found

    def judge(self, analysis):
        """The teeth that have their right number at their point, and the teeth that should not be there."""
        labels, around = (
            analysis.label_maps["teeth"],
            NEAR_MM * np.vstack([np.zeros(3), np.eye(3), -np.eye(3)]),
        )
        right = [fdi for fdi, at in self.teeth.items() if fdi in labels.sample(at + around, order=0)]
        return right, [fdi for fdi in analysis.teeth if fdi not in (*right, *self.others)]


@lru_cache(maxsize=1)
def known(data, name):
    folder = data / "scans"
    scan = read_scan(next(folder.glob(name + "*")), **(JAWS if name == "cbct-jaws" else {})).volume
    expected = json.loads((folder / "expected.json").read_text())[name]
    backwards = np.diag(scan.affine)[:3] < 0  # the points count voxels towards left, back and top

    def points(kind, key):
        return {
            key(name): scan.grid.to_world(np.where(backwards, np.subtract(scan.data.shape, 1) - index, index))
            for name, index in expected.get(kind, {}).items()
        }

    return Known(scan, points("teeth", int), points("condyles", str))


def _mirrored(jaws):
    across = 2 * jaws.scan.grid.corners_mm.mean(axis=0)[0]
    teeth = {mirrored(fdi): at * (-1, 1, 1) + (across, 0, 0) for fdi, at in jaws.teeth.items()}
    return replace(jaws, scan=jaws.scan.with_data(jaws.scan.data[::-1]), teeth=teeth)


def _tilted(jaws, axis):
    middle, turn = np.mean(list(jaws.teeth.values()), axis=0), Rotation.from_euler(axis, 15, degrees=True)
    motion = affine_of(turn.as_matrix(), middle - turn.apply(middle))
    turned = Volume(jaws.scan.data, motion @ jaws.scan.affine)
    scan = resample(turned, Grid.around(middle + np.array([0, 18, 0]), (440, 440, 340), 0.25))
    return replace(jaws, scan=scan, teeth={fdi: transform(motion, at) for fdi, at in jaws.teeth.items()})


def _noisy(jaws):
    pairs = jaws.scan.affine @ affine_of(2 * np.eye(3), (0.5, 0.5, 0.5))
    scan = resample(jaws.scan, Grid(tuple(n // 2 for n in jaws.scan.data.shape), pairs))
    noise = np.random.default_rng(0).standard_normal(scan.data.shape, np.float32)
    return replace(jaws, scan=scan.with_data(scan.data + 10 * noise))  # about 10% of dentine's contrast


def _rescaled(jaws):
    table = (4000 * (np.arange(256) / 255) ** 1.2 - 1000).astype(np.int16)
    return replace(jaws, scan=jaws.scan.with_data(table[jaws.scan.data]))


def _cropped(jaws, keep, low_mm, high_mm):
    """The teeth that `keep` names, with margins on the box of their points."""
    teeth = {fdi: at for fdi, at in jaws.teeth.items() if keep(fdi)}
    points = np.array(list(teeth.values()))
    scan = jaws.scan.crop(jaws.scan.grid.box([points.min(axis=0) - low_mm, points.max(axis=0) + high_mm]))
    cut = tuple(fdi for fdi, at in jaws.teeth.items() if not keep(fdi) and scan.grid.depth_mm(at) > -14)
    return Known(scan, teeth, {}, cut)


ALTERED = {
    "as exported": lambda jaws: jaws,
    "mirrored": _mirrored,
    "nodded by 15°": lambda jaws: _tilted(jaws, "x"),
    "leaned by 15°": lambda jaws: _tilted(jaws, "y"),
    "0.4 mm with noise": _noisy,
    "other grey values": _rescaled,
    "upper jaw": lambda jaws: _cropped(jaws, is_upper, (20, 14, 9), (20, 25, 30)),
    "lower jaw": lambda jaws: _cropped(jaws, lambda fdi: not is_upper(fdi), (20, 14, 30), (20, 25, 9)),
    "left side": lambda jaws: _cropped(jaws, is_left, (3, 14, 22), (20, 20, 22)),
    "right side": lambda jaws: _cropped(jaws, lambda fdi: not is_left(fdi), (20, 14, 22), (3, 20, 22)),
    "5 cm field": lambda jaws: _cropped(
        jaws, lambda fdi: fdi in (24, 25, 26, 34, 35, 37), (16, 8, 17), (25, 16, 17)
    ),
}
