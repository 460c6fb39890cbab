"""Opens an ONNX model within a thread budget."""

from __future__ import annotations

from pathlib import Path
from typing import Any

import onnxruntime


def open_model(path: Path, threads: int = 1) -> Any:
    options = onnxruntime.SessionOptions()
    options.intra_op_num_threads = threads
    options.inter_op_num_threads = 1
    options.log_severity_level = 3
    # Idle threads would otherwise spin on a core that the next stage is waiting for.
    options.add_session_config_entry("session.force_spinning_stop", "1")
    return onnxruntime.InferenceSession(path, options, providers=["CPUExecutionProvider"])
