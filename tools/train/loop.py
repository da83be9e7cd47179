"""The resumable training loop, and the export to full-integer TFLite."""

import contextlib
import io
import itertools
import math
import tempfile
from collections import deque
from collections.abc import Callable, Iterable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from random import Random

import keras
import numpy as np
import tensorflow as tf
from rich.progress import track

from platewatch.nets import to_float
from tools.train.layers import Tensor

tf.config.threading.set_intra_op_parallelism_threads(1)
tf.config.threading.set_inter_op_parallelism_threads(1)

Batch = Sequence[np.ndarray]
_SAVE_EVERY = 250
_AHEAD = 4
_WARM_UP = 60  # also after a resume, since the optimiser's moments are not saved


def fresh(build: Callable[[], keras.Model], bfloat16: bool) -> keras.Model:
    """A seeded net. bfloat16 trains a quarter faster on a CPU that has it, and far slower else."""
    keras.utils.set_random_seed(0)
    keras.config.set_dtype_policy("mixed_bfloat16" if bfloat16 else "float32")
    model = build()
    keras.config.set_dtype_policy("float32")
    return model


def in_float32(build: Callable[[], keras.Model], model: keras.Model) -> keras.Model:
    twin = build()
    twin.set_weights(model.get_weights())
    return twin


def save(model: keras.Model, path: Path, step: int) -> None:
    """Half precision keeps a checkpoint small enough to commit."""
    path.parent.mkdir(parents=True, exist_ok=True)
    weights = [w if w.ndim == 1 else w.astype(np.float16) for w in model.get_weights()]
    partial = path.with_suffix(".partial.npz")
    np.savez_compressed(partial, *weights, step=step)
    partial.replace(path)


def load(model: keras.Model, path: Path) -> int:
    """Loads a checkpoint if there is one; gives the steps that it has been trained for."""
    if not path.exists():
        return 0
    with np.load(path) as saved:
        model.set_weights([saved[f"arr_{i}"] for i in range(len(model.weights))])
        return int(saved["step"])


class Muon:
    """Orthogonalised momentum for the hidden kernels and Adam for the rest.

    A step costs about a tenth more than Adam's, and cores are what we lack.
    """

    def __init__(self, variables: Sequence[keras.Variable]) -> None:
        self._variables = [v.value for v in variables]
        biased = {v.path.rsplit("/", 1)[0] for v in variables if v.name == "bias"}
        self._hidden = [v.ndim > 1 and v.path.rsplit("/", 1)[0] not in biased for v in variables]
        self._means = [tf.Variable(tf.zeros(v.shape)) for v in variables]
        self._squares = [tf.Variable(tf.zeros(v.shape)) for v in variables]

    def apply(self, gradients: Sequence[Tensor], rate: Tensor) -> None:
        states = self._variables, self._hidden, self._means, self._squares
        gradients, _ = tf.clip_by_global_norm(gradients, 10.0)
        for gradient, variable, hidden, mean, square in zip(gradients, *states, strict=True):
            mean.assign(0.9 * mean + 0.1 * gradient)
            if hidden:
                step = self._orthogonal(0.9 * mean + 0.1 * gradient) + 0.05 * variable
            else:
                square.assign(0.98 * square + 0.02 * gradient**2)
                step = 0.6 * mean / (tf.sqrt(square) + 1e-8)
            variable.assign_sub(rate * step)

    @staticmethod
    def _orthogonal(kernel: Tensor) -> Tensor:
        """Four Newton-Schulz steps, scaled to the size of an Adam step."""
        x = tf.reshape(kernel, (-1, kernel.shape[-1]))
        x /= tf.norm(x) + 1e-12
        for _ in range(4):
            gram = tf.matmul(x, x, transpose_a=True)
            x = x @ (3.4445 * tf.eye(x.shape[1]) - 4.775 * gram + 2.0315 * gram @ gram)
        return tf.reshape(x, kernel.shape) * 0.2 * math.sqrt(max(x.shape))


def _drawn_ahead(batch: Callable[[Random], Batch], first: int) -> Iterator[Batch]:
    """Each step's batch. A second core, if there is one, draws the next while this is learnt."""
    with ThreadPoolExecutor(1) as pool:
        coming = deque(pool.submit(batch, Random(step)) for step in range(first, first + _AHEAD))
        for step in itertools.count(first + _AHEAD):
            yield coming.popleft().result()
            coming.append(pool.submit(batch, Random(step)))


def train(
    model: keras.Model,
    loss: Callable[..., Tensor],
    batch: Callable[[Random], Batch],
    checkpoint: Path,
    steps: int,
    decay: int,
    validate: Callable[[], str],
    rate: float = 4e-3,
) -> None:
    """Trains on to `steps`, at a steady rate that falls to nothing over the last `decay` steps.

    `loss` takes a batch's arrays. A batch is seeded by its step's number.
    """
    first = load(model, checkpoint)
    optimiser = Muon(model.trainable_variables)

    @tf.function
    def learn(now: Tensor, *arrays: Tensor) -> Tensor:
        with tf.GradientTape() as tape:
            value = loss(*arrays)
        optimiser.apply(tape.gradient(value, model.trainable_variables), now)
        return value

    losses = []
    batches = _drawn_ahead(batch, first)
    for step in track(range(first, steps), checkpoint.stem):
        share = min(1, (step - first + 1) / _WARM_UP, (steps - step) / max(decay, 1))
        losses.append(float(learn(tf.constant(rate * share, tf.float32), *next(batches))))
        if (step + 1) % _SAVE_EVERY == 0 or step + 1 == steps:
            save(model, checkpoint, step + 1)
        if (step + 1) % (4 * _SAVE_EVERY) == 0 or step + 1 in (first + _SAVE_EVERY, steps):
            print(f"step {step + 1}: loss {np.mean(losses):.3f}, {validate()}", flush=True)
            losses.clear()


def export(model: keras.Model, samples: Iterable[dict[str, np.ndarray]], path: Path) -> None:
    """Quantises on `samples`: each is the net's uint8 (height, width) inputs, by name."""
    inputs = [{name: to_float(x)[None, ..., None] for name, x in s.items()} for s in samples]
    signature = [tf.TensorSpec(x.shape, tf.float32, name) for name, x in inputs[0].items()]
    with tempfile.TemporaryDirectory() as folder, contextlib.redirect_stdout(io.StringIO()):
        archive = keras.export.ExportArchive()
        archive.track(model)
        archive.add_endpoint("serve", lambda *x: model(x if len(x) > 1 else x[0]), signature)
        archive.write_out(folder)
        converter = tf.lite.TFLiteConverter.from_saved_model(folder, ["serve"])
        converter.optimizations = [tf.lite.Optimize.DEFAULT]
        converter.representative_dataset = lambda: iter(inputs)
        converter.target_spec.supported_ops = [tf.lite.OpsSet.TFLITE_BUILTINS_INT8]
        converter.inference_input_type = converter.inference_output_type = tf.int8
        converted = converter.convert()
    partial = path.with_suffix(".partial")
    partial.write_bytes(converted)
    partial.replace(path)
