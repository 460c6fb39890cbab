"""The adapter against the real Chatterbox package, on untrained weights of the real shapes."""

import subprocess
import textwrap

import pytest

from rocky_audio.voice.chatterbox_voice import WORKER, Chatterbox
from rocky_common import extras

UNTRAINED = """
    import sys, string, torch
    from chatterbox.tts import S3Gen, T3, VoiceEncoder
    from safetensors.torch import save_file
    from tokenizers import Tokenizer, models

    torch.manual_seed(0)
    t3 = T3()
    # Every position gives the same output: a few speech tokens, and now and then the stop token.
    for parameter in t3.tfmr.layers.parameters():
        parameter.data.zero_()
    t3.speech_emb.weight.data.fill_(1)
    t3.speech_head.weight.data.fill_(-0.1)
    t3.speech_head.weight.data[:8] = 0
    t3.speech_head.weight.data[t3.hp.stop_speech_token] = -0.0008
    for name, part in {"t3_cfg": t3, "ve": VoiceEncoder(), "s3gen": S3Gen()}.items():
        weights = {key: value.contiguous().clone() for key, value in part.state_dict().items()}
        save_file(weights, f"{sys.argv[1]}/{name}.safetensors")
    symbols = ["[STOP]", "[UNK]", "[SPACE]", "[START]", *string.ascii_letters, "."]
    vocabulary = {symbol: index for index, symbol in enumerate(symbols)}
    Tokenizer(models.BPE(vocabulary, [], unk_token="[UNK]")).save(f"{sys.argv[1]}/tokenizer.json")
"""


@pytest.mark.heavy
@pytest.mark.timeout(900)
def test_the_real_package_prepares_speaks_and_is_stopped(recordings, tmp_path):
    python = extras.python("chatterbox")
    subprocess.run([python, "-I", "-c", textwrap.dedent(UNTRAINED), tmp_path], check=True)
    reference = recordings / "librivox/sense_and_sensibility_01_austen_64kb-0920.wav"
    voice = Chatterbox([python, "-I", WORKER, tmp_path, reference], timeout=600)
    try:
        assert len(voice.speak("This is not wanted.", lambda: True)) == 0
        assert len(voice.speak("Hello there.")) > 0
    finally:
        voice.close()
