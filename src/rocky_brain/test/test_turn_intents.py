from rocky_brain import DATA
from rocky_brain.intents.classifier import IntentClassifier
from rocky_brain.intents.encoder import SharedEncoder
from rocky_skills.prompts import DATA as SKILL_DATA


def test_most_examples_are_told_apart_when_left_out(embedder):
    folders = DATA / "turn_intents", SharedEncoder(embedder), SKILL_DATA / "requests"
    right = [
        label == next(iter(odds)) for _, label, odds in IntentClassifier(*folders).leave_one_out()
    ]
    assert sum(right) > 0.75 * len(right)
