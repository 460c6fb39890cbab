"""A GPU that fails costs speed, and not his hearing."""

from rocky_audio import pcm
from rocky_audio.listener import whisper, whisper_files
from rocky_audio.listener.settings import ListenerSettings
from rocky_models.catalogue import Role


def test_a_cuda_fault_at_the_start_or_later_moves_whisper_to_the_cpu(monkeypatch, capsys):
    def model(*arguments, device, **options):
        if device == "cuda":
            raise RuntimeError("CUDA failed with error out of memory")
        return real(*arguments, device=device, **options)

    real = whisper.WhisperModel
    monkeypatch.setattr(whisper, "WhisperModel", model)
    monkeypatch.setattr(Role, "uses_gpu", lambda _: True)
    ears = whisper.Whisper(ListenerSettings(model=whisper_files.find("openai/whisper-base.en")))
    assert ears.device == "cpu"
    assert "goes on with the CPU: CUDA failed" in capsys.readouterr().err

    ears.device = "cuda"
    monkeypatch.setattr(ears._whisper, "feature_extractor", lambda _: model(device="cuda"))
    assert ears.transcribe(pcm.silence(1), "").text == ""
    assert ears.device == "cpu"
