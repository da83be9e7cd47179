"""The commands and their flags. Each imports its work when it runs, so that --help is quick."""

import os
import sys
import tempfile
import warnings
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from platewatch.errors import PlatewatchError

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
ConfigFile = Annotated[Path | None, typer.Option("--config", metavar="FILE", help="TOML settings.")]
Broker = Annotated[str | None, typer.Option(metavar="URL", help="Publish to mqtt://host:port.")]
Annotate = Annotated[
    Path | None, typer.Option(metavar="OUT.mp4", help="Save the video with boxes and readings.")
]


def _load(path: Path | None, region: list[str] | None, **options: Any) -> "Config":
    from platewatch.config import load_config

    config = load_config(path, regions=region or None, **options)
    from platewatch.cli.terminal import hush_litert

    hush_litert()
    return config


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
    source: Annotated[
        str | None, typer.Argument(help="A video file, or an rtsp:// or http:// camera.")
    ] = None,
    config: ConfigFile = None,
    mqtt: Broker = None,
    state_dir: Annotated[
        Path | None, typer.Option(metavar="DIR", help="Where passages are kept.")
    ] = None,
    annotate: Annotate = None,
    json: Json = False,
    preset: Preset = None,
    region: Regions = None,
    threads: Threads = None,
) -> None:
    """Watch a camera or file, and publish each vehicle's events."""
    options = {"source": source, "mqtt_url": mqtt, "state_dir": state_dir}
    settings = _load(config, region, preset=preset, threads=threads, **options)
    from platewatch.cli.run import run_daemon

    run_daemon(settings, json, annotate)


@app.command()
def demo(
    mqtt: Broker = None, annotate: Annotate = None, json: Json = False, preset: Preset = None
) -> None:
    """Run on a bundled, computer-drawn clip. Needs no camera, broker or config."""
    from platewatch.cli.run import run_daemon

    clip = Path(__file__).parent.parent / "demo.mp4"
    with tempfile.TemporaryDirectory() as folder:
        options = {"source": str(clip), "mqtt_url": mqtt, "state_dir": folder, "device": "demo"}
        run_daemon(_load(None, None, preset=preset, **options), json, annotate)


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


def main() -> None:
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # our matrices are small: more only spin
    warnings.filterwarnings("ignore", "ai-edge-litert support for Python")  # not the user's choice
    try:
        app()
    except PlatewatchError as error:
        print(f"platewatch: {error}", file=sys.stderr)
        sys.exit(error.exit_code)
