import type { FieldPath } from './problems';
import type { Beat } from './schema';

/** A beat's or a camera's own parameters, then each layout's, with the field that holds them. */
export function paramHolders(holder: Pick<Beat, 'params' | 'layouts'>): { field: FieldPath; params: Beat['params'] }[] {
  return [
    { field: ['params'], params: holder.params },
    ...Object.entries(holder.layouts ?? {}).map(([layout, params]) => ({ field: ['layouts', layout], params })),
  ];
}

/** Where the value of a parameter is stored, for one layout. */
export function fieldOf({ layouts }: Pick<Beat, 'layouts'>, name: string, layout?: string): FieldPath {
  return layout !== undefined && layouts?.[layout]?.[name] !== undefined ? ['layouts', layout, name] : ['params', name];
}
