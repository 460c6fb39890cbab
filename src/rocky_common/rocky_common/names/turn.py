"""A turn, in the order in which it flows."""

from std_srvs.srv import Trigger

from rocky_common.names import EVENTS, STATE, Action, Service, Topic
from rocky_interfaces import action, msg

SPEECH_FRAMES = Topic("rocky/speech_frames", msg.SpeechFrame, EVENTS)
UTTERANCE = Topic("rocky/utterance", msg.Utterance, EVENTS)
TURN_STATE = Topic("rocky/turn_state", msg.TurnState, STATE)
CLAUSES = Topic("rocky/clauses", msg.Clause, EVENTS)
SPEECH_CHUNKS = Topic("rocky/speech_chunks", msg.SpeechChunk, EVENTS)
SYNTHESIS_FAILURES = Topic("rocky/synthesis_failures", msg.SynthesisFailure, EVENTS)
CUES = Topic("rocky/cues", msg.Cue, EVENTS)
TURN_RECORD = Topic("rocky/turn_record", msg.TurnRecord, EVENTS)

CONVERSE = Action("rocky/converse", action.Converse)
SAY = Action("rocky/say", action.Say)
HUSH = Service("rocky/hush", Trigger)  # ends whichever turn is alive
