// Draws coloured meshes with WebGL 2, lit as if in a small studio.

const VERTEX = `#version 300 es
layout(location = 0) in vec3 position;
layout(location = 1) in vec3 normal;
uniform mat4 lens, placement;
out vec3 facing, place;
void main() {
  place = (placement * vec4(position, 1)).xyz;
  facing = mat3(placement) * normal;
  gl_Position = lens * vec4(place, 1);
}`;

// The lights travel with the viewer, so he looks as good from behind.
const FRAGMENT = `#version 300 es
precision highp float;
in vec3 facing, place;
uniform vec4 colour;
out vec4 pixel;
const vec3 KEY = normalize(vec3(-0.5, 0.6, 0.75));
const vec3 COPPER = vec3(0.75, 0.26, 0.04);
void main() {
  vec3 n = normalize(facing), toEye = normalize(-place);
  bool glass = colour.a < 1.0;
  vec3 paint = glass ? vec3(0.004, 0.006, 0.012) : colour.rgb * colour.rgb;
  if (paint == vec3(0)) paint = COPPER; // his black antennas would vanish against the night
  vec3 ambient = mix(vec3(0.30, 0.22, 0.22), vec3(0.38, 0.40, 0.50), 0.5 + 0.5 * n.y);
  vec3 key = vec3(0.66, 0.60, 0.50) * max(0.0, 0.2 + 0.8 * dot(n, KEY));
  float rim = pow(1.0 - max(0.0, dot(n, toEye)), 3.0) * max(0.0, n.x);
  float mirror = max(0.0, dot(n, normalize(KEY + (glass ? 3.0 : 1.0) * toEye)));
  float glint = glass ? smoothstep(0.994, 0.997, mirror) + 0.03 * pow(mirror, 20.0) : 0.04 * pow(mirror, 30.0);
  vec3 light = paint * (ambient + key) + vec3(0.5, 0.27, 0.08) * rim + glint;
  pixel = vec4(sqrt(light), 1);
}`;

export class Renderer {
  /** Null if the browser has no WebGL. */
  static open(canvas) {
    const gl = canvas.getContext("webgl2", { powerPreference: "low-power" });
    return gl && new Renderer(gl);
  }

  constructor(gl) {
    this.gl = gl;
    const card = gl.getExtension("WEBGL_debug_renderer_info");
    /** With no GPU, drawing competes with his models for the processor. */
    this.isSoftware = /swiftshader|llvmpipe|software/i.test(gl.getParameter(card?.UNMASKED_RENDERER_WEBGL ?? gl.RENDERER));
    const program = gl.createProgram();
    for (const [kind, source] of [[gl.VERTEX_SHADER, VERTEX], [gl.FRAGMENT_SHADER, FRAGMENT]]) {
      const shader = gl.createShader(kind);
      gl.shaderSource(shader, source);
      gl.compileShader(shader);
      gl.attachShader(program, shader);
    }
    gl.linkProgram(program);
    gl.useProgram(program);
    gl.enable(gl.DEPTH_TEST);
    gl.enable(gl.CULL_FACE);
    this.uniforms = Object.fromEntries(
      ["lens", "placement", "colour"].map((name) => [name, gl.getUniformLocation(program, name)]));
  }

  upload({ vertices, indices }) {
    const { gl } = this;
    const array = gl.createVertexArray();
    gl.bindVertexArray(array);
    for (const [target, data] of [[gl.ARRAY_BUFFER, vertices], [gl.ELEMENT_ARRAY_BUFFER, indices]]) {
      gl.bindBuffer(target, gl.createBuffer());
      gl.bufferData(target, data, gl.STATIC_DRAW);
    }
    for (const location of [0, 1]) {
      gl.enableVertexAttribArray(location);
      gl.vertexAttribPointer(location, 3, gl.FLOAT, false, 24, 12 * location);
    }
    return { array, count: indices.length };
  }

  /** Each part has an uploaded `mesh`, its `rgba`, and its `placement` as seen from the viewer. */
  draw(lens, parts) {
    const { gl, uniforms } = this;
    gl.viewport(0, 0, gl.drawingBufferWidth, gl.drawingBufferHeight);
    gl.clear(gl.COLOR_BUFFER_BIT | gl.DEPTH_BUFFER_BIT);
    gl.uniformMatrix4fv(uniforms.lens, false, lens.toFloat32Array());
    for (const { mesh, rgba, placement } of parts) {
      gl.uniformMatrix4fv(uniforms.placement, false, placement.toFloat32Array());
      gl.uniform4fv(uniforms.colour, rgba);
      gl.bindVertexArray(mesh.array);
      gl.drawElements(gl.TRIANGLES, mesh.count, gl.UNSIGNED_INT, 0);
    }
    this.fence = gl.fenceSync(gl.SYNC_GPU_COMMANDS_COMPLETE, 0);
  }

  /** Whether the last drawing is still being worked on. */
  get isBusy() {
    const { gl, fence } = this;
    if (fence && gl.getSyncParameter(fence, gl.SYNC_STATUS) === gl.UNSIGNALED) return true;
    gl.deleteSync(fence ?? null);
    this.fence = null;
    return false;
  }
}
