import cv2
import numpy as np
import pytest

from platewatch.formats import SHAPES
from platewatch.geometry import quad_of
from platewatch.verify.borders import find_borders, has_plate_aspect
from platewatch.verify.peaks import find_peaks, turning_points
from tests.scenes import still


@pytest.mark.parametrize("degrees", [-7, 0, 5])
def test_the_borders_give_the_skew(degrees):
    image = cv2.warpAffine(
        still("AB12 CDE"), cv2.getRotationMatrix2D((320, 320), degrees, 1), (640, 480)
    )
    borders = find_borders(image, (252, 300, 136, 40))
    dx, dy = borders.quad[1] - borders.quad[0]
    assert borders.found and np.degrees(np.arctan2(-dy, dx)) == pytest.approx(degrees, abs=1.5)


def test_the_aspect_test_depends_on_the_shape():
    square = quad_of((0, 0, 70, 55))
    assert has_plate_aspect(square, SHAPES["two-row"]) and not has_plate_aspect(
        square, SHAPES["long"]
    )


def test_text_has_peaks_and_a_lamp_has_not():
    image = still("AB12 CDE")
    assert len(find_peaks(image, quad_of((255, 306, 130, 28)))) > 6
    assert len(find_peaks(image, quad_of((140, 232, 90, 40)))) < 4


def test_a_ripple_is_no_peak():
    assert turning_points(np.array([0, 9, 8, 9.5, 1, 0, 7, 0]), 3) == ([3, 6], [0, 5, 7])
