"""What Rocky has learned. The conversation node serves all of it."""

from std_srvs.srv import SetBool

from rocky_common.names import EVENTS, STATE, Service, Topic
from rocky_interfaces import msg, srv

MEMORY_STATE = Topic("rocky/memory/state", msg.MemoryState, STATE)
TURN_MEMORY = Topic("rocky/turn_memory", msg.TurnMemory, EVENTS)

LIST_FACTS = Service("rocky/memory/list_facts", srv.ListFacts)
ADD_FACT = Service("rocky/memory/add_fact", srv.WriteFact)
EDIT_FACT = Service("rocky/memory/edit_fact", srv.WriteFact)
CONFIRM_FACT = Service("rocky/memory/confirm_fact", srv.WriteFact)
#: Undoes a supersession: the old fact is current again, beside the one that replaced it.
RESTORE_FACT = Service("rocky/memory/restore_fact", srv.WriteFact)
FORGET_FACT = Service("rocky/memory/forget_fact", srv.Forget)

LIST_QUESTIONS = Service("rocky/memory/list_questions", srv.ListQuestions)
ANSWER_QUESTION = Service("rocky/memory/answer_question", srv.WriteFact)
FORGET_QUESTION = Service("rocky/memory/forget_question", srv.Forget)

PEOPLE = Topic("rocky/memory/people", msg.People, STATE)
ADD_PERSON = Service("rocky/memory/add_person", srv.WritePerson)
RENAME_PERSON = Service("rocky/memory/rename_person", srv.WritePerson)
FORGET_PERSON = Service("rocky/memory/forget_person", srv.WritePerson)

TEACH_OBJECT = Service("rocky/memory/teach_object", srv.TeachObject)
LIST_OBJECTS = Service("rocky/memory/list_objects", srv.ListObjects)
FORGET_OBJECT = Service("rocky/memory/forget_object", srv.Forget)

MOVES = Topic("rocky/memory/moves", msg.Moves, STATE)
SAVE_MOVE = Service("rocky/memory/save_move", srv.SaveMove)
LIST_MOVES = Service("rocky/memory/list_moves", srv.ListMoves)
FORGET_MOVE = Service("rocky/memory/forget_move", srv.Forget)

EXPORT_MEMORY = Service("rocky/memory/export", srv.ExportMemory)
IMPORT_MEMORY = Service("rocky/memory/import", srv.ImportMemory)

#: True begins sleep-watch, and false ends it. TurnState.watching says which holds.
WATCH = Service("rocky/watch", SetBool)
