import fragment from './floor.frag.glsl?raw';
import vertex from './floor.vert.glsl?raw';

const [WIDTH, HEIGHT] = [1920, 1080];

function prepare(): WebGL2RenderingContext {
  const gl = new OffscreenCanvas(WIDTH, HEIGHT).getContext('webgl2', { antialias: false, depth: false })!;
  const program = gl.createProgram();
  for (const [type, text] of [
    [gl.VERTEX_SHADER, vertex],
    [gl.FRAGMENT_SHADER, fragment],
  ] as const) {
    const shader = gl.createShader(type)!;
    gl.shaderSource(shader, text);
    gl.compileShader(shader);
    gl.attachShader(program, shader);
  }
  gl.linkProgram(program);
  if (!gl.getProgramParameter(program, gl.LINK_STATUS)) throw new Error('The floor’s shaders did not link.');
  gl.useProgram(program);
  const texels = new Uint8Array(WIDTH * HEIGHT * 4).map((_, index) => index % 251);
  gl.bindTexture(gl.TEXTURE_2D, gl.createTexture());
  gl.texImage2D(gl.TEXTURE_2D, 0, gl.RGBA8, WIDTH, HEIGHT, 0, gl.RGBA, gl.UNSIGNED_BYTE, texels);
  gl.texParameteri(gl.TEXTURE_2D, gl.TEXTURE_MIN_FILTER, gl.LINEAR);
  pass(gl);
  return gl;
}

function pass(gl: WebGL2RenderingContext): number {
  const start = performance.now();
  gl.drawArrays(gl.TRIANGLES, 0, 3);
  gl.readPixels(0, 0, 1, 1, gl.RGBA, gl.UNSIGNED_BYTE, new Uint8Array(4));
  return performance.now() - start;
}

let context: WebGL2RenderingContext | undefined;

/** Milliseconds for each of some floors: a 1080p pass with one bilinear fetch, synced by reading one pixel. */
export function timeFloors(count: number): number[] {
  const gl = (context ??= prepare());
  return Array.from({ length: count }, () => pass(gl));
}
