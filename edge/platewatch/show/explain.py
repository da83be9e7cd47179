"""Each stage of one plate's reading, drawn as the papers' figures draw them."""

import cv2
import numpy as np

from platewatch.formats import ALPHABET
from platewatch.geometry import bounds, box_of, quad_of, size_of, straighten
from platewatch.read.characters import CutRow
from platewatch.read.hybrid_cnn import cut_patches
from platewatch.read.reading import Reading
from platewatch.read.segment import alternations, binary_of, level_view, projection
from platewatch.read.svm import PATCH_SIZE, pitch_of, svm_features
from platewatch.show.annotate import AMBER, GREEN, RED, outline, to_bgr
from platewatch.show.sheet import sheet
from platewatch.spotter import Spotter
from platewatch.stills import Plate
from platewatch.verify.borders import find_borders
from platewatch.verify.peaks import column_sums, find_peaks

Panel = tuple[str, np.ndarray]


def explain(grey: np.ndarray, plate: Plate | None, spotter: Spotter) -> np.ndarray:
    """With no plate, shows only what was proposed."""
    scene = to_bgr(grey)
    for box in spotter.propose(grey, bounds(grey), 40, grey.shape[1]):
        outline(scene, quad_of(box), AMBER)
    panels = [("Cascade and contour proposals (A III-A, Y 3.1)", scene)]
    if plate:
        outline(scene, plate.corners, GREEN, f"{plate.text} {plate.confidence:.2f}")
        panels += _verification(grey, plate.corners) + _refinement(grey, plate.corners)
        for row in spotter.characters.cut(grey, plate.corners) if spotter.characters else ():
            panels += _characters(row)
        panels += _sequence(spotter.read(grey, plate.corners))
    return sheet(panels, min(3, len(panels)), (440, 220))


def _verification(grey: np.ndarray, quad: np.ndarray) -> list[Panel]:
    borders = find_borders(grey, box_of(quad))
    width, height = size_of(borders.quad)
    level = straighten(grey, borders.quad, (192, max(8, round(192 * height / width))))
    how = "Deskewed by its borders" if borders.found else "No clear borders, so as proposed"
    sums, peaks = column_sums(grey, quad), find_peaks(grey, quad)
    return [
        ("Thresholded and opened (A III-B)", borders.mask * 255),
        (f"{how}: aspect {width / height:.1f} (A III-B)", level),
        (f"Column projection: {len(peaks)} peaks (Y 3.2)", _plot(sums, peaks)),
    ]


def _refinement(grey: np.ndarray, quad: np.ndarray) -> list[Panel]:
    binary, _ = binary_of(level_view(grey, quad)[0])
    return [
        ("Levelled and binarised (Y 4.1)", binary * 255),
        ("Zero-one alternations, top line to bottom (Y 4.1)", _plot(alternations(binary), [])),
    ]


def _characters(cut: CutRow) -> list[Panel]:
    strip, centres = cut.row.strip, cut.centres
    patches = [cv2.resize(to_bgr(p), None, fx=3, fy=3) for p in cut_patches(strip, centres)]
    labelled = []
    for patch, chances in zip(patches, cut.probabilities[:, : len(ALPHABET)], strict=True):
        tile = cv2.copyMakeBorder(patch, 0, 26, 2, 2, cv2.BORDER_CONSTANT, value=(255, 255, 255))
        label = f"{ALPHABET[chances.argmax()]} {chances.max():.2f}"
        cv2.putText(
            tile, label, (4, len(tile) - 7), cv2.FONT_HERSHEY_SIMPLEX, 0.55, 0, 1, cv2.LINE_AA
        )
        labelled.append(tile)
    cells = svm_features(strip, centres, pitch_of(centres)).reshape(-1, *PATCH_SIZE[::-1])
    return [
        ("Trimmed row (Y 4.1)", strip),
        ("Vertical projection and characters (Y 4.1)", _plot(projection(strip), centres)),
        ("Hybrid-CNN (Y 4.2)", np.hstack(labelled)),
        ("Piecewise gamma, for the SVMs (A III-D)", np.hstack(list(cells))),
    ]


def _sequence(reading: Reading) -> list[Panel]:
    if reading.crop is None:
        return []
    return [(f"Sequence reader: {reading.text}, legible {reading.legible:.2f}", reading.crop)]


def _plot(values: np.ndarray, marks: list[int] | list[float]) -> np.ndarray:
    canvas = np.full((160, 440, 3), 255, np.uint8)
    step = 440 / len(values)
    for mark in marks:
        cv2.line(canvas, (round((mark + 0.5) * step), 0), (round((mark + 0.5) * step), 160), RED)
    heights = np.interp(values, (values.min(), values.max() + 1e-6), (150, 10))
    points = np.c_[(np.arange(len(values)) + 0.5) * step, heights].astype(np.int32)
    return cv2.polylines(canvas, [points], False, (90, 50, 0), 2, cv2.LINE_AA)
