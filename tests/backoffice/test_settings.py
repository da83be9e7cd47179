import pytest

from deploy.backoffice.platewatch_consumer.settings import SettingsError, read_settings

URL = {"MQTT_URL": "mqtts://127.0.0.1"}


@pytest.mark.parametrize(
    "changes",
    [
        {"MQTT_URL": ""},
        {"MQTT_URL": "secret"},
        {"MQTT_URL": "mqtt://north:secret@127.0.0.1"},
        {"MQTT_URL": "mqtt://north:secret"},
        {"MQTT_URL": "mqtt://secret..example"},
        {"MQTT_URL": "mqtt://[secret"},
        {"MQTT_CA_FILE": "secret"},
        {"MQTT_CA_FILE": __file__},
        {"MQTT_CA_FILE": __file__, "MQTT_URL": "mqtt://127.0.0.1"},
        {"MQTT_PASSWORD_FILE": "secret"},
        {"PGHOST": "postgresql://north:secret@127.0.0.1"},
        {"PGHOST": "secret..example"},
        {"PGDATABASE": "dbname=plates password=secret"},
        {"GAP_INTERVAL_S": "secret"},
        {"GAP_INTERVAL_S": "0"},
    ],
)
def test_an_error_names_the_setting_and_not_its_value(changes):
    with pytest.raises(SettingsError, match=next(iter(changes))) as caught:
        read_settings(URL | changes)
    assert "secret" not in str(caught.value)


def test_a_password_file_saved_on_windows(tmp_path):
    (tmp_path / "password").write_bytes(b"\xef\xbb\xbfa secret\r\n")
    settings = read_settings(URL | {"MQTT_PASSWORD_FILE": str(tmp_path / "password")})
    assert settings.password == "a secret" and "secret" not in repr(settings)
