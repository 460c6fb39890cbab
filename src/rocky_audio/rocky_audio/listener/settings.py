"""The parameters of the listener."""

from dataclasses import dataclass

from rocky_common.parameters import parameter

LISTENING = ("open", "addressed")


@dataclass(frozen=True)
class ListenerSettings:
    backend: str = parameter(
        "whisper", "The recogniser.", choices=("whisper", "scripted"), from_launch=True
    )
    model: str = parameter("", "The folder of a faster-whisper model.", from_launch=True)
    listen: str = parameter(
        "open", "Whether he answers all speech.", choices=LISTENING, from_launch=True
    )
    follow_up: float = parameter(
        12.0, "Seconds after his reply in which a person can go on without his name.", (0, 600)
    )
    standby_after: float = parameter(
        600.0,
        "With listen:=addressed, seconds of not being spoken to until standby; 0 for never.",
        (0, 86_400),
    )
    ask_again_below: float = parameter(
        0.4, "The recogniser's confidence below which he asks again; 0 for never.", (0, 1)
    )
    language: str = parameter("en", "The language spoken, as a Whisper code.")
    threads: int = parameter(2, "CPU threads for recognition.", (1, 64))
    window: float = parameter(
        5.0,
        "The fewest seconds, padding included, that Whisper's encoder gets. It was trained on 30.",
        (4, 30),
    )
    patience: float = parameter(
        2.0, "Seconds of silence that end a turn whose sentence is plainly unfinished.", (0.3, 2.1)
    )
    timeout: float = parameter(20.0, "Seconds that one recognition may take.", (0.5, 300))
    script: str = parameter(
        "Hello Rocky.",
        "What the scripted recogniser hears: one line for each utterance, in a loop, split by |. "
        "The lines FAIL and HANG do that, and he is unsure of one that begins with MUMBLE.",
    )
