"""listen:=addressed through the whole graph, on scripted models and real voices."""

from rocky_audio import pcm
from rocky_client.microphone import Microphone
from rocky_common.live_turn import CueKind, Heard
from rocky_common.names import attention, turn
from rocky_interfaces.msg import Attention
from rocky_testing.whole_graph import whole_graph

SCRIPT = (
    "The leader has left the conference.",
    "Stop!",
    "Is it a good day for a walk, Rockie?",
    "MUMBLE My cap is measles.",
    "This one is in a file.",
)
whole_graph(
    globals(),
    {"listener": {"script": "|".join(SCRIPT)}, "conversation": {"naivety_guard": False}},
    models="scripted",
    listen="addressed",
)


def test_he_answers_only_what_is_for_him(client, rocky, model, recordings):
    model.script({"say": "Yes."})
    file = recordings / "cards/001.wav"
    heard, records = client.collect(turn.UTTERANCE), client.collect(turn.TURN_RECORD)
    states, cues = client.collect(attention.ATTENTION), client.collect(turn.CUES)

    def say():
        heard.clear()
        microphone.play(pcm.read_file(file)).done.wait()
        client.wait(lambda: any(Heard(each.status).settles for each in heard), "the listener")

    with Microphone(client) as microphone:
        say()
        assert not any([cues, records, *(each.text for each in heard)])
        assert (states[-1].state, states[-1].name) == (Attention.WAITING, "Rocky")
        say()
        assert [cue.kind for cue in client.wait(lambda: cues, "the halt")] == [CueKind.HALT]
        microphone.play(pcm.silence(1.5)).done.wait()
        say()
        assert client.wait(lambda: records, "a reply")[0].heard.endswith("walk, Rocky?")
        assert states[-1].state == Attention.ATTENDING
        microphone.play(pcm.silence(0.5)).done.wait()
        say()
        assert "again" in client.wait(lambda: records[1:], "a request to repeat")[0].spoken

    client.call(attention.SET_ATTENTION, mode=attention.SET_ATTENTION.type.Request.STANDBY)
    client.wait(lambda: states[-1].state == Attention.STANDBY, "standby")
    assert rocky("ask", "--wav", file).stdout.startswith("Yes.")
    told = str(model.http.get("/requests").json())
    assert "conference" not in told
    assert "measles" not in told
