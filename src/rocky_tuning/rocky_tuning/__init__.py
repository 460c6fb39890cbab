"""Trains a LoRA, and judges it at the gate."""

from pathlib import Path

DATA = Path(__file__).with_name("data")
