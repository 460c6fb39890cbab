"""Pipecat's usual voice pipeline, stock or tuned. It runs as a script, in Pipecat's environment.

Its one argument is JSON that names the models. Microphone audio comes in on standard input, and
events go out on standard output, a line of JSON each. SIGUSR1 interrupts the reply.
"""

# mypy: ignore-errors
# (Pipecat is not installed where the types are checked.)

import asyncio
import base64
import json
import os
import re
import signal
import sys
import time
from functools import partial
from pathlib import Path

from faster_whisper import WhisperModel
from loguru import logger
from pipecat.audio.turn.smart_turn.base_smart_turn import SmartTurnParams
from pipecat.audio.turn.smart_turn.local_smart_turn_v3 import LocalSmartTurnAnalyzerV3
from pipecat.audio.vad.silero import SileroVADAnalyzer
from pipecat.audio.vad.vad_analyzer import VADParams
from pipecat.frames import frames
from pipecat.pipeline.pipeline import Pipeline
from pipecat.pipeline.worker import PipelineParams, PipelineWorker
from pipecat.processors.aggregators.llm_context import LLMContext
from pipecat.processors.aggregators.llm_response_universal import (
    LLMContextAggregatorPair,
    LLMUserAggregatorParams,
)
from pipecat.processors.frame_processor import FrameDirection, FrameProcessor
from pipecat.services.ollama.llm import OLLamaLLMService
from pipecat.services.piper.tts import PiperTTSService
from pipecat.services.whisper.stt import WhisperSTTService
from pipecat.transports.base_input import BaseInputTransport
from pipecat.transports.base_output import BaseOutputTransport
from pipecat.transports.base_transport import TransportParams
from pipecat.turns.user_stop import TurnAnalyzerUserTurnStopStrategy
from pipecat.turns.user_turn_strategies import UserTurnStrategies
from pipecat.utils.text.base_text_aggregator import Aggregation
from pipecat.utils.text.simple_text_aggregator import SimpleTextAggregator
from pipecat.workers.runner import WorkerRunner

RATE = 16_000


def emit(event: str, data: str = "") -> None:
    print(json.dumps({"event": event, "at": time.time(), "data": data}), flush=True)


class Microphone(BaseInputTransport):
    async def start(self, frame: frames.StartFrame) -> None:
        await super().start(frame)
        await self.set_transport_ready(frame)
        self.create_task(self._read())

    async def _read(self) -> None:
        emit("ready")
        while audio := await asyncio.to_thread(sys.stdin.buffer.read, RATE // 50 * 2):
            await self.push_audio_frame(frames.InputAudioRawFrame(audio, RATE, 1))


class Speaker(BaseOutputTransport):
    async def start(self, frame: frames.StartFrame) -> None:
        await super().start(frame)
        await self.set_transport_ready(frame)

    async def write_audio_frame(self, frame: frames.OutputAudioRawFrame) -> bool:
        emit("audio", base64.b64encode(frame.audio).decode())
        return True


class Tap(FrameProcessor):
    """Reports each frame of one kind that passes."""

    def __init__(self, event: str, kind: type) -> None:
        super().__init__()
        self._event, self._kind = event, kind

    async def process_frame(self, frame: frames.Frame, direction: FrameDirection) -> None:
        await super().process_frame(frame, direction)
        if isinstance(frame, self._kind):
            emit(self._event, getattr(frame, "text", ""))
        await self.push_frame(frame, direction)


class GreedyWhisper(WhisperSTTService):
    """One thread for each core, one beam, and no timestamps."""

    def _load(self) -> None:
        cores = len(os.sched_getaffinity(0))
        model = WhisperModel(self._settings.model, compute_type="int8", cpu_threads=cores)
        model.transcribe = partial(
            model.transcribe, beam_size=1, best_of=1, without_timestamps=True
        )
        self._model = model


class Clauses(SimpleTextAggregator):
    """Gives text to the voice at any punctuation, without waiting to see what follows."""

    async def aggregate(self, text: str):
        self._text += text
        while clause := re.match(r".*?[^\W\d][,;:.!?]+", self._text, re.DOTALL):
            self._text = self._text[clause.end() :]
            yield Aggregation(text=clause[0].strip(), type="sentence")


def listening(config: dict) -> LLMUserAggregatorParams:
    if not config["tuned"]:
        return LLMUserAggregatorParams(vad_analyzer=SileroVADAnalyzer())
    # When Smart Turn is in doubt, this waits as long as Rocky does, in place of 3 s.
    smart_turn = LocalSmartTurnAnalyzerV3(params=SmartTurnParams(stop_secs=config["longest_wait"]))
    return LLMUserAggregatorParams(
        vad_analyzer=SileroVADAnalyzer(params=VADParams(stop_secs=0.1)),
        user_turn_strategies=UserTurnStrategies(
            stop=[TurnAnalyzerUserTurnStopStrategy(turn_analyzer=smart_turn)]
        ),
    )


async def main(config: dict) -> None:
    transport = TransportParams(audio_in_enabled=True, audio_out_enabled=True)
    voice = Path(config["voice"])
    user, assistant = LLMContextAggregatorPair(
        LLMContext(config["messages"]), user_params=listening(config)
    )
    llm = OLLamaLLMService.Settings(
        model=config["llm"], temperature=config["temperature"], max_tokens=config["reply_tokens"]
    )
    whisper = GreedyWhisper if config["tuned"] else WhisperSTTService
    piper = PiperTTSService(
        settings=PiperTTSService.Settings(voice=voice.stem), download_dir=voice.parent
    )
    if config["tuned"]:
        piper._text_aggregator = Clauses()
    asyncio.get_running_loop().add_signal_handler(
        signal.SIGUSR1, lambda: asyncio.create_task(user.broadcast_interruption())
    )
    stages = [
        Microphone(transport),
        Tap("end_of_speech", frames.VADUserStoppedSpeakingFrame),
        whisper(settings=whisper.Settings(model=config["stt"]), compute_type="int8"),
        Tap("transcript", frames.TranscriptionFrame),
        user,
        OLLamaLLMService(base_url=config["llm_url"], settings=llm),
        Tap("first_token", frames.LLMTextFrame),
        piper,
        Tap("first_clause", frames.TTSStartedFrame),
        Speaker(transport),
        Tap("done", frames.LLMFullResponseEndFrame),
        assistant,
    ]
    rates = PipelineParams(audio_in_sample_rate=RATE, audio_out_sample_rate=RATE)
    runner = WorkerRunner()
    await runner.add_workers(PipelineWorker(Pipeline(stages), params=rates, idle_timeout_secs=None))
    await runner.run()


if __name__ == "__main__":
    logger.remove()
    logger.add(sys.stderr, level="ERROR")
    asyncio.run(main(json.loads(sys.argv[1])))
