"""The parameters of the conversation node."""

from dataclasses import dataclass

from rocky_common.chance import seed_parameter
from rocky_common.parameters import parameter


@dataclass(frozen=True)
class ConversationSettings:
    model: str = parameter(
        "", "A catalogue model, a GGUF file or an Ollama model.", from_launch=True, live=True
    )
    ollama_url: str = parameter(
        "", "Where Ollama listens; without it, the embedded engine runs.", from_launch=True
    )
    embedder: str = parameter(
        "", "The folder of the embedding model; without it, recall is by words.", from_launch=True
    )
    danger_model: str = parameter(
        "",
        "The folder of the model that recognises danger; without it, he misses more.",
        from_launch=True,
    )
    entailment_model: str = parameter(
        "",
        "The folder of the model that checks answers against facts; without it, he errs more.",
        from_launch=True,
    )
    emergency_number: str = parameter(
        "", "The number that he tells people to call; without it he names 112 and 911.", live=True
    )
    threads: int = parameter(
        0, "CPU threads for the language model; 0 suits the machine.", (0, 256)
    )
    temperature: float = parameter(0.3, "How freely the model chooses its words.", (0, 2))
    seed: int = seed_parameter("Seeds his choices and the model's; -1 is random.")
    recorded: bool = parameter(False, "Be ready only once a recorder listens.", from_launch=True)
    history_tokens: int = parameter(
        1200, "How much of the visit the model is shown. More is slower on a CPU.", (100, 32_000)
    )
    recalled_facts: int = parameter(
        4, "The most facts shown to the model in a turn. Each is slow on a CPU.", (1, 20)
    )
    naivety_guard: bool = parameter(True, "Hold back Earth knowledge that he was never taught.")
    drop_repeats: bool = parameter(True, "Leave out a sentence that he has only just said.")
    curiosity_every: int = parameter(
        5, "He asks a stored question in at most one of this many turns; 0 is never.", (0, 100)
    )
    visit_gap: float = parameter(1800.0, "Seconds of silence that end a visit.", (1, 86_400))
    speak_first: bool = parameter(True, "Greet people, and ask how a plan went.", live=True)
    quiet_hours: str = parameter(
        "21:00-08:00", "When he does not speak first; empty for no such hours.", live=True
    )
    first_clause_words: int = parameter(
        1,
        "The fewest words before he starts to speak. He takes more while they cost under 60 ms.",
        (1, 30),
    )
    model_timeout: float = parameter(
        20.0, "Seconds that the model may be silent before the turn fails.", (0.2, 600)
    )
    speech_timeout: float = parameter(
        10.0, "Seconds that a clause may wait to be played before the turn fails.", (0.5, 600)
    )
