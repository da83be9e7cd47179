"""Readies $PLATEWATCH_CONFIG before the service starts or reloads: `provision.py BOOT_FOLDER...`

It takes in a config left on the boot partition, and gives the box a device id. Files get their
group from the config's folder, which is set-group-id.
"""

import hashlib
import os
import shutil
import subprocess
import sys
from pathlib import Path

import tomli

CONFIG_NAMES = ("platewatch.toml", "platewatch.toml.txt")  # Notepad adds .txt
FILES_FOLDER = "platewatch-files"
RESULT = "platewatch-result.txt"
# A cloned image may repeat the machine id, and only some boards have a serial number.
IDENTITY = (Path("/proc/device-tree/serial-number"), Path("/etc/machine-id"))


def provision(config: Path, boot_folders: list[Path]) -> None:
    if not config.exists():
        _platewatch("init", config)
        config.chmod(0o640)
    before = config.read_bytes()
    device = _device_in(before) or _own_device()
    if (after := _with_device(before, device)) != before:
        _write(config, after)
    for boot in boot_folders:
        _take_in(boot, config, device)


def _take_in(boot: Path, config: Path, device: str) -> None:
    offered = [boot / name for name in CONFIG_NAMES if (boot / name).is_file()]
    extras = [path for path in (boot / FILES_FOLDER).glob("*") if path.is_file()]
    if not offered and not extras:
        return
    # macOS leaves a hidden companion beside each file.
    files = {path.name: path.read_bytes() for path in extras if not path.name.startswith(".")}
    files.pop(config.name, None)
    files[config.name] = _with_device([*offered, config][0].read_bytes(), device)
    if len(offered) > 1:
        fault = f"both {' and '.join(CONFIG_NAMES)} were here: leave only one"
    else:
        fault = _fault_in(files, config)
    rejected = config.with_name("rejected.toml")
    if fault:
        _write(rejected, files[config.name])
        result = [
            f"NOT APPLIED: {fault}",
            "The box keeps the settings that it had. Mend your own copy and put it here again,",
            f"with any {FILES_FOLDER} folder. The box has the faulty one as {rejected}.",
        ]
    else:
        for name, content in files.items():  # the config last, once all that it names is there
            _write(config.with_name(name), content)
        rejected.unlink(missing_ok=True)
        result = [f"Applied. This box is {_device_in(files[config.name])}."]
    print(f"{boot}: {result[0]}", flush=True)
    for path in (*offered, *extras):
        _erase(path)
    result.append("What you left here has been erased, since it may hold passwords.")
    _write(boot / RESULT, "".join(f"{line}\r\n" for line in result).encode())


def _fault_in(files: dict[str, bytes], config: Path) -> str:
    """Checks the files in a likeness of the config's folder, so that relative paths hold."""
    trial = config.with_name(".trial")
    shutil.rmtree(trial, ignore_errors=True)
    trial.mkdir()
    trial.chmod(0o2750)
    try:
        for path in config.parent.iterdir():
            if path != trial and path.name not in files:
                (trial / path.name).symlink_to(path)
        for name, content in files.items():
            _write(trial / name, content)
        check = _platewatch("doctor", "--config", trial / config.name, "--only", "config")
    finally:
        shutil.rmtree(trial)
    if check.returncode == 0:
        return ""
    return " ".join(check.stdout.replace(f"{trial}/", "").split()) or "it could not be checked"


def _platewatch(*arguments: str | Path) -> subprocess.CompletedProcess[str]:
    return subprocess.run(
        ["platewatch", *arguments],
        # With JOURNAL_STREAM, the cause of a fault would go to the journal and not to us.
        env={name: value for name, value in os.environ.items() if name != "JOURNAL_STREAM"},
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        text=True,
    )


def _settings(content: bytes) -> dict[str, object] | None:
    try:
        return tomli.loads(content.decode("utf-8-sig"))
    except (ValueError, RecursionError):
        return None  # doctor or the daemon names the fault, at its true line number


def _device_in(content: bytes) -> str | None:
    device = (_settings(content) or {}).get("device")
    return device if isinstance(device, str) else None


def _with_device(content: bytes, device: str) -> bytes:
    settings = _settings(content)
    if settings is None or "device" in settings:
        return content
    return f'device = "{device}"\n{content.decode("utf-8-sig")}'.encode()


def _own_device() -> str:
    identity = b"".join(path.read_bytes() for path in IDENTITY if path.exists())
    return "gate-" + hashlib.sha256(b"platewatch" + identity).hexdigest()[:10]


def _write(path: Path, content: bytes) -> None:
    """Leaves the old content or the new, whenever the power fails."""
    partial = path.with_name(f".{path.name}.new")
    with partial.open("wb") as file:
        file.write(content)
        file.flush()
        os.fsync(file.fileno())
    partial.replace(path)
    folder = os.open(path.parent, os.O_RDONLY)
    try:
        os.fsync(folder)
    finally:
        os.close(folder)


def _erase(path: Path) -> None:
    """Deleting alone would leave the bytes on the card."""
    with path.open("r+b") as file:
        file.write(bytes(path.stat().st_size))
        file.flush()
        os.fsync(file.fileno())
    path.unlink()


if __name__ == "__main__":
    os.umask(0o027)
    try:
        provision(Path(os.environ["PLATEWATCH_CONFIG"]), [Path(name) for name in sys.argv[1:]])
    except OSError as error:
        sys.exit(f"setting up the config failed; passwords may remain on the card: {error}")
