"""Building blocks that XNNPACK runs in int8."""

from typing import Any

import keras
import tensorflow as tf

Tensor = Any


class FusedNormalisation(keras.layers.BatchNormalization):
    """Trains by TensorFlow's fused operation. That saves a tenth of a step on a CPU."""

    def call(self, inputs: Tensor, training: bool | None = None) -> Tensor:
        if not (training and self.trainable):
            return super().call(inputs, training=False)
        outputs, mean, variance = tf.compat.v1.nn.fused_batch_norm(
            inputs, self.gamma.value, self.beta.value, epsilon=self.epsilon
        )
        for moving, now in ((self.moving_mean, mean), (self.moving_variance, variance)):
            moving.assign(self.momentum * moving + (1 - self.momentum) * now)
        return outputs


def conv(
    x: Tensor, filters: int, kernel: Any = 3, stride: Any = 1, padding: str = "same"
) -> Tensor:
    x = keras.layers.Conv2D(filters, kernel, stride, padding, use_bias=False)(x)
    return keras.layers.ReLU()(FusedNormalisation(momentum=0.97)(x))


def residual(x: Tensor, kernel: Any = 3) -> Tensor:
    return x + conv(x, x.shape[-1], kernel)


def fold(x: Tensor, block: int) -> Tensor:
    """Squares of pixels become channels: int8 convolution wastes most of its work on just one."""
    return keras.layers.Lambda(lambda t: tf.nn.space_to_depth(t, block))(x)


def unfold(x: Tensor, block: int) -> Tensor:
    return keras.layers.Lambda(lambda t: tf.nn.depth_to_space(t, block))(x)


def head(x: Tensor, outputs: int, bias: Any = 0.0, name: str | None = None) -> Tensor:
    """A 1x1 output layer that starts by giving `bias` everywhere."""
    start = keras.initializers.Constant(bias)
    return keras.layers.Conv2D(
        outputs,
        1,
        kernel_initializer=keras.initializers.RandomNormal(0, 0.01),
        bias_initializer=start,
        dtype="float32",
        name=name,
    )(x)
