"""The barrier's relay and its induction loop, through gpiozero."""

import threading
import warnings
from contextlib import ExitStack

from platewatch.config import Relay
from platewatch.errors import ConfigError


class Contacts:
    """Off when made and when closed."""

    def __init__(self, settings: Relay) -> None:
        try:
            import gpiozero
        except ImportError:
            raise ConfigError(
                "a relay needs gpiozero: apt install python3-gpiozero python3-lgpio, "
                "and make the venv with --system-site-packages"
            ) from None
        self._pulse_s = settings.pulse_s
        self._timer: threading.Timer | None = None
        self._loop = None
        with ExitStack() as stack, warnings.catch_warnings():
            warnings.simplefilter(
                "ignore", gpiozero.GPIOZeroWarning
            )  # one for each driver it tries
            try:
                self._relay = stack.enter_context(
                    gpiozero.OutputDevice(settings.pin, active_high=settings.active_high)
                )
                if settings.loop_pin is not None:
                    loop = gpiozero.InputDevice(settings.loop_pin, pull_up=True)
                    self._loop = stack.enter_context(loop)
            except Exception as error:  # each pin driver has its own kinds
                raise ConfigError(
                    f"relay on pin {settings.pin}: GPIO is not usable: {error}"
                ) from None
            self._release = stack.pop_all().close

    @property
    def is_ready(self) -> bool:
        """No pulse is under way, and the loop, if there is one, senses a vehicle."""
        return not self._relay.is_active and (self._loop is None or self._loop.is_active)

    def pulse(self) -> None:
        self._timer = threading.Timer(self._pulse_s, self._relay.off)
        self._relay.on()
        self._timer.start()

    def close(self) -> None:
        if self._timer:
            self._timer.cancel()
            self._timer.join()
        if not self._relay.closed:
            self._relay.off()
        self._release()
