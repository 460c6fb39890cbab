// Teaching a move by hand. Motion's diagnostics say how far any lesson is, whoever began it.

import { post } from "../api.js";
import { byId, once, setText, spaced } from "../dom.js";
import { onChange, valuesOf } from "../live.js";
import { takeSeat } from "../media/seat.js";
import { toast } from "../toast.js";

const [line, name, begin, cancel] = ["lesson-stage", "move-name", "begin-lesson", "cancel-lesson"].map(byId);
const INVITATION = line.textContent;
const STAGES = {
  lowering: "He is lowering his head. Hands off for now.",
  letting_go: "He is letting go.",
  counting: "He is limp. Lift his head, and wait for the fourth chord.",
  recording: "Move him now. Hold him still when you are done.",
  taking_hold: "He is taking over. Let go when you feel it.",
};

byId("lesson").onsubmit = once(async () => {
  takeSeat(); // for the chords
  const move = await post("memory/moves", { name: name.value }).catch((error) => {
    error.message = `No move was learned: ${error.message}`;
    throw error;
  });
  name.value = "";
  toast([`He has learned ${spaced(move.name)}.`, ...move.notes.map((note) => `Part was ${note}.`)].join(" "));
});
cancel.onclick = once(() => post("hush"));

onChange(["health"], () => {
  const stage = STAGES[valuesOf("motion").lesson];
  setText(line, stage ?? INVITATION);
  [begin.hidden, begin.disabled, cancel.hidden] = [Boolean(stage), Boolean(stage), !stage];
});
