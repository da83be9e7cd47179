import numpy as np
import pytest
from ai_edge_litert.interpreter import Interpreter

from platewatch.nets import MODELS


@pytest.mark.parametrize("name", ["finder", "reader", "hybrid-cnn"])
def test_the_nets_are_integer_throughout(name):
    tensors = Interpreter(str(MODELS / f"{name}.tflite")).get_tensor_details()
    assert {tensor["dtype"] for tensor in tensors} <= {np.int8, np.int32}
