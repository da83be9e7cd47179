"""One seeded command a model. Each learns on one core, so that two can train side by side."""

import os

os.environ.setdefault("TF_ENABLE_ONEDNN_OPTS", "1")  # a fifth faster, and off by default on AMD
os.environ.setdefault("TF_CPP_MIN_LOG_LEVEL", "2")
os.environ.setdefault("OMP_NUM_THREADS", "1")
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
os.environ.setdefault("OPENCV_FOR_THREADS_NUM", "1")
