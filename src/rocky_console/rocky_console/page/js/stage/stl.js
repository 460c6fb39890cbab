// Reads a binary STL into an indexed mesh that is smooth where it curves and sharp at its edges.

const CREASE = Math.cos(0.6); // faces further apart than this many radians do not share a normal
const SPAN = 2 ** 17; // cells along each axis, so that a cell's three numbers fit in one

/** Corners within one `grain`, in metres, become one; a coarser grain leaves fewer triangles. */
export function readStl(buffer, grain) {
  const file = new DataView(buffer);
  const cells = new Map();
  const vertices = [];
  const indices = [];

  function cellAt(offset) {
    const point = [0, 4, 8].map((axis) => file.getFloat32(offset + axis, true));
    const key = point.reduce((sum, x) => sum * SPAN + Math.round(x / grain) + SPAN / 2, 0);
    if (!cells.has(key)) cells.set(key, { point, sides: [] });
    return cells.get(key);
  }

  for (let face = 0; face < file.getUint32(80, true); face++) {
    const corners = [12, 24, 36].map((corner) => cellAt(84 + 50 * face + corner));
    const [a, b, c] = corners.map((cell) => cell.point);
    const normal = cross(minus(b, a), minus(c, a)); // its length weighs the face by its area
    const size = Math.hypot(...normal);
    if (!size) continue;
    for (const { point, sides } of corners) {
      let side = sides.find(({ sum }) => dot(sum, normal) > CREASE * size * Math.hypot(...sum));
      if (!side) {
        side = { index: vertices.length, point, sum: [0, 0, 0] };
        sides.push(side);
        vertices.push(side);
      }
      normal.forEach((x, axis) => (side.sum[axis] += x));
      indices.push(side.index);
    }
  }

  const packed = new Float32Array(6 * vertices.length);
  for (const { index, point, sum } of vertices) {
    const size = Math.hypot(...sum);
    packed.set([...point, ...sum.map((x) => x / size)], 6 * index);
  }
  return { vertices: packed, indices: Uint32Array.from(indices) };
}

const minus = (a, b) => [a[0] - b[0], a[1] - b[1], a[2] - b[2]];
const dot = (a, b) => a[0] * b[0] + a[1] * b[1] + a[2] * b[2];
const cross = (a, b) => [a[1] * b[2] - a[2] * b[1], a[2] * b[0] - a[0] * b[2], a[0] * b[1] - a[1] * b[0]];
