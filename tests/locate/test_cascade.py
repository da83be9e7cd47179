import cv2
import numpy as np
import pytest

from platewatch.geometry import iou, quad_of, straighten
from platewatch.locate.cascade import CASCADE_OF_SHAPE, WINDOWS, Cascades
from platewatch.locate.contours import find_contours
from platewatch.nets import MODELS
from tests.scenes import still
from tools.synth.clip import plain_plate
from tools.train.boosting import accepts, read_xml, train_stage, write_xml

PLATES = [("AB12 CDE", "long"), ("7KLM482", "short"), ("SFT/8515C", "two-row")]


def plate_box(text, shape):
    height = 110 * np.divide(*plain_plate(text, shape).shape)
    return 265, 320 - height / 2, 110, height


def windows_about(text, shape, spread, count, seed):
    rng, image = np.random.default_rng(seed), still(text, shape, 110)
    window = WINDOWS[CASCADE_OF_SHAPE[shape]]
    size = np.multiply(window.size, 110 / window.plate[0])
    corners = (320, 320) - size / 2 + rng.normal(0, spread, (count, 2))
    return np.stack([straighten(image, quad_of((*c, *size)), window.size) for c in corners])


def opencv_accepts(path, windows):
    cascade = cv2.CascadeClassifier(str(path))
    return np.array([len(cascade.detectMultiScale(window, 2, 0)) > 0 for window in windows])


@pytest.mark.parametrize(("text", "shape"), PLATES)
def test_opencv_and_the_trainer_agree_on_a_shipped_cascade(text, shape):
    path = MODELS / f"cascade-{CASCADE_OF_SHAPE[shape]}.xml"
    windows = windows_about(text, shape, 9, 400, 0)
    ours = accepts(read_xml(path), windows)
    assert 20 < ours.sum() < 380
    assert (ours == opencv_accepts(path, windows)).all()


def test_opencv_and_the_trainer_agree_on_a_new_one(tmp_path):
    near, far, unseen = (windows_about(*PLATES[0], s, 300, i) for i, s in enumerate((3, 25, 12)))
    far = far[accepts([], far)]
    stages = [train_stage(np.random.default_rng(0), near, far, 10)]
    write_xml(stages, WINDOWS["wide"].size, tmp_path / "new.xml")
    assert accepts(stages, near).mean() > 0.98 and accepts(stages, far).mean() < 0.4
    assert (accepts(stages, unseen) == opencv_accepts(tmp_path / "new.xml", unseen)).all()


@pytest.mark.parametrize(("text", "shape"), PLATES)
@pytest.mark.parametrize("dimming", [1, 6])
def test_each_shape_is_found_even_in_a_dim_picture(text, shape, dimming):
    boxes = Cascades([shape]).find(still(text, shape, 110) // dimming, 60, 200)
    assert iou(boxes[0], plate_box(text, shape)) > 0.5


@pytest.mark.parametrize(("text", "shape"), PLATES)
def test_contours_find_each_shape(text, shape):
    boxes = find_contours(still(text, shape, 110), 60, 200)
    assert max(iou(box, plate_box(text, shape)) for box in boxes) > 0.8
