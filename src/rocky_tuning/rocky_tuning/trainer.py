"""Trains a LoRA and merges it. It runs in the tuning environment, and imports nothing of Rocky's.

    python trainer.py FOLDER THREADS [merge]

FOLDER holds job.json. It gains checkpoint.pt, loss.png, adapter/ and, if asked, merged/.
"""

from __future__ import annotations

import functools
import json
import math
import shutil
import sys
import time
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import peft
import peft.helpers
import torch
import transformers
from matplotlib.figure import Figure
from tqdm import tqdm  # type: ignore[import-untyped]

_SAVE_EVERY = 60.0  # s
_VALIDATIONS = 6  # in a run
_WARM_UP = 0.05  # of the steps
_FOUR_BIT_FROM = 6e9  # bytes of 16-bit weights, which is 3B parameters
# The most tokens in one pass. A step takes as many passes as it needs.
_PASS_ON_CPU, _PASS_ON_GPU, _GPU_BYTES_A_TOKEN = 512, 4096, 1e7

Spans = list[tuple[str, bool]]  # parts of a text, each with whether the model writes it
Row = list[tuple[int, bool]]  # and likewise its tokens


class Trainer:
    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._job = job = json.loads((folder / "job.json").read_text())
        self._weights = Path(job["weights"])
        self._tokenizer = transformers.AutoTokenizer.from_pretrained(self._weights)
        if "<|im_start|>" not in self._tokenizer.get_vocab():
            sys.exit(f"rocky: {self._weights.name} does not use ChatML, as SmolLM2 and Qwen do")
        torch.manual_seed(job["seed"])
        lora = peft.LoraConfig(
            r=job["rank"], lora_alpha=2 * job["rank"], target_modules="all-linear"
        )
        base = _load(self._weights)
        if earlier := job.get("start_from"):
            self._model = peft.PeftModel.from_pretrained(base, earlier, is_trainable=True)
        else:
            self._model = peft.get_peft_model(base, lora)
        self._trained = [each for each in self._model.parameters() if each.requires_grad]
        self._optimiser = torch.optim.AdamW(self._trained, weight_decay=0.0)
        self._log: dict[str, Any] = {"training": [], "held_out": {}, "tokens": 0, "cpu_s": 0.0}
        if (folder / "checkpoint.pt").exists():
            saved = torch.load(folder / "checkpoint.pt", map_location="cpu", weights_only=True)
            peft.set_peft_model_state_dict(self._model, saved["adapter"])
            self._optimiser.load_state_dict(saved["optimiser"])
            self._log = saved["log"]

    def train(self) -> None:
        steps, log = self._job["steps"], self._log
        done, saved_at = len(log["training"]), time.monotonic()
        if done:
            print(f"rocky: resuming after step {done} of {len(steps)}", file=sys.stderr)
        pace = 0.5 if sys.stderr.isatty() else 60
        self._model.train()
        with tqdm(desc="training", total=len(steps), initial=done, mininterval=pace) as bar:
            for step, texts in enumerate(steps[done:], start=done + 1):
                self._step(texts, _schedule(step, len(steps)))
                if (len(steps) - step) % math.ceil(len(steps) / _VALIDATIONS) == 0:
                    self._validate(step)
                if step == len(steps) or time.monotonic() - saved_at > _SAVE_EVERY:
                    self._save()
                    saved_at = time.monotonic()
                bar.set_postfix(loss=f"{log['training'][-1]:.2f}", refresh=False)
                bar.update()
        self._model.save_pretrained(self._folder / "adapter", save_embedding_layers=False)
        cost = f"{len(steps)} steps, {log['tokens']:,} tokens, {log['cpu_s']:.0f} s of CPU"
        print(f"rocky: trained: {cost}", file=sys.stderr)

    def merge(self) -> None:
        """Into the weights as they were published, also if training saw them in 4 bits."""
        del self._model, self._trained, self._optimiser
        base = transformers.AutoModelForCausalLM.from_pretrained(self._weights, dtype="auto")
        merged = peft.PeftModel.from_pretrained(base, self._folder / "adapter", torch_device="cpu")
        merged.merge_and_unload().save_pretrained(self._folder / "merged")
        # transformers 5 writes its own dialect of these, in which Ollama finds no RoPE base.
        for file in self._weights.glob("*.json"):
            if not file.name.endswith(".index.json"):
                shutil.copyfile(file, self._folder / "merged" / file.name)

    def _step(self, texts: list[Spans], share: float) -> None:
        began, mean = time.process_time(), 0.0
        for rows in self._passes(texts):
            loss = self._loss(rows) / len(texts)
            loss.backward()
            mean += loss.item()
            self._log["tokens"] += sum(map(len, rows))
        if not math.isfinite(mean):
            sys.exit("rocky: training diverged: try a lower --learning-rate")
        torch.nn.utils.clip_grad_norm_(self._trained, 1.0)
        self._optimiser.param_groups[0]["lr"] = self._job["learning_rate"] * share
        self._optimiser.step()
        self._optimiser.zero_grad()
        self._log["training"].append(mean)
        self._log["cpu_s"] += time.process_time() - began

    def _passes(self, texts: list[Spans]) -> Iterator[list[Row]]:
        """Texts of like length go together, so that little of a pass is padding."""
        most = _PASS_ON_CPU
        if torch.cuda.is_available():
            memory = torch.cuda.get_device_properties(0).total_memory
            most = min(_PASS_ON_GPU, int(memory / _GPU_BYTES_A_TOKEN))
        encode = functools.partial(self._tokenizer.encode, add_special_tokens=False)
        rows = [[(x, own) for text, own in spans for x in encode(text)] for spans in texts]
        rows.sort(key=len, reverse=True)
        while rows:
            count = max(1, most // len(rows[0]))
            yield rows[:count]
            del rows[:count]

    def _loss(self, rows: list[Row]) -> Any:
        """Summed over the rows. A row of n written tokens weighs as the root of n.

        A mean over tokens would drown the one-word jobs, and a mean over rows the replies.
        """
        model = self._model.get_base_model()
        # Padding comes last, where no real token attends to it.
        padded = [row + [(0, False)] * (len(rows[0]) - len(row)) for row in rows]
        tokens, marks = torch.tensor(padded, device=model.device).unbind(-1)
        written = marks[:, 1:].bool()
        with (
            torch.autocast(model.device.type, torch.bfloat16, model.dtype == torch.bfloat16),
            peft.helpers.disable_input_dtype_casting(model),  # which autocast would only undo
        ):
            hidden = model.get_decoder()(tokens[:, :-1], use_cache=False).last_hidden_state
            # The vocabulary is a seventh of a small model, so it is applied only where it counts.
            logits = model.get_output_embeddings()(hidden[written])
        losses = torch.nn.functional.cross_entropy(
            logits.float(), tokens[:, 1:][written], reduction="none"
        )
        return (losses / written.sum(1, keepdim=True).sqrt().expand_as(written)[written]).sum()

    def _validate(self, step: int) -> None:
        if texts := self._job["held_out"]:
            with torch.no_grad():
                total = sum(self._loss(rows).item() for rows in self._passes(texts))
            self._log["held_out"][step] = total / len(texts)

    def _save(self) -> None:
        state = {
            "adapter": peft.get_peft_model_state_dict(self._model, save_embedding_layers=False),
            "optimiser": self._optimiser.state_dict(),
            "log": self._log,
        }
        torch.save(state, self._folder / "checkpoint.new")
        (self._folder / "checkpoint.new").replace(self._folder / "checkpoint.pt")
        (self._folder / "loss.json").write_text(json.dumps(self._log))
        _plot(self._log, self._weights.name).savefig(self._folder / "loss.png", dpi=100)


def _load(weights: Path) -> Any:
    load = transformers.AutoModelForCausalLM.from_pretrained
    if not torch.cuda.is_available():
        # BF16 is four times as fast with instructions for it, and slower without.
        has_bf16 = "avx512_bf16" in Path("/proc/cpuinfo").read_text()
        dtype = torch.bfloat16 if has_bf16 else torch.float32
        return load(weights, dtype=dtype, attn_implementation="eager")  # torch's own is 32-bit here
    if sum(file.stat().st_size for file in weights.glob("*.safetensors")) < _FOUR_BIT_FROM:
        return load(weights, dtype=torch.bfloat16, device_map={"": 0})
    four_bit = transformers.BitsAndBytesConfig(
        load_in_4bit=True, bnb_4bit_quant_type="nf4", bnb_4bit_compute_dtype=torch.bfloat16
    )
    model = load(weights, quantization_config=four_bit, dtype=torch.bfloat16, device_map={"": 0})
    model.gradient_checkpointing_enable({"use_reentrant": False})
    return model


def _schedule(step: int, steps: int) -> float:
    """The share of the learning rate: up quickly, then down in a line."""
    return min(step / max(1, _WARM_UP * steps), (steps + 1 - step) / steps)


def _plot(log: dict[str, Any], title: str) -> Any:
    figure = Figure(figsize=(7, 3.5), layout="constrained")
    axes = figure.subplots()
    axes.plot(range(1, len(log["training"]) + 1), log["training"], linewidth=0.7, label="training")
    axes.plot(list(log["held_out"]), list(log["held_out"].values()), "o-", label="held out")
    axes.set(title=title, xlabel="step", ylabel="loss", ylim=(0, None))
    axes.legend()
    return figure


if __name__ == "__main__":
    transformers.logging.disable_progress_bar()
    if threads := int(sys.argv[2]):
        torch.set_num_threads(threads)
    try:
        trainer = Trainer(Path(sys.argv[1]))
        trainer.train()
        if sys.argv[3:]:
            trainer.merge()
    except KeyboardInterrupt:
        sys.exit(130)
