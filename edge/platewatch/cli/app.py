"""The commands and their flags. Each imports its work when it runs, so that --help is quick."""

import os
import sys
import tempfile
import warnings
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from platewatch.errors import ConfigError, PlatewatchError

if TYPE_CHECKING:
    from platewatch.config import Config

app = typer.Typer(
    help="Reads licence plates from a gate camera and publishes them over MQTT.",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,  # it prints local variables, and so passwords
    rich_markup_mode=None,
)

Json = Annotated[bool, typer.Option("--json", help="Print only JSON lines on standard output.")]
Preset = Annotated[
    str | None,
    typer.Option(metavar="default|classic", help="All stages, or only the two papers'."),
]
Regions = Annotated[
    list[str] | None,
    typer.Option("--region", metavar="CODE", help="Plates to expect: uk, eu, us... Repeatable."),
]
Threads = Annotated[int | None, typer.Option(metavar="N", help="Threads for each camera (1).")]
ConfigFile = Annotated[
    Path | None,
    typer.Option("--config", metavar="FILE", envvar="PLATEWATCH_CONFIG", help="TOML settings."),
]
StateDir = Annotated[Path | None, typer.Option(metavar="DIR", help="Where passages are kept.")]
Source = Annotated[
    str | None,
    typer.Argument(help="A video file, rtsp://..., http://..., /dev/video0, picamera or jetson."),
]
Web = Annotated[bool, typer.Option("--web", help="Serve the set-up page.")]
Port = Annotated[int | None, typer.Option(metavar="N", help="The page's port (8080).")]
Broker = Annotated[str | None, typer.Option(metavar="URL", help="Publish to mqtt://host:port.")]
Annotate = Annotated[
    Path | None, typer.Option(metavar="OUT.mp4", help="Save the video with boxes and readings.")
]


def _load(path: Path | None, region: list[str] | None, **options: Any) -> "Config":
    from platewatch.config_file import load_config

    config = load_config(path, regions=region or None, **options)
    from platewatch.cli.terminal import hush_litert

    hush_litert()
    return config


def _web(web: bool, port: int | None) -> dict[str, Any] | None:
    if port is not None:
        return {"enabled": True, "port": port}
    return {"enabled": True} if web else None


def _show_version(asked: bool) -> None:
    if asked:
        from importlib.metadata import version

        print(f"platewatch {version('platewatch')}")
        raise typer.Exit


@app.callback()
def _options(
    version: Annotated[
        bool, typer.Option("--version", callback=_show_version, help="Show the version.")
    ] = False,
) -> None:
    pass


@app.command()
def run(
    source: Source = None,
    config: ConfigFile = None,
    mqtt: Broker = None,
    state_dir: StateDir = None,
    web: Web = False,
    port: Port = None,
    annotate: Annotate = None,
    json: Json = False,
    preset: Preset = None,
    region: Regions = None,
    threads: Threads = None,
) -> None:
    """Watch a camera or file, and publish each vehicle's events."""
    from platewatch.cli.run import run_daemon

    options = {"source": source, "mqtt_url": mqtt, "state_dir": state_dir, "web": _web(web, port)}
    run_daemon(
        partial(_load, config, region, preset=preset, threads=threads, **options), json, annotate
    )


@app.command()
def demo(
    mqtt: Broker = None,
    web: Web = False,
    port: Port = None,
    annotate: Annotate = None,
    json: Json = False,
    preset: Preset = None,
) -> None:
    """Run on a bundled, computer-drawn clip. Needs no camera, broker or config."""
    from platewatch.capture.video import DEMO_CLIP
    from platewatch.cli.run import run_daemon

    with tempfile.TemporaryDirectory() as folder:
        options = {
            "source": str(DEMO_CLIP),
            "mqtt_url": mqtt,
            "state_dir": folder,
            "device": "demo",
        }
        load = partial(_load, None, None, preset=preset, web=_web(web, port), **options)
        run_daemon(load, json, annotate, looped=bool(web or port))


@app.command()
def read(
    images: Annotated[list[str], typer.Argument(metavar="IMAGE...", help="Picture files.")],
    crop: Annotated[bool, typer.Option("--crop", help="Each picture is just one plate.")] = False,
    annotate: Annotated[
        Path | None, typer.Option(metavar="DIR", help="Save each picture with its readings.")
    ] = None,
    explain: Annotated[
        bool,
        typer.Option(
            "--explain",
            help="Draw each stage for the surest plate, as NAME-explained.png in the "
            "--annotate folder or the current one.",
        ),
    ] = False,
    config: ConfigFile = None,
    json: Json = False,
    preset: Preset = None,
    region: Regions = None,
    threads: Threads = None,
) -> None:
    """Read the plates in pictures."""
    settings = _load(config, region, preset=preset, threads=threads)
    from platewatch.cli.read import read_files

    if not read_files(settings, images, crop, json, annotate, explain):
        raise typer.Exit(1)


@app.command()
def evaluate(
    folders: Annotated[
        list[Path], typer.Argument(metavar="FOLDER...", help="Folders with an index.jsonl.")
    ],
    misses: Annotated[
        Path | None, typer.Option(metavar="OUT.png", help="Save the misses as one picture.")
    ] = None,
    config: ConfigFile = None,
    json: Json = False,
    preset: Preset = None,
    region: Regions = None,
    threads: Threads = None,
) -> None:
    """Score the readings of labelled pictures or clips."""
    settings = _load(config, region, preset=preset, threads=threads)
    from platewatch.cli.evaluate import evaluate_folders

    if not evaluate_folders(settings, folders, json, misses):
        raise typer.Exit(1)


@app.command()
def init(
    file: Annotated[Path, typer.Argument(help="Where to write it.")] = Path("platewatch.toml"),
) -> None:
    """Write a short, commented config to fill in."""
    from platewatch.cli.init import write_config

    write_config(file)


@app.command()
def doctor(
    source: Source = None,
    config: ConfigFile = None,
    mqtt: Broker = None,
    state_dir: StateDir = None,
    only: Annotated[
        list[str] | None,
        typer.Option(
            metavar="CHECK", help="config, lists, clock, disk, models, broker, camera or relay."
        ),
    ] = None,
    seconds: Annotated[
        float, typer.Option(min=1, max=3600, help="How long to watch each camera for plates.")
    ] = 10,
    json: Json = False,
) -> None:
    """Check this box and the camera's aim, and say how to mend what is wrong."""
    from platewatch.cli.doctor import examine

    load = partial(_load, config, None, source=source, mqtt_url=mqtt, state_dir=state_dir)
    if not examine(load, only or [], seconds, json):
        raise typer.Exit(1)


@app.command()
def events(
    plate: Annotated[str, typer.Option(metavar="TEXT", help="Any part of a plate.")] = "",
    since: Annotated[
        str | None,
        typer.Option(metavar="TIME", help="2027-01-31, '2027-01-31 08:00', or 2h ago: 2h."),
    ] = None,
    until: Annotated[
        str | None, typer.Option(metavar="TIME", help="A date includes its day.")
    ] = None,
    camera: Annotated[str | None, typer.Option(metavar="NAME", help="Only this camera's.")] = None,
    last: Annotated[int | None, typer.Option(metavar="N", min=1, help="Only the latest.")] = None,
    csv: Annotated[bool, typer.Option("--csv", help="Print CSV, for a spreadsheet.")] = False,
    json: Json = False,
    erase: Annotated[
        str | None, typer.Option(metavar="PLATE", help="Erase this plate's records and pictures.")
    ] = None,
    config: ConfigFile = None,
    state_dir: StateDir = None,
) -> None:
    """Search, export or erase the passages that this box has kept."""
    from platewatch.cli.events import erase_plate, list_events
    from platewatch.config_file import load_config

    folder = load_config(config, state_dir=state_dir).state_dir
    if erase is None:
        list_events(folder, plate, since, until, camera, last, json, csv)
    elif plate or since or until or camera or last or csv:
        raise ConfigError("--erase takes every record of its plate: give it no search options")
    else:
        erase_plate(folder, erase, json)


@app.command()
def schema() -> None:
    """Print the JSON Schema of the events."""
    from platewatch.events import json_schema

    print(json_schema())


@app.command()
def relay_off(config: ConfigFile = None) -> None:
    """Switch every relay off. The service runs this after a crash."""
    from platewatch.access.relay import Contacts
    from platewatch.config_file import load_config

    for camera in load_config(config).cameras:
        if camera.relay:
            Contacts(camera.relay).close()


def main() -> None:
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # our matrices are small: more only spin
    warnings.filterwarnings("ignore", "ai-edge-litert support for Python")  # not the user's choice
    try:
        app()
    except PlatewatchError as error:
        print(f"platewatch: {error}", file=sys.stderr)
        sys.exit(error.exit_code)
