import cv2
import numpy as np
import pytest
from PIL import Image

from platewatch import Config, PlatewatchError, Reader
from platewatch.config import Stages
from platewatch.geometry import iou
from tests.scenes import still
from tools.synth.clip import plain_plate


@pytest.fixture(scope="module", params=["default", "classic"])
def reader(request):
    return Reader(Config(preset=request.param))


def test_text_and_box(reader, photo):
    (plate,) = reader.read(photo)
    assert plate.text == "AB12CDE" and iou(plate.box, (255, 306, 130, 28)) > 0.7


def test_every_kind_of_file_reads_like_a_plain_one(reader, photo, tmp_path):
    image = Image.open(photo)
    exif = Image.Exif()
    exif[0x0112] = 6
    image.rotate(90, expand=True).save(tmp_path / "turned.jpg", exif=exif, quality=95)
    for name, mode in {
        "a.png": "RGBA",
        "b.png": "LA",
        "c.gif": "P",
        "d.jpg": "CMYK",
        "e.webp": "RGB",
    }.items():
        image.convert(mode).save(tmp_path / name)
    deep = np.array(image).astype(np.uint16) * 257
    cv2.imwrite(str(tmp_path / "grey16.png"), deep)
    cv2.imwrite(str(tmp_path / "colour16.png"), cv2.merge([deep] * 3))
    cv2.imwrite(str(tmp_path / "grey12.tiff"), deep >> 4)
    for source in [*tmp_path.iterdir(), deep, cv2.merge([deep] * 4)]:
        (plate,) = reader.read(source)
        assert plate.text == "AB12CDE" and iou(plate.box, (255, 306, 130, 28)) > 0.7


@pytest.mark.parametrize("margin", [0, 14])
@pytest.mark.parametrize("inverted", [False, True])
def test_crops(reader, margin, inverted):
    crop = np.pad(plain_plate("XY34 KLM"), margin, constant_values=90)
    assert reader.read(255 - crop if inverted else crop, crop=True)[0].text == "XY34KLM"


@pytest.mark.parametrize("shape", [(1, 1), (3, 900), (900, 3), (9, 4000), (40, 40), (300, 400)])
@pytest.mark.parametrize("crop", [False, True])
def test_blank_and_noisy_pictures_hold_no_plate(reader, shape, crop):
    noise = np.random.default_rng(0).integers(0, 256, shape, np.uint8)
    assert reader.read(noise, crop) == reader.read(noise * 0, crop) == []


@pytest.mark.parametrize(
    "array", [None, np.zeros((9, 9)), np.zeros((0, 9), np.uint8), np.zeros(9, np.uint8)]
)
def test_what_is_no_picture_is_refused(reader, array):
    with pytest.raises(PlatewatchError, match="picture"):
        reader.read(array)


@pytest.mark.parametrize(("zoom", "roll"), [(0.5, 0), (6, 0), (1, 20), (1, -20)])
def test_sizes_and_roll(zoom, roll):
    image = cv2.warpAffine(
        still("AB12 CDE"), cv2.getRotationMatrix2D((320, 320), roll, 1), (640, 480)
    )
    assert Reader().read(cv2.resize(image, None, fx=zoom, fy=zoom))[0].text == "AB12CDE"


@pytest.mark.parametrize("stage", Stages.model_fields)
def test_any_one_stage_can_be_switched_off(photo, stage):
    assert Reader(Config(stages={stage: False})).read(photo)[0].text == "AB12CDE"
