import type { PaperTile } from '../../materials/paper/bakePaper';
import type { ResourceKind } from '../../piece/declarations';
import type { PaperName, Wetting } from '../../piece/papers';
import type { BeatPlan } from '../../scene/BeatPlan';
import { blankOf } from '../../scene/blank';
import type { PaperTexture } from '../../scene/paperTexture';
import type { Poured } from '../../scene/placeShot';
import type { Moment } from '../../scene/SceneNode';
import type { ShotPlan } from '../../scene/shotPlan';
import type { BakeInput, Gesture } from '../marks/gesture';
import type { Mark } from '../marks/mark';

export type Detail = BakeInput['detail'];

/** A kind of resource that a shot can be painted on. */
export interface PaperResourceKind<Resource = unknown> extends ResourceKind<Resource> {
  bakePaper(paper: PaperName, resource: Resource): PaperTile;
}

/** A mark of a pool, with its bake and the moments at which the wet sheet looks at it. */
export interface MarkToMix extends Omit<Poured, 'placed'>, Omit<Wetting, 'water'> {
  readonly gesture: string;
  /** One or the other. */
  readonly baked?: unknown;
  readonly input?: BakeInput;
  readonly goneAt: number;
  readonly probes: readonly { readonly key: number; readonly moment: Moment; readonly water: number }[];
}

export type Outcome = { readonly baked: unknown; readonly bytes: number } | { readonly error: Error };

export type BakeMessage =
  | { readonly marksToMix: readonly (MarkToMix | undefined)[] }
  | { readonly paper: PaperName; readonly texture?: Pick<PaperTexture, 'table' | 'resource'> }
  | { readonly gesture: string; readonly input: BakeInput };

/** Something to bake. Requests with the same key give the same result. */
export interface BakeRequest {
  readonly key: string;
  /** Only a mark's has one. */
  readonly gesture?: Gesture;
  /** It runs a wet sheet, which waits for the bakes of its marks. */
  readonly isMixing?: boolean;
  /** Loads what the worker needs. */
  message(detail: Detail, bake: (request: BakeRequest, detail: Detail) => Promise<Outcome>): Promise<BakeMessage>;
}

export type MarkRequest = BakeRequest & { readonly gesture: Gesture; message(detail: Detail): Promise<BakeMessage> };

export const keyOf = ({ key }: BakeRequest, detail: Detail): string => `${detail} ${key}`;

const known = new WeakMap<BeatPlan | ShotPlan, BakeRequest>();

export function paperRequest(plan: ShotPlan): BakeRequest {
  if (!known.has(plan)) {
    const { paper, paperTexture } = plan;
    const message = { paper, texture: paperTexture && { table: paperTexture.table, resource: paperTexture.resource } };
    known.set(plan, { key: JSON.stringify(message), message: async () => message });
  }
  return known.get(plan)!;
}

/** A blank has nothing to bake or to draw. */
function drawnAs({ beat, gesture, serial }: BeatPlan): Gesture {
  const blank = blankOf(beat);
  if (!blank) return gesture as Gesture;
  const footprint: Mark['footprint'] = ({ seed }) => blank.corners?.[seed]?.map(([x, y]) => [x, y, x, y]) ?? [];
  const mark: Mark = { footprint, draw() {}, dispose() {} };
  return { ...gesture, name: `blank ${serial}`, bake: undefined, createMark: () => mark };
}

/** Strips what a bake may not depend on, so that a live edit never changes its key. */
function makeMarkRequest(plan: BeatPlan): MarkRequest {
  const gesture = drawnAs(plan);
  const facts = plan.factsAt(0);
  const entries = Object.entries(gesture.params).map(([name, spec]) => [
    name,
    spec.stage === 'baked' ? facts.params[name] : spec.default,
  ]);
  const input = {
    params: Object.fromEntries(entries) as BakeInput['params'],
    seed: gesture.bakesWithoutSeed ? 0 : plan.seed,
    paper: plan.paper,
    // Rounded, so that a smaller preview of the same frame shares its bake.
    aspect: gesture.composesForFrame ? 2 ** (Math.round(Math.log2(facts.aspect) * 12) / 12) : 1,
  };
  const { baked } = plan.gathering;
  const loadName = (): string => JSON.stringify([gesture.name, input.params, baked?.inputs, baked?.files]);
  return {
    gesture,
    key: gesture.name + (gesture.bake ? JSON.stringify([input, baked?.inputs, plan.bakedFilesKey]) : ''),
    message: async (detail) => ({
      gesture: gesture.name,
      input: { ...input, detail, gathered: baked && (await plan.sources!.make(loadName(), baked.load)) },
    }),
  };
}

export function markRequest(plan: BeatPlan): MarkRequest {
  if (!known.has(plan)) known.set(plan, makeMarkRequest(plan));
  return known.get(plan) as MarkRequest;
}
