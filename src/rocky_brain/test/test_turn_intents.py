from rocky_brain import DATA
from rocky_brain.intents.classifier import IntentClassifier
from rocky_brain.intents.encoder import SharedEncoder
from rocky_brain.understanding.intent import Intent


def test_the_examples_cover_every_intent_and_most_are_told_apart_when_left_out(embedder):
    classifier = IntentClassifier(DATA / "turn_intents", SharedEncoder(embedder))
    assert set(classifier.labels) == set(Intent)
    right = [label == next(iter(odds)) for _, label, odds in classifier.leave_one_out()]
    assert sum(right) > 0.78 * len(right)
