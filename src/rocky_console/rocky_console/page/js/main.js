// Each module wires itself to its part of the page. The connection comes last, so none misses an event.

import "./media/camera.js";
import "./media/microphone.js";
import "./media/speaker.js";
import "./memory/growth.js";
import "./memory/lists.js";
import "./memory/transfer.js";
import "./notice.js";
import "./panels/character.js";
import "./panels/latency.js";
import "./panels/lesson.js";
import "./panels/nodes.js";
import "./panels/pairing.js";
import "./panels/play.js";
import "./panels/safety.js";
import "./panels/settings.js";
import "./panels/skills.js";
import "./stage/mood.js";
import "./stage/scene.js";
import "./stage/stop.js";
import "./talk/composer.js";
import "./talk/first_fact.js";
import "./talk/transcript.js";
import { connect } from "./live.js";
import { showTabInAddress } from "./tabs.js";

showTabInAddress();
connect();
