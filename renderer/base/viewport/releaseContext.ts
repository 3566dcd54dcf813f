/** A page may hold only a few WebGL contexts, and an abandoned one counts until it is collected. */
export function releaseContext(canvas: HTMLCanvasElement | OffscreenCanvas): void {
  const gl = canvas.getContext('webgl2') as WebGL2RenderingContext;
  gl.getExtension('WEBGL_lose_context')?.loseContext();
}
