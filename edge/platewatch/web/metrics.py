"""The daemon's state for Prometheus. No label holds a plate."""

from collections.abc import Iterator
from typing import get_args

from prometheus_client import CollectorRegistry, Metric, ProcessCollector
from prometheus_client.core import CounterMetricFamily, GaugeMetricFamily
from prometheus_client.registry import Collector

from platewatch.daemon.daemon import Daemon
from platewatch.events import EventType


class _DaemonCollector(Collector):
    def __init__(self, daemon: Daemon) -> None:
        self._daemon = daemon

    def collect(self) -> Iterator[Metric]:
        dispatch, health = self._daemon.dispatch, self._daemon.health()
        connected = bool(dispatch.publisher and dispatch.publisher.wait_connected(0))
        for name, meaning, value in (
            ("ok", "1 if health shows no fault", health["ok"]),
            ("broker_connected", "1 while connected", connected),
            ("backlog_passages", "Not yet accepted by the broker", health["backlog"]),
            ("set_aside_passages", "Too large for the broker", health["set_aside"]),
            ("log_bytes", "Size of the log and pictures", health["storage"]["used_mb"] * 1e6),
            ("clock_synced", "1 if the clock is synchronised", health["clock_synced"]),
            ("temperature_celsius", "Of the processor", health["temperature_c"]),
        ):
            if value is not None:
                yield GaugeMetricFamily(f"platewatch_{name}", meaning, float(value))
        online = GaugeMetricFamily("platewatch_camera_online", "1 while it sees", labels=["camera"])
        frames = CounterMetricFamily("platewatch_frames", "Frames taken", labels=["camera"])
        openings = CounterMetricFamily("platewatch_openings", "Relay pulses", labels=["camera"])
        events = CounterMetricFamily("platewatch_events", "Events made", labels=["camera", "type"])
        for name, lane in self._daemon.lanes.items():
            online.add_metric([name], lane.state[0] == "online")
            frames.add_metric([name], lane.frame_count)
            openings.add_metric([name], lane.openings)
            for kind in get_args(EventType):
                events.add_metric([name, kind], dispatch.counts[name, kind])
        yield from (online, frames, openings, events)


def registry_of(daemon: Daemon) -> CollectorRegistry:
    registry = CollectorRegistry()
    registry.register(_DaemonCollector(daemon))
    ProcessCollector(registry=registry)
    return registry
