import pytest

from platewatch.config_file import load_config
from platewatch.errors import ConfigError


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("devise = 'a'", "unknown key 'devise': did you mean 'device'?"),
        ("[stages]\ncascades = false", "stages: unknown key 'cascades': did you mean 'cascade'?"),
        ("regions = ['ukk']", "unknown region 'ukk': did you mean 'uk'?"),
        ("preset = 'clasic'", "preset: Input should be 'default' or 'classic'"),
        ("device = 'a/+'", "part of a topic"),
        ("device = ", "not valid TOML"),
        ("[[cameras]]\nzone = [[0, 0], [700, 0], [1, 1]]", "cameras.1.zone.2.1"),
        ("[[cameras]]\n[[cameras]]", "a name of its own"),
        ("[formats.site]\npatterns = ['@@%']", "stray '%'"),
        ("[thresholds]\narrival = 0.2", "must not be lower"),
        ("preset = 'classic'\n[stages]\nhybrid_cnn = false", "to read plates"),
        ("[mqtt]\nurl = 'mqtt://me:secret/x@host'", "percent-encoded"),
        ("[mqtt]\nurl = 'tcp://me:secret@host'", "mqtt://"),
        ("#" * 1_000_001, "1 MB"),
    ],
    ids=lambda value: value[:24],
)
def test_a_mistake_is_named_in_one_line(tmp_path, text, message):
    path = tmp_path / "gate.toml"
    path.write_text(text)
    with pytest.raises(ConfigError) as error:
        load_config(path)
    assert message in str(error.value) and str(path) in str(error.value)
    assert "\n" not in str(error.value) and "secret" not in str(error.value)


def test_options_lie_over_a_file_as_notepad_saves_it(tmp_path):
    path = tmp_path / "gate.toml"
    path.write_bytes(
        b"\xef\xbb\xbfregions = [' UK']\r\nthreads = 3\r\n[[cameras]]\r\nrole = 'Entry'\r\n"
    )
    config = load_config(path, threads=2, preset=None, source="rtsp://me:secret@host/")
    assert (config.regions, config.threads, config.cameras[0].role) == (("uk",), 2, "entry")
    assert "secret" in config.cameras[0].source.get_secret_value()
    assert "secret" not in repr(config)


def test_systemd_names_the_state_folder(monkeypatch):
    monkeypatch.setenv("STATE_DIRECTORY", "/var/lib/platewatch:/var/lib/other")
    assert str(load_config().state_dir) == "/var/lib/platewatch"
