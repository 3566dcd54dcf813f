import type { Edit } from '../document/documentStore';

/** What every control that edits the piece is given. */
export interface FieldProps<Value> {
  readonly label: string;
  readonly value: Value;
  /** The edit that would store a new value. */
  change(value: Value): Edit;
}
