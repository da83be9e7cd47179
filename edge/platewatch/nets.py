"""Running the shipped int8 TFLite nets."""

from pathlib import Path

import cv2
import numpy as np
from ai_edge_litert.interpreter import Interpreter

MODELS = Path(__file__).parent / "models"


def to_float(pixels: np.ndarray) -> np.ndarray:
    """What every net takes a byte of its input to mean."""
    return (pixels.astype(np.float32) - 128) / 64


class Int8Net:
    """A full-integer net: bytes in, floats out, one sample at a time. Not for two threads."""

    def __init__(self, path: Path, threads: int = 1) -> None:
        self._interpreter = Interpreter(str(path), num_threads=threads)
        signature = self._interpreter.get_signature_runner()
        self._inputs = signature.get_input_details()
        self._outputs = signature.get_output_details()
        del signature  # while it lives, the interpreter refuses to resize
        self._shapes: dict[str, tuple[int, ...]] = {}
        self._tables = {}
        for name, detail in self._inputs.items():
            scale, zero = detail["quantization"]
            levels = np.round(to_float(np.arange(256)) / scale + zero)
            self._tables[name] = levels.clip(-128, 127).astype(np.int8)

    def __call__(self, **inputs: np.ndarray) -> dict[str, np.ndarray]:
        """Takes uint8 (height, width) arrays; gives the outputs by name, without a batch axis."""
        shapes = {name: (1, *pixels.shape, 1) for name, pixels in inputs.items()}
        if shapes != self._shapes:
            for name, shape in shapes.items():
                self._interpreter.resize_tensor_input(self._inputs[name]["index"], shape)
            self._interpreter.allocate_tensors()
            self._shapes = shapes
        for name, pixels in inputs.items():
            levels = cv2.LUT(pixels, self._tables[name]).reshape(shapes[name])
            self._interpreter.set_tensor(self._inputs[name]["index"], levels)
        self._interpreter.invoke()
        outputs = {}
        for name, detail in self._outputs.items():
            scale, zero = detail["quantization"]
            levels = self._interpreter.get_tensor(detail["index"])[0]
            outputs[name] = (levels.astype(np.float32) - zero) * scale
        return outputs


def standardise(image: np.ndarray) -> np.ndarray:
    """Mean 128 and deviation 48, judged on the middle of the picture, where the text is."""
    height, width = image.shape
    mean, deviation = cv2.meanStdDev(image[height // 6 : -height // 6, width // 10 : -width // 10])
    gain = 48 / (deviation.item() + 2)
    return cv2.addWeighted(image, gain, image, 0, 128 - gain * mean.item())


def softmax(logits: np.ndarray) -> np.ndarray:
    powers = np.exp(logits - logits.max(-1, keepdims=True))
    return powers / powers.sum(-1, keepdims=True)
