"""Grouping DICOM slices into volumes, and telling CT volumes from what else an export holds."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import partial
from os.path import commonpath
from pathlib import Path

from gnathion.core.errors import ScanError
from gnathion.core.findings import Finding
from gnathion.read.candidate import Candidate
from gnathion.read.dicom.header import Frame, Image, Numbers, read_frames
from gnathion.read.dicom.pixels import check_pixels, fingerprints, load_frames
from gnathion.read.dicom.positions import places, stack
from gnathion.read.faults import EXPORT_AGAIN, Fault, blame
from gnathion.read.files import File
from gnathion.read.limits import MIN_SLICES, check_series_length, check_slice_count, check_voxels

SAME_PLANE = 0.002  # in direction cosines and in mm of pixel spacing
MAX_PLANES = 32  # compared with a slice; a series of cross-sections has a new one in every file
_CT = ("CT", "CBCT", "OT", "SC", "")
_X_RAY = {  # some CBCT scanners label their volumes with these too
    "PX": "a panoramic X-ray image",
    "DX": "a 2D X-ray image",
    "CR": "a 2D X-ray image",
    "IO": "an intra-oral X-ray image",
    "XA": "an X-ray angiogram",
}
_NOT_CT = {
    "MR": "an MR scan",
    "PT": "a PET scan",
    "NM": "a nuclear medicine scan",
    "US": "an ultrasound",
    "SEG": "a segmentation",
}
_VOLUME_CLASSES = (
    "1.2.840.10008.5.1.4.1.1.2",
    "1.2.840.10008.5.1.4.1.1.13",
)  # CT and X-Ray 3D, with subclasses
# What may differ between two volumes that claim one series and the same places
_TWIN_KEYS: tuple[Callable[[Image], object], ...] = (
    lambda image: image.acquisition,
    lambda image: image.file.path.parent,
    lambda image: image if image.frame_count > 1 else None,
)


def find_series(files: list[File]) -> tuple[list[Candidate], list[str]]:
    """The image series among the files, and a message for each damaged DICOM file."""
    frames: list[Frame] = []
    damaged: dict[Path, str] = {}
    seen: dict[object, set[object]] = defaultdict(set)
    for file in files:
        try:
            with blame(file.path):
                found = read_frames(file)
        except ScanError as error:
            damaged[file.path] = str(error)
            continue
        frames += found
        check_slice_count(len(frames))
        for frame in found[:1]:
            image = frame.image
            slices = seen[image.series_uid, image.size, image.frame_count]
            slices.add(frame.position_mm or image.number)
            check_series_length(len(slices))
            check_voxels((*image.size, len(slices) * image.frame_count))
    by_folder = defaultdict(list)
    for path in damaged:
        by_folder[path.parent].append(path)
    return [one for group in _group(frames) for one in _candidates(group, by_folder)], list(damaged.values())


def _group(frames: list[Frame]) -> list[list[Frame]]:
    """Slices belong together when they share a series, a pixel format, a size and a plane."""
    series_sizes = Counter(frame.image.series_uid for frame in frames)
    planes: dict[object, list[list[Frame]]] = defaultdict(list)
    for frame in frames:
        image = frame.image
        # Some anonymisers give every file a series UID of its own.
        lone = series_sizes[image.series_uid] == 1 and frame.position_mm and image.series_number is not None
        series = (image.study_uid, image.series_number) if lone else image.series_uid
        pixels = (image.size, image.photometric, image.bits_allocated, image.signed)
        groups = planes[series, pixels, image.modality, image.is_scout, frame.position_mm is None]
        for group in groups[:MAX_PLANES]:
            if _close(frame.cosines, group[0].cosines) and _close(frame.pixel_mm, group[0].pixel_mm):
                group.append(frame)
                break
        else:
            groups.append([frame])
    return [group for groups in planes.values() for group in groups]


def _close(first: Numbers | None, second: Numbers | None) -> bool:
    if first is None or second is None or first == second:
        return first == second
    return all(abs(a - b) < SAME_PLANE for a, b in zip(first, second, strict=True))


def _candidates(frames: list[Frame], damaged: dict[Path, list[Path]]) -> Iterator[Candidate]:
    whole = _describe(frames)
    if whole.instead or len(frames) < MIN_SLICES:
        yield whole
        return
    try:
        volumes = _without_repeats(frames)
    except (Fault, ScanError) as fault:
        yield replace(whole, fault=str(fault))
        return
    for volume in volumes:
        folders = {frame.image.file.path.parent for frame in volume}
        yield _stacked(volume, sorted(path for folder in folders for path in damaged.get(folder, ())))


def _describe(frames: list[Frame]) -> Candidate:
    image = frames[0].image
    return Candidate(
        Path(commonpath({frame.image.file.path for frame in frames})),
        "dicom",
        (*image.size, len(frames)),
        partial(load_frames, frames),
        instead=_instead(frames[0]),
        description=image.description,
        modality=image.modality or None,
        manufacturer=image.manufacturer or None,
        series_number=image.series_number,
        series_uid=image.series_uid or None,
    )


def _instead(frame: Frame) -> str | None:
    image = frame.image
    if image.modality in _X_RAY:
        in_volume_class = any(f"{image.sop_class}.".startswith(f"{root}.") for root in _VOLUME_CLASSES)
        if not in_volume_class and frame.position_mm is None:
            return _X_RAY[image.modality]
    elif image.modality not in _CT:
        return _NOT_CT.get(image.modality, f"an image of the modality {image.modality}")
    if image.is_scout:
        return "a scout image"
    return None if image.photometric.startswith("MONOCHROME") else "a colour picture, such as a screenshot"


def _without_repeats(frames: list[Frame]) -> list[list[Frame]]:
    """Drop copies of a slice. Different slices at one place belong to different volumes."""
    spots = places(frames)
    counts = Counter(spots)
    if len(counts) == len(frames):
        return [frames]
    if len(counts) == 1:
        raise Fault(f"its slices have no positions or numbers to order them by. {EXPORT_AGAIN}")
    digests = fingerprints([frame for frame, spot in zip(frames, spots, strict=True) if counts[spot] > 1])
    for key in (lambda _: None, *_TWIN_KEYS):
        volumes: dict[object, dict[object, Frame]] = defaultdict(dict)
        for frame, spot in zip(frames, spots, strict=True):
            kept = volumes[key(frame.image)].setdefault(spot, frame)
            if digests.get(kept) != digests.get(frame):
                break
        else:
            return [list(volume.values()) for volume in volumes.values()]
    names = f"{kept.image.file.path.name} and {frame.image.file.path.name}"
    raise Fault(f"{names} are different slices at the same place. Put each scan in a folder of its own.")


def _stacked(frames: list[Frame], damaged: list[Path]) -> Candidate:
    candidate = _describe(frames)
    if len(frames) < MIN_SLICES:
        return candidate
    try:
        check_voxels(candidate.shape)
        for image in dict.fromkeys(frame.image for frame in frames):
            check_pixels(image)
        frames, geometry = stack(frames)
    except Fault as fault:
        return replace(
            candidate, fault=str(fault) + "".join(f" ({path.name} is damaged.)" for path in damaged[:1])
        )
    message = (
        f"Damaged DICOM files beside the slices were left out ({len(damaged)}). "
        "The scan may lack its first or last slices."
    )
    findings = (Finding("damaged_files", message, "warning"),) if damaged else ()
    return replace(candidate, load=partial(load_frames, frames), geometry=geometry, findings=findings)
