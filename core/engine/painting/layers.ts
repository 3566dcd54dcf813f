import { lineOf } from '../../scene/placeShot';
import type { Outlook, SceneNode } from '../../scene/SceneNode';
import { type Carrier, carriersOf } from './carriers';
import type { GriddedScene } from './sheetGrid';

/** What is done to some marks together, once they have been drawn apart from the rest. */
type Treatment = 'exit' | 'matte' | 'carry';

/** What is laid on the sheet in one go, and flattened in one go: a mark, or neighbours that share a treatment. */
export interface Layer {
  readonly kind: 'mark' | Treatment;
  /** The mark, or the beat whose exit, matte or motion it is. */
  readonly node: SceneNode;
  readonly contents: readonly Layer[];
  readonly matte: readonly Layer[];
  /** Every mark that it draws, those of its matte too. */
  readonly marks: readonly SceneNode[];
  /** Equal in two frames if nothing differs between them but the ages of its marks. */
  readonly signature: string;
  /** Whether the next frames show it just as this one does. */
  readonly isSettled: boolean;
}

interface Step {
  readonly kind: Treatment;
  readonly node: SceneNode;
}

type Carriers = ReturnType<typeof carriersOf>;
const NOTHING: readonly Layer[] = [];

/**
 * The last to be done comes first. `user` is what shows through a matte's marks. Of the groups round that matte only the
 * exits count, and not those that are done to the user anyway.
 */
function stepsOf(mark: SceneNode, carrier?: Carrier, user?: SceneNode): Step[] {
  const steps: Step[] = [];
  let isBeyondMatte = false;
  for (let node: SceneNode | undefined = mark; node; node = node.parent) {
    if (isBeyondMatte && lineOf(user!.placed).includes(node.placed)) break;
    if (node.placed === carrier?.group) steps.unshift({ kind: 'carry', node });
    if (node.placed.matte && !isBeyondMatte) steps.unshift({ kind: 'matte', node });
    if (node.gone) steps.unshift({ kind: 'exit', node });
    isBeyondMatte ||= node.placed === mark.placed.matteRoot;
  }
  return steps;
}

function treated(
  { kind, node }: Step,
  run: readonly SceneNode[],
  carriers: Carriers,
  done: number,
  user?: SceneNode,
): Layer {
  const outlook: Outlook | undefined =
    kind === 'carry' ? { camera: node.outlook.camera, held: carriers.get(run[0].placed) } : undefined;
  const contents = stack(outlook ? run.map((mark) => mark.at(mark.age, outlook)) : run, carriers, done + 1, user);
  const matte = kind === 'matte' ? stack(node.matte!, carriers, 0, node) : NOTHING;
  const parts = [...contents, ...matte];
  const own = { exit: node.gone, matte: `${contents.length} ${node.beat.matteInverted}`, carry: node.toSheet }[kind];
  const isStill = kind === 'matte' || (kind === 'carry' && run.every(({ isSettled }) => isSettled));
  return {
    ...{ kind, node, contents, matte },
    marks: parts.flatMap(({ marks }) => marks),
    signature: `${kind} ${own} [${parts.map(({ signature }) => signature).join()}]`,
    isSettled: isStill && parts.every(({ isSettled }) => isSettled),
  };
}

/** `done` counts the steps that are already seen to. */
function stack(marks: readonly SceneNode[], carriers: Carriers, done: number, user?: SceneNode): Layer[] {
  const steps = marks.map((mark): Step | undefined => stepsOf(mark, carriers.get(mark.placed), user)[done]);
  const layers: Layer[] = [];
  for (let from = 0, to = 1; from < marks.length; from = to++) {
    const [node, step] = [marks[from], steps[from]];
    if (!step) {
      const { signature, isSettled } = node;
      layers.push({ kind: 'mark', node, contents: NOTHING, matte: NOTHING, marks: [node], signature, isSettled });
      continue;
    }
    // One alpha cannot tell covering from erasing, so marks that cover are treated apart from those that do not.
    const joins = (at: number): boolean =>
      steps[at]?.kind === step.kind &&
      steps[at].node.placed === step.node.placed &&
      marks[at].plan.covers === node.plan.covers;
    while (joins(to)) to++;
    layers.push(treated(step, marks.slice(from, to), carriers, done, user));
  }
  return layers;
}

const known = new WeakMap<GriddedScene, readonly Layer[]>();

/** Bottom first. */
export function layersOf(scene: GriddedScene): readonly Layer[] {
  if (!known.has(scene)) known.set(scene, stack(scene.nodes, carriersOf(scene), 0));
  return known.get(scene)!;
}
