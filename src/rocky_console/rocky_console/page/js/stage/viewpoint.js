// Where the viewer stands. Dragging or the arrow keys walk round him; a tap or Enter catches his eye.

const CENTRE = 0.185; // m above the desk
const DISTANCE = 1.1; // m
const [NEAR, FAR] = [0.3, 3]; // m
const [HALF_WIDTH, HALF_HEIGHT] = [0.17, 0.3]; // m that must fit on each side of the centre
const HEAD = 0.2; // m above the desk
const TAP_DEPTH = 0.75; // m from the viewer at which a tap is taken to be
const STEPS = { ArrowLeft: [-8, 0], ArrowRight: [8, 0], ArrowUp: [0, 4], ArrowDown: [0, -4] };

export class Viewpoint {
  azimuth = 14; // degrees
  elevation = 9;

  /** `attract` is given a direction from his head, in base_link axes. */
  constructor(surface, attract) {
    new ResizeObserver(([{ contentRect }]) => (this.size = contentRect)).observe(surface);
    this.size = surface.getBoundingClientRect();
    const beckon = (x, y, z) => {
      const point = this.view.inverse().transformPoint({ x, y, z });
      return attract({ x: point.x, y: point.y, z: point.z - HEAD });
    };
    let last, travelled;
    surface.onpointerdown = (event) => {
      surface.setPointerCapture(event.pointerId);
      [last, travelled] = [event, 0];
    };
    surface.onpointermove = (event) => {
      if (!surface.hasPointerCapture(event.pointerId)) return;
      const [dx, dy] = [event.clientX - last.clientX, event.clientY - last.clientY];
      [last, travelled] = [event, travelled + Math.hypot(dx, dy)];
      this.#walk(-0.4 * dx, 0.25 * dy);
    };
    surface.onclick = ({ offsetX, offsetY }) => {
      if (travelled > 6) return;
      const scale = TAP_DEPTH / this.#focalLength;
      return beckon((offsetX - this.size.width / 2) * scale, (this.size.height / 2 - offsetY) * scale, -TAP_DEPTH);
    };
    surface.onkeydown = ({ key }) => {
      if (key in STEPS) this.#walk(...STEPS[key]);
      else if (key === "Enter") return beckon(0, 0, 0);
    };
  }

  /** From base_link to the viewer, who looks along -z with y up. */
  get view() {
    return new DOMMatrix().translateSelf(0, 0, -DISTANCE)
      .rotateAxisAngleSelf(1, 0, 0, this.elevation - 90)
      .rotateAxisAngleSelf(0, 0, 1, -90 - this.azimuth)
      .translateSelf(0, 0, -CENTRE);
  }

  get lens() {
    const [x, y] = [this.size.width, this.size.height].map((pixels) => (2 * this.#focalLength) / pixels);
    const [z, w] = [(FAR + NEAR) / (NEAR - FAR), (2 * FAR * NEAR) / (NEAR - FAR)];
    return new DOMMatrix([x, 0, 0, 0, 0, y, 0, 0, 0, 0, z, -1, 0, 0, w, 0]);
  }

  /** The pixel at which a point of base_link appears. */
  project(point) {
    const { x, y, z } = this.view.transformPoint(point);
    const scale = this.#focalLength / -z;
    return [this.size.width / 2 + x * scale, this.size.height / 2 - y * scale];
  }

  get #focalLength() {
    const { width, height } = this.size;
    // A short stage has its buttons at the sides, and so needs no room under him.
    const halfHeight = height < 448 ? 0.86 * HALF_HEIGHT : HALF_HEIGHT;
    return (DISTANCE / 2) * Math.min(width / HALF_WIDTH, height / halfHeight);
  }

  #walk(round, up) {
    this.azimuth += round;
    this.elevation = Math.max(0, Math.min(55, this.elevation + up));
  }
}
