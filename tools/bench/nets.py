"""Each net's multiply-accumulates and time, and any operator that XNNPACK does not run."""

import math
import timeit

from ai_edge_litert.interpreter import Interpreter, OpResolverType

from platewatch.nets import MODELS
from tools.bench.measure import row

_RUNS = [
    ("finder, a 704x576 sweep's first level", "finder", (400, 480)),
    ("finder, in a track's region", "finder", (96, 128)),
    ("sequence reader", "reader", None),
    ("Hybrid-CNN, a character", "hybrid-cnn", None),
]
_MACS_PER_S = {"Pi 4": 1.8e9 * 8 / 2, "Pi 5": 2.4e9 * 32 / 2}
"""Clock rate, times a core's peak for int8 (without and with dot products), at half efficiency."""


def table() -> None:
    row(
        "net",
        "million MACs",
        "ms here",
        *(f"{b} ms, estimate" for b in _MACS_PER_S),
        "outside XNNPACK",
    )
    for label, name, shape in _RUNS:
        net = _loaded(name, shape, OpResolverType.AUTO)
        macs = _macs(_loaded(name, shape, OpResolverType.BUILTIN_WITHOUT_DEFAULT_DELEGATES))
        ms = 1000 * min(timeit.repeat(net.invoke, number=20, repeat=5)) / 20
        estimates = (f"{1000 * macs / rate:.1f}" for rate in _MACS_PER_S.values())
        row(label, f"{macs / 1e6:.1f}", f"{ms:.2f}", *estimates, _undelegated(net) or "none")


def _loaded(name: str, shape: tuple[int, int] | None, kernels: OpResolverType) -> Interpreter:
    path = str(MODELS / f"{name}.tflite")
    net = Interpreter(path, num_threads=1, experimental_op_resolver_type=kernels)
    if shape:
        net.resize_tensor_input(net.get_input_details()[0]["index"], (1, *shape, 1))
    net.allocate_tensors()
    return net


def _undelegated(net: Interpreter) -> str:
    """Walks back from the outputs, through the delegate's nodes where there are any."""
    nodes = sorted(net._get_ops_details(), key=lambda node: node["op_name"] == "DELEGATE")
    makers = {int(tensor): node for node in nodes for tensor in node["outputs"]}
    wanted, names = [int(each["index"]) for each in net.get_output_details()], set()
    while wanted:
        if node := makers.pop(wanted.pop(), None):
            names.add(node["op_name"])
            wanted += node["inputs"].tolist()
    return " ".join(sorted(names - {"DELEGATE"}))


def _macs(net: Interpreter) -> int:
    """Needs a net with no delegate, which would leave the inner shapes stale."""
    shapes = {each["index"]: each["shape"].tolist() for each in net.get_tensor_details()}
    return sum(
        math.prod(shapes[node["outputs"][0]]) * math.prod(shapes[node["inputs"][1]][1:])
        for node in net._get_ops_details()
        if node["op_name"] in ("CONV_2D", "FULLY_CONNECTED")
    )
