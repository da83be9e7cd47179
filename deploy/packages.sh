# shellcheck shell=bash disable=SC2034
# The apt packages, for install.sh and bundle.sh.

# Not python3-venv: it needs the very build of Python that it came with, which a bundle cannot know.
BASE_PACKAGES=(passwd python3-pip-whl python3-systemd)
PI_PACKAGES=(python3-picamera2 python3-gpiozero python3-lgpio)
JETSON_PACKAGES=(gstreamer1.0-tools gstreamer1.0-plugins-base)
