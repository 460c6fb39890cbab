// Rocky in 3D, from the published description and joint states.

import { fetched, post } from "../api.js";
import { byId } from "../dom.js";
import { on, send } from "../live.js";
import { toast } from "../toast.js";
import { ease, poseOf, Skeleton } from "./kinematics.js";
import { drawMarks } from "./marks.js";
import { Renderer } from "./renderer.js";
import { readStl } from "./stl.js";
import { isStopped } from "./stop.js";
import { Viewpoint } from "./viewpoint.js";

const EASING = 35; // ms; about the time between two poses
const [FINE, COARSE] = [0.00002, 0.0004]; // m; see readStl
const SOFTWARE_REST = 3; // times as long as a drawing took

const canvas = byId("robot");
const viewpoint = new Viewpoint(byId("scene"), (direction) =>
  isStopped() ? toast("He is holding still. Press Release to let him move.") : post("gaze", direction));
const meshes = new Map(); // promises, by name
const angles = {};
let renderer = Renderer.open(canvas);
let model, robot, target;
let drawnAt = 0;
let restUntil = 0;

function meshNamed(name) {
  const load = async () => {
    const file = await (await fetched(`meshes/${encodeURIComponent(name)}`)).arrayBuffer();
    return renderer.upload(readStl(file, renderer.isSoftware ? COARSE : FINE));
  };
  if (!meshes.has(name)) {
    meshes.set(name, load());
    meshes.get(name).catch(() => meshes.delete(name));
  }
  return meshes.get(name);
}

async function build() {
  const parts = model.parts.map(async (part) => ({ ...part, origin: poseOf(part), mesh: await meshNamed(part.mesh) }));
  robot = { skeleton: new Skeleton(model.joints), parts: await Promise.all(parts) };
}

function draw(now) {
  const density = renderer.isSoftware ? 1 : Math.min(2, devicePixelRatio);
  const [width, height] = [viewpoint.size.width, viewpoint.size.height].map((size) => Math.round(size * density));
  if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });

  ease(angles, target, 1 - Math.exp((drawnAt - now) / EASING));
  const linkPose = robot.skeleton.posed(angles);
  const { view, lens } = viewpoint;
  const placed = (part) => ({ ...part, placement: view.multiply(linkPose(part.link)).multiplySelf(part.origin) });
  renderer.draw(lens, robot.parts.map(placed));
  drawMarks(viewpoint, linkPose("camera"));
  canvas.dataset.drawn ??= "";
  drawnAt = now;
}

function frame(now) {
  requestAnimationFrame(frame);
  if (!robot || !target || renderer.isBusy) return;
  restUntil ??= renderer.isSoftware ? now + Math.min(1000, SOFTWARE_REST * (now - drawnAt)) : now;
  if (now < restUntil) return;
  restUntil = null;
  draw(now);
}

byId("no-3d").hidden = renderer !== null;
if (renderer) {
  const askForPoses = () => send(document.hidden ? "rest" : "draw");
  document.addEventListener("visibilitychange", askForPoses);
  on("hello", askForPoses);
  on("joints", (latest) => (target = latest));
  on("robot", (described) => {
    model = described;
    return build();
  });
  // A phone takes the GPU from a page in the background, and every mesh with it.
  canvas.addEventListener("webglcontextlost", (event) => event.preventDefault());
  canvas.addEventListener("webglcontextrestored", () => {
    [renderer, robot] = [Renderer.open(canvas), null];
    meshes.clear();
    return build();
  });
  requestAnimationFrame(frame);
}
