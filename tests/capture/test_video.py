import av
import cv2
import pytest

from platewatch.capture.video import VideoFile
from platewatch.errors import InputError
from tests.cameras import recode
from tests.scenes import APPROACH, plates, scene, watch
from tools.synth.clip import car, plain_plate, save


@pytest.mark.parametrize(
    ("name", "codec", "pixels", "turned"),
    [
        ("a.avi", "mjpeg", "yuvj422p", False),
        ("raw.h264", "libx264", "yuv420p", False),
        ("deep.mkv", "ffv1", "yuv420p10le", False),
        ("turned.mp4", "mpeg4", "yuv420p", True),
    ],
)
def test_other_codings_give_the_same_event(clip, tmp_path, name, codec, pixels, turned):
    frames = list(VideoFile(recode(clip, tmp_path / name, codec, pixels, turned)))
    assert frames[-1].position_s == pytest.approx(4.96, abs=0.05)
    assert plates(watch((f.time_s, f.image) for f in frames), "passage") == ["AB12CDE"]


def test_a_title_that_is_not_utf8(clip, tmp_path):
    (tmp_path / "a.mp4").write_bytes(clip.read_bytes().replace(b"Lavf", b"L\xe9\xff\xfe"))
    assert len(list(VideoFile(tmp_path / "a.mp4"))) == 125


def test_a_truncated_file_gives_its_frames_and_then_an_error(clip, tmp_path):
    path = recode(clip, tmp_path / "cut.mp4", "mpeg4", "yuv420p", movflags="faststart")
    path.write_bytes(path.read_bytes()[: path.stat().st_size // 2])
    frames = []
    with pytest.raises(InputError, match="truncated"):
        frames.extend(VideoFile(path))
    assert 10 < len(frames) < 125


def passages_of(path):
    return plates(watch((frame.time_s, frame.image) for frame in VideoFile(path)), "passage")


def test_five_frames_a_second(tmp_path):
    save(tmp_path / "slow.mp4", scene([car(plain_plate("AB12 CDE"), APPROACH)], 5, fps=5))
    assert passages_of(tmp_path / "slow.mp4") == ["AB12CDE"]


def encode(path, images, **options):
    with av.open(str(path), "w") as out:
        stream = out.add_stream("libx264", 25, {"preset": "veryfast", **options})
        stream.codec_context.height, stream.codec_context.width = images[0].shape
        for image in images:
            out.mux(stream.encode(av.VideoFrame.from_ndarray(image, "gray")))
        out.mux(stream.encode())
    return path


def test_interlaced(tmp_path):
    route = [(t, x + 90 * t - 90, y, w) for t, x, y, w in APPROACH]
    fields = [image for _, image in scene([car(plain_plate("AB12 CDE"), route)], 3, fps=50)]
    for first, second in zip(fields[::2], fields[1::2], strict=True):
        first[1::2] = second[1::2]
    path = encode(tmp_path / "pal.mp4", fields[::2], **{"x264-params": "tff=1"})
    assert passages_of(path) == ["AB12CDE"]


def test_the_resolution_changes_in_mid_stream(clip, tmp_path):
    images = [frame.image.copy() for frame in VideoFile(clip)]
    before = encode(tmp_path / "a.h264", images[:35])
    after = encode(tmp_path / "b.h264", [cv2.resize(image, (960, 720)) for image in images[35:]])
    (tmp_path / "both.h264").write_bytes(before.read_bytes() + after.read_bytes())
    assert passages_of(tmp_path / "both.h264") == ["AB12CDE"]
