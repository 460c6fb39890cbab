"""Which model fills each role, best first. Set-up takes the first that it can get."""

from __future__ import annotations

import ctypes
import re
from dataclasses import dataclass

from rocky_common.errors import RockyError
from rocky_models import machine


@dataclass(frozen=True)
class Role:
    name: str
    gpu: tuple[str, ...]
    cpu: tuple[str, ...]
    #: The NVIDIA library without which this role's engine cannot use a GPU.
    needs: str = "libcuda.so.1"
    gpu_memory: float = 1.5e9  # bytes; a smaller GPU gets the CPU's models

    def uses_gpu(self) -> bool:
        if not self.gpu or machine.gpu_memory() < self.gpu_memory:
            return False
        try:
            ctypes.CDLL(self.needs)
        except OSError:
            return False
        return True


SMOLLM2_135M = "HuggingFaceTB/SmolLM2-135M-Instruct"
SMOLLM2_360M = "HuggingFaceTB/SmolLM2-360M-Instruct"
SMOLLM2_1_7B = "HuggingFaceTB/SmolLM2-1.7B-Instruct"
SMOLLM3_3B = "HuggingFaceTB/SmolLM3-3B"


@dataclass(frozen=True)
class Gguf:
    """A published GGUF file, and the quantisation to make if the hub does not serve it."""

    repository: str
    file: str
    quantisation: str
    #: What a machine needs for this to be its default: see `machine.py`.
    gigaflops: float = 0
    memory: float = 0  # bytes, for the whole graph


#: The language models that either engine runs, by the hub id of their checkpoint. Q4_0 has
#: llama.cpp's fastest CPU kernels; the two smallest models cannot spare the precision.
GGUF = {
    SMOLLM3_3B: Gguf("unsloth/SmolLM3-3B-GGUF", "SmolLM3-3B-Q4_0.gguf", "Q4_0", 100, 5.5e9),
    SMOLLM2_1_7B: Gguf(
        "bartowski/SmolLM2-1.7B-Instruct-GGUF", "SmolLM2-1.7B-Instruct-Q4_0.gguf", "Q4_0", 55, 5e9
    ),
    SMOLLM2_360M: Gguf(f"{SMOLLM2_360M}-GGUF", "smollm2-360m-instruct-q8_0.gguf", "Q8_0"),
    SMOLLM2_135M: Gguf(
        "bartowski/SmolLM2-135M-Instruct-GGUF", "SmolLM2-135M-Instruct-Q8_0.gguf", "Q8_0"
    ),
}

LANGUAGE = Role(
    "language model",
    gpu=("qwen2.5:7b-instruct", SMOLLM3_3B),
    cpu=(SMOLLM3_3B, SMOLLM2_1_7B),
    gpu_memory=7.5e9,  # an 8 GB card: 4.7 GB of weights, five contexts, and Whisper
)
#: What `./rocky tune` starts from: hub ids.
TUNING = Role("base model", gpu=("Qwen/Qwen2.5-7B-Instruct", SMOLLM2_1_7B), cpu=(SMOLLM2_360M,))
#: Tuned models, on either engine. The promoted one comes before any of LANGUAGE.
CANDIDATE, PROMOTED, PREVIOUS = "rocky:candidate", "rocky:latest", "rocky:previous"

RECOGNITION = Role(
    "speech recognition model",
    gpu=("Systran/faster-whisper-small.en", "openai/whisper-small"),
    cpu=("Systran/faster-whisper-base.en", "openai/whisper-base.en", "openai/whisper-base"),
    needs="libcublas.so.12",
)
_VOICES = ("en_US-john-medium", "en_US-ljspeech-medium")
VOICE = Role("voice", gpu=_VOICES, cpu=_VOICES)

YUNET = "opencv/face_detection_yunet"
HAAR = "OpenCV's Haar cascade"  # inside its wheel
FACES = Role("face detector", gpu=(YUNET, HAAR), cpu=(YUNET, HAAR))

DINOV2 = "facebook/dinov2-small"

SMOLVLM_256M = "HuggingFaceTB/SmolVLM-256M-Instruct"
#: Vision models that are converted from the Hugging Face hub for either engine, by hub id.
CONVERTED = (SMOLVLM_256M,)
# Small on any machine: it runs on the CPU, to leave the GPU's memory to the conversation.
VISION = Role("vision model", gpu=(SMOLVLM_256M,), cpu=(SMOLVLM_256M,))


def is_tuned(name: str) -> bool:
    return bool(re.fullmatch(r"rocky(:[\w.-]+)?", name, re.IGNORECASE))


def is_remote(ollama_model: str) -> bool:
    """Ollama passes requests for such a model on to its makers' servers."""
    return ollama_model.casefold().endswith((":cloud", "-cloud"))


def check_local(ollama_model: str) -> None:
    if is_remote(ollama_model):
        raise RockyError(f"{ollama_model} runs in Ollama's cloud, and Rocky uses only local models")
