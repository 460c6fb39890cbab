"""Which speech is for him."""

from rocky_common.names import STATE, Service, Topic
from rocky_interfaces import msg, srv

ATTENTION = Topic("rocky/attention", msg.Attention, STATE)
KNOWN_WORDS = Topic("rocky/known_words", msg.KnownWords, STATE)

SET_ATTENTION = Service("rocky/set_attention", srv.SetAttention)
SCREEN_SPEECH = Service("rocky/screen_speech", srv.ScreenSpeech)
