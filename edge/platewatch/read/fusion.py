"""Several crops of one plate, registered and averaged, so that noise and coding errors cancel."""

from collections.abc import Sequence

import cv2
import numpy as np

from platewatch.nets import standardise

_CRITERIA = cv2.TERM_CRITERIA_COUNT | cv2.TERM_CRITERIA_EPS, 6, 2e-3
_MIN_CORRELATION = 0.8


def fuse(crops: Sequence[np.ndarray], weights: Sequence[float]) -> np.ndarray:
    """The weighted mean of the crops that can be laid over the first."""
    total, mass, target = crops[0] * np.float32(weights[0]), weights[0], cv2.pyrDown(crops[0])
    for crop, weight in zip(crops[1:], weights[1:], strict=True):
        start = np.eye(2, 3, dtype=np.float32)
        try:  # at half size, for speed
            correlation, matrix = cv2.findTransformECC(
                target, cv2.pyrDown(crop), start, cv2.MOTION_AFFINE, _CRITERIA, None, 1
            )
        except cv2.error:  # how it says that the two do not match
            continue
        if correlation > _MIN_CORRELATION:
            matrix[:, 2] *= 2
            flags = cv2.INTER_CUBIC | cv2.WARP_INVERSE_MAP
            moved = cv2.warpAffine(
                crop, matrix, crop.shape[::-1], None, flags, cv2.BORDER_REPLICATE
            )
            total, mass = total + moved * np.float32(weight), mass + weight
    return standardise(cv2.convertScaleAbs(total, alpha=1 / mass))
