"""ONNX Runtime sessions on the processor."""

import os
from pathlib import Path
from typing import Any

import cv2

MOST_THREADS = 16  # one picture does not fill more


def threads() -> int:
    """The cores that this process may use, or OMP_NUM_THREADS, which torch and dask go by too."""
    wanted = os.environ.get("OMP_NUM_THREADS", "")
    return int(wanted) if wanted.isdecimal() and int(wanted) else min(cv2.getNumberOfCPUs(), MOST_THREADS)


def open_session(model: Path | bytes) -> Any:
    os.environ.setdefault("ORT_DISABLE_TELEMETRY", "1")  # it reports to its maker unless told before it loads
    import onnxruntime

    onnxruntime.disable_telemetry_events()
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads, options.log_severity_level = threads(), 4
    # Waiting threads would take the cores from decoding and following.
    options.add_session_config_entry("session.force_spinning_stop", "1")
    return onnxruntime.InferenceSession(model, options, providers=["CPUExecutionProvider"])
