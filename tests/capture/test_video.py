import av
import numpy as np
import pytest

from platewatch.capture.video import VideoFile
from platewatch.errors import InputError
from tests.scenes import plates, watch


def recode(source, path, codec, pixels, turned=False, **options):
    with av.open(str(path), "w", options=options) as out:
        stream = out.add_stream(codec, 25)
        stream.pix_fmt, stream.bit_rate = pixels, 3_000_000
        stream.width, stream.height = (480, 640) if turned else (640, 480)
        if turned:
            stream.set_display_rotation(90)
        for frame in VideoFile(source):
            image = np.ascontiguousarray(np.rot90(frame.image, -turned))
            out.mux(stream.encode(av.VideoFrame.from_ndarray(image, "gray")))
        out.mux(stream.encode())
    return path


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
