"""The memory, as the rest of the graph meets it."""

import array
import io
import json
import random
import zipfile

import psutil

from rocky_brain.memory.store import Memory
from rocky_common.names import memory, turn
from rocky_testing.whole_graph import whole_graph

whole_graph(globals(), models="scripted")

PIECE = memory.IMPORT_MEMORY.type.Request.PIECE


def say(client, text):
    return client.send(turn.CONVERSE, text=text).result().reply


def export(client):
    answer = client.call(memory.EXPORT_MEMORY)
    content = bytes(answer.data)
    while len(content) < answer.size:
        answer = client.call(memory.EXPORT_MEMORY, transfer=answer.transfer, offset=len(content))
        content += bytes(answer.data)
    return content


def import_(client, content):
    number = 0
    for start in range(0, len(content), PIECE):
        piece = array.array("B", content[start : start + PIECE])
        answer = client.call(memory.IMPORT_MEMORY, transfer=number, size=len(content), data=piece)
        number = answer.transfer
    return answer


def facts_about(client, query):
    return [fact.text for fact in client.call(memory.LIST_FACTS, query=query).facts]


def test_a_fact_is_taught_recalled_and_forgotten_in_conversation(client):
    cues, records = client.collect(turn.CUES), client.collect(turn.TURN_RECORD)
    used = client.collect(memory.TURN_MEMORY)
    say(client, "The gate code is 4471.")
    client.wait(lambda: records and "remember" in [cue.name for cue in cues], "the chord")
    [taught] = client.wait(lambda: [each for each in used if each.stored], "the fact")
    assert (taught.turn_id, taught.stored[0].text) == (records[0].turn_id, "The gate code is 4471")
    say(client, "The shed code is 9000.")
    say(client, "What is the gate code?")
    [asked] = client.wait(lambda: [each for each in used if each.recalled], "the recall")
    assert asked.recalled[0].text == "The gate code is 4471"

    assert "4471" in say(client, "Forget the gate code.")
    with zipfile.ZipFile(io.BytesIO(export(client))) as zipped:
        assert not any(b"gate" in zipped.read(name) for name in zipped.namelist())
    client.wait(lambda: facts_about(client, "code") == ["The shed code is 9000"], "the other fact")


def test_a_fact_outlives_a_kill_of_the_conversation_while_he_answers(client, model):
    model.script({"say": "Good. Very good. More.", "linger": 120})
    clauses = client.collect(turn.CLAUSES)
    client.send(turn.CONVERSE, text="My newt is called Isaac.")
    client.wait(lambda: clauses, "him to answer")
    assert facts_about(client, "newt") == []
    [node] = (x for x in psutil.Process().children(recursive=True) if x.name() == "conversation")
    node.kill()
    client.wait(lambda: not node.is_running(), "it to end")
    client.health.pop("conversation")
    client.wait_until_ready(["conversation"])
    client.wait(lambda: facts_about(client, "newt") == ["My newt is called Isaac"], "the fact")


def test_the_owner_adds_confirms_edits_finds_and_forgets(client):
    fact = client.call(memory.ADD_FACT, text="I keep bees").fact
    client.call(memory.CONFIRM_FACT, id=fact.id)
    client.call(memory.EDIT_FACT, id=fact.id, text="I keep wasps")
    [found] = client.call(memory.LIST_FACTS, query="wasp").facts
    assert (found.confidence, found.earlier) == ("confirmed", ["I keep bees"])
    assert client.call(memory.FORGET_FACT, id=fact.id).error == ""
    assert client.call(memory.FORGET_FACT, id=fact.id).error == f"there is no fact {fact.id}"

    first = client.call(memory.LIST_QUESTIONS, limit=1)
    client.call(memory.FORGET_QUESTION, id=first.questions[0].id)
    assert client.call(memory.LIST_QUESTIONS).total == first.total - 1


def test_the_state_follows_another_process(client):
    states = client.collect(memory.MEMORY_STATE)
    with Memory() as other:
        other.facts.add("I row")
        revision = other.revision()
    client.wait(lambda: states and states[-1].revision >= revision, "the new revision")


def test_an_object_is_taught_listed_and_forgotten(client):
    vectors = [0.5, 1.0, 2.0, 4.0]
    taught = client.call(memory.TEACH_OBJECT, name="mug", model="m", views=2, vectors=vectors)
    [listed] = client.call(memory.LIST_OBJECTS, with_vectors=True).objects
    assert (listed.name, listed.views, list(listed.vectors)) == ("mug", 2, vectors)
    assert "equal length" in client.call(memory.TEACH_OBJECT, views=3, vectors=vectors).error
    client.call(memory.FORGET_OBJECT, id=taught.object.id)
    assert client.call(memory.LIST_OBJECTS).total == 0


def test_a_zip_larger_than_a_message_goes_in_and_out(client):
    chance, buffer = random.Random(0), io.BytesIO()
    lines = (
        json.dumps({"id": n, "text": chance.randbytes(200).hex(), "created_at": "2026-01-01"})
        for n in range(4000)
    )
    with zipfile.ZipFile(buffer, "w") as zipped:
        zipped.writestr("facts.jsonl", "\n".join(lines))
    assert import_(client, buffer.getvalue()).summary == "imported 4,000 new facts"
    page = client.call(memory.LIST_FACTS, offset=3900, limit=100)
    assert (len(page.facts), page.total >= 4000) == (100, True)
    content = export(client)
    assert len(content) > 4 * PIECE
    assert import_(client, content).summary.startswith("no change")
    assert "not a readable zip" in import_(client, b"hello").error


def test_sleep_watch_shows_in_the_turn_state(client):
    states = client.collect(turn.TURN_STATE)

    def expect(watching):
        client.wait(lambda: states and states[-1].watching == watching, f"watching: {watching}")

    say(client, "I'm going to sleep.")
    expect(True)
    say(client, "Good morning.")
    expect(False)
    client.call(memory.WATCH, data=True)
    expect(True)
    client.call(memory.WATCH, data=False)
    expect(False)
