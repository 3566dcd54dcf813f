import {
  type BufferGeometry,
  Camera,
  ConstantAlphaFactor,
  CustomBlending,
  DoubleSide,
  FloatType,
  GLSL3,
  LinearFilter,
  LineSegments,
  type MagnificationTextureFilter,
  Mesh,
  NoBlending,
  OneFactor,
  OneMinusSrcAlphaFactor,
  type PixelFormat,
  RawShaderMaterial,
  RGBAFormat,
  type TextureDataType,
  WebGLRenderer,
  WebGLRenderTarget,
  ZeroFactor,
} from 'three';
import { CARRIED_UNIFORM, type CarryingShader, carryUniforms } from './carryUniforms';
import type { Shader, Uniforms } from './shader';

export interface Pass {
  /** Null is the canvas. */
  readonly target: WebGLRenderTarget | null;
  readonly shader: Shader;
  readonly geometry: BufferGeometry;
  readonly uniforms: Uniforms;
  /**
   * `over` is premultiplied: it adds, after thinning what is there by the fragment's alpha. `thin` is the same, but
   * adds nothing to the target's alpha.
   */
  readonly blend?: 'replace' | 'over' | 'thin' | 'add';
  /** For `add`: the share of what is there that stays. */
  readonly kept?: number;
  readonly primitive?: 'triangles' | 'lines';
}

export interface TargetShape {
  readonly width: number;
  readonly height: number;
  readonly format?: PixelFormat;
  /** Full floats unless given: software rasterisers blend and filter them twice as fast as halves. */
  readonly type?: TextureDataType;
  readonly attachments?: number;
  /** Linear unless given. */
  readonly filter?: MagnificationTextureFilter;
}

type Program = Pick<CarryingShader, 'pack'> & { readonly material: RawShaderMaterial };

/** Varyings left for a shader's own use. */
const OWN_VARYINGS = 12;
const PRECISION = 'precision highp float;\nprecision highp sampler2D;\n';
const FLOAT_EXTENSIONS = ['EXT_color_buffer_float', 'EXT_float_blend', 'OES_texture_float_linear'];

/** Draws one pass at a time through three.js, and owns the materials and render targets. */
export class Gpu {
  readonly renderer: WebGLRenderer;
  private readonly programs = new Map<Shader, Program>();
  private readonly targets = new Map<string, { key: string; target: WebGLRenderTarget }>();
  private readonly camera = new Camera();
  private readonly objects = { triangles: new Mesh(), lines: new LineSegments() };

  constructor(canvas: HTMLCanvasElement | OffscreenCanvas, { antialias = false }: { antialias?: boolean } = {}) {
    const attributes = { antialias, depth: false, preserveDrawingBuffer: true };
    const context = canvas.getContext('webgl2', attributes) as WebGL2RenderingContext | null;
    if (!context) throw new Error('Moyun needs WebGL 2, which this graphics driver or browser does not offer.');
    this.renderer = new WebGLRenderer({ canvas, context, ...attributes });
    this.enableFloats();
    this.renderer.autoClear = false;
    this.renderer.sortObjects = false;
    this.renderer.setClearColor(0, 0);
    this.renderer.debug.onShaderError = (gl, program, vertex, fragment) => {
      const logs = [gl.getProgramInfoLog(program), gl.getShaderInfoLog(vertex), gl.getShaderInfoLog(fragment)];
      throw new Error(`A shader did not compile: ${logs.join(' ').trim()}`);
    };
    for (const object of Object.values(this.objects)) object.frustumCulled = false;
  }

  /** A restored context forgets its extensions. */
  enableFloats(): void {
    const missing = FLOAT_EXTENSIONS.filter((name) => !this.renderer.getContext().getExtension(name));
    if (missing.length) throw new Error(`Moyun needs float textures; this driver lacks ${missing.join(', ')}.`);
  }

  /** The target of that name, made anew (and empty) whenever its shape changes. */
  target(name: string, shape: TargetShape): WebGLRenderTarget {
    const { width, height, format = RGBAFormat, type = FloatType, attachments = 1, filter = LinearFilter } = shape;
    const key = [width, height, format, type, attachments, filter].join();
    if (this.targets.get(name)?.key !== key) {
      this.release(name);
      const options = { format, type, count: attachments, depthBuffer: false, minFilter: filter, magFilter: filter };
      this.targets.set(name, { key, target: new WebGLRenderTarget(width, height, options) });
    }
    return this.targets.get(name)!.target;
  }

  release(name: string): void {
    this.targets.get(name)?.target.dispose();
    this.targets.delete(name);
  }

  clear(target: WebGLRenderTarget): void {
    this.renderer.setRenderTarget(target);
    this.renderer.clear(true, false, false);
  }

  /** Every pass with one shader must give the same uniform names. */
  draw({ target, shader, geometry, uniforms, blend = 'replace', kept = 1, primitive = 'triangles' }: Pass): void {
    const { material, pack } = this.programFor(shader);
    (material.uniforms[CARRIED_UNIFORM] ??= { value: null }).value = pack(uniforms);
    for (const name in uniforms) (material.uniforms[name] ??= { value: null }).value = uniforms[name];
    material.uniformsNeedUpdate = true;
    material.blending = blend === 'replace' ? NoBlending : CustomBlending;
    material.blendDst = blend !== 'add' ? OneMinusSrcAlphaFactor : kept < 1 ? ConstantAlphaFactor : OneFactor;
    material.blendSrcAlpha = blend === 'thin' ? ZeroFactor : OneFactor;
    material.blendAlpha = kept;
    const object = Object.assign(this.objects[primitive], { geometry, material });
    this.renderer.setRenderTarget(target);
    this.renderer.render(object, this.camera);
    // A material outlives the marks that it draws, and must not keep their textures alive.
    for (const name in uniforms) material.uniforms[name].value = null;
  }

  dispose(): void {
    for (const { material } of this.programs.values()) material.dispose();
    for (const { target } of this.targets.values()) target.dispose();
    this.renderer.dispose();
  }

  private programFor(shader: Shader): Program {
    if (!this.programs.has(shader)) {
      const { vertex, fragment, pack } = carryUniforms(shader, this.renderer.capabilities.maxVaryings - OWN_VARYINGS);
      const material = new RawShaderMaterial({
        glslVersion: GLSL3,
        vertexShader: PRECISION + vertex,
        fragmentShader: PRECISION + fragment,
        side: DoubleSide,
        depthTest: false,
        depthWrite: false,
        blendSrc: OneFactor,
      });
      this.programs.set(shader, { material, pack });
    }
    return this.programs.get(shader)!;
  }
}
