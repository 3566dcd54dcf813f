import { lineage, type Member } from './family';

type Control = Member & { readonly parts: readonly string[] };

/** The ids of a rig, and what they refer to. */
interface Lists {
  readonly parts: readonly (Member & { readonly states: readonly Member[] })[];
  readonly bones: readonly (Member & { readonly part?: string })[];
  readonly brushes: readonly Control[];
  readonly tails: readonly Control[];
}

/** Its message says what was expected. */
interface RigProblem {
  readonly path: (string | number)[];
  readonly message: string;
}

function* repeats(items: readonly Member[], path: RigProblem['path'], seen: Set<string>): Generator<RigProblem> {
  for (const [index, { id }] of items.entries()) {
    if (seen.has(id)) yield { path: [...path, index, 'id'], message: 'an id that is not taken' };
    seen.add(id);
  }
}

/** Ids that are repeated, name nothing, or run in a loop. */
export function* rigProblems(rig: Lists): Generator<RigProblem> {
  const seen = new Set<string>();
  for (const list of ['parts', 'bones', 'brushes', 'tails'] as const) yield* repeats(rig[list], [list], seen);
  for (const [index, { states }] of rig.parts.entries()) yield* repeats(states, ['parts', index, 'states'], new Set());

  for (const list of ['parts', 'bones'] as const) {
    for (const [index, { id, parent }] of rig[list].entries()) {
      if (parent === undefined) continue;
      const above = lineage<Member>(rig[list], parent);
      if (above.length && !above.some((item) => item.id === id)) continue;
      yield { path: [list, index, 'parent'], message: `the id of one of the ${list} that is not under this one` };
    }
  }
  const partIds = new Set(rig.parts.map(({ id }) => id));
  const uses = [
    ...rig.bones.map(({ part }, index) => ({ part, path: ['bones', index, 'part'] })),
    ...(['brushes', 'tails'] as const).flatMap((list) =>
      rig[list].flatMap(({ parts }, index) => parts.map((part, at) => ({ part, path: [list, index, 'parts', at] }))),
    ),
  ];
  for (const { part, path } of uses) if (part && !partIds.has(part)) yield { path, message: 'the id of a part' };
}
