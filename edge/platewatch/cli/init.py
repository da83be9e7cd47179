"""`platewatch init`."""

import os
from pathlib import Path

from platewatch.errors import StorageError

_TEMPLATE = """\
# platewatch's settings. Check them with: platewatch doctor --config THIS_FILE
# Keep this file private, since it may hold passwords.

# The plates to expect: uk, eu, us, in... Others are still read.
# regions = ["uk"]

[[cameras]]
name = "lane-1"
# An rtsp:// or http:// address, "/dev/video0", "picamera" or "jetson".
# source = "rtsp://USER:PASSWORD@CAMERA/stream1"
# role = "entry"

[mqtt]
# Use mqtts:// for TLS.
# url = "mqtt://USER:PASSWORD@BROKER:1883"

[web]
# The set-up page, on port 8080. Only this box can open it until it has a password.
enabled = true
# password = ""

[storage]
keep_days = 30
"""


def write_config(path: Path) -> None:
    try:
        with os.fdopen(os.open(path, os.O_WRONLY | os.O_CREAT | os.O_EXCL, 0o600), "w") as file:
            file.write(_TEMPLATE)
    except FileExistsError:
        raise StorageError(f"{path} already exists, and is left as it is") from None
    except OSError as error:
        raise StorageError(f"cannot write {path}: {error.strerror}") from None
    print(f"Wrote {path}. Set its camera's source, then: platewatch doctor --config {path}")
