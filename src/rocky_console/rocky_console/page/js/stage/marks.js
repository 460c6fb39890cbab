// What is drawn around him: a six-sided plinth that swells with his voice, and where he is looking.

import { byId } from "../dom.js";
import { on, valuesOf } from "../live.js";
import { isStopped } from "./stop.js";

const PLINTH = 0.115; // m
const GAZE_REACH = 0.33; // m
const FACE_SHOWN = 1; // s

const [halo, plinth, shadow] = byId("floor").children;
const [ray, spot] = byId("gaze").children;
let loudness = 0;
let swell = 0;
let gaze = { until: 0 };

on("playback", ({ level, speaking }) => (loudness = speaking ? Math.min(1, 6 * level) : 0));
on("lost", () => (loudness = 0));
on("gaze", ({ direction, hold }) => {
  gaze = { direction, until: performance.now() + 1000 * (hold.sec || FACE_SHOWN) };
});

function setAttributes(shape, values) {
  for (const [name, value] of Object.entries(values)) {
    if (shape.getAttribute(name) !== String(value)) shape.setAttribute(name, value);
  }
}

function hexagon(viewpoint, radius) {
  return [0, 1, 2, 3, 4, 5].flatMap((corner) => {
    const angle = ((corner + 0.5) * Math.PI) / 3;
    return viewpoint.project({ x: radius * Math.cos(angle), y: radius * Math.sin(angle) });
  }).map((pixels) => pixels.toFixed(1)).join(" ");
}

/** `eye` is the pose of his camera in base_link. */
export function drawMarks(viewpoint, eye) {
  swell += 0.4 * (loudness - swell);
  setAttributes(plinth, { points: hexagon(viewpoint, PLINTH) });
  setAttributes(shadow, { points: hexagon(viewpoint, 0.75 * PLINTH) });
  setAttributes(halo, { points: hexagon(viewpoint, PLINTH * (1.18 + 0.3 * swell)) });

  const { x, y, z } = gaze.direction ?? {};
  const scale = GAZE_REACH / Math.hypot(x, y, z);
  const looks = performance.now() < gaze.until && Number.isFinite(scale) && !isStopped() && !valuesOf("motion").lesson;
  if (!byId("gaze").classList.toggle("fresh", looks)) return;
  const along = (share) =>
    viewpoint.project({ x: x * scale * share, y: y * scale * share, z: eye.m43 + z * scale * share });
  const [[x1, y1], [x2, y2]] = [along(0.35), along(1)];
  setAttributes(ray, { x1, y1, x2, y2 });
  setAttributes(spot, { cx: x2, cy: y2 });
}
