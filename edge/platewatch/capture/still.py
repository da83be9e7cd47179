"""Picture files."""

import warnings
from pathlib import Path

import numpy as np
from PIL import Image, ImageOps, UnidentifiedImageError

from platewatch.capture.frame import MAX_PIXELS
from platewatch.errors import InputError

_FORMATS = "JPEG", "PNG", "WEBP", "TIFF", "BMP", "GIF", "PPM"


def load_image(path: Path, colour: bool = False) -> np.ndarray:
    """The picture upright: grey, or BGR if `colour`. A 16-bit grey file stays 16-bit grey."""
    too_large = InputError(f"{path}: larger than {MAX_PIXELS // 1_000_000} megapixels")
    try:
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")  # Pillow's own size warning, and remarks on metadata
            with Image.open(path, formats=_FORMATS) as image:
                if image.width * image.height > MAX_PIXELS:
                    raise too_large
                image.draft("RGB" if colour else "L", None)  # JPEG then skips the colour planes
                ImageOps.exif_transpose(image, in_place=True)
                if image.mode.startswith("I"):
                    return np.asarray(image).astype(np.uint16)
                if colour:
                    return np.ascontiguousarray(np.asarray(image.convert("RGB"))[..., ::-1])
                return np.asarray(image.convert("L"))
    except Image.DecompressionBombError:
        raise too_large from None
    except UnidentifiedImageError:
        cause = f"not a picture ({', '.join(_FORMATS)})" if path.stat().st_size else "empty file"
        raise InputError(f"{path}: {cause}") from None
    except (OSError, SyntaxError, ValueError) as error:
        cause = getattr(error, "strerror", None) or f"truncated or damaged picture ({error})"
        raise InputError(f"{path}: {cause}") from None
