import { createPiece, type Piece } from '@moyun/core';
import type { DocumentFile } from '@moyun/core/bridge';
import { create } from 'zustand';

const MAX_UNDO_STEPS = 500;

export type Edit = (piece: Piece) => Piece;

interface DocumentState {
  readonly file: DocumentFile;
  readonly piece: Piece;
  /** The piece as it was opened or last saved. */
  readonly saved: Piece;
  readonly past: readonly Piece[];
  readonly future: readonly Piece[];
  /** The piece before the transaction in progress, if there is one. */
  readonly base: Piece | null;
}

/** An edit that is shown as it goes, and ends as one undo step or none. */
export interface Transaction {
  /** Replaces the last preview: the edit is given the piece as it was at the start. */
  preview(edit: Edit): void;
  commit(): void;
  cancel(): void;
}

const opened = (file: DocumentFile, piece: Piece): DocumentState => ({
  file,
  piece,
  saved: piece,
  past: [],
  future: [],
  base: null,
});

export const useDocument = create<DocumentState>(() => opened({ handle: '', fileName: null }, createPiece()));
const { getState, setState } = useDocument;

let openTransaction: Transaction | undefined;

export const currentPiece = (): Piece => getState().piece;
/** False on the start screen, until a first piece is opened. */
export const hasPiece = ({ file }: DocumentState = getState()): boolean => file.handle !== '';
export const usePiece = (): Piece => useDocument(({ piece }) => piece);
export const isUnsaved = ({ piece, saved }: DocumentState = getState()): boolean => piece !== saved;

export type History = Partial<Pick<DocumentState, 'saved' | 'past'>>;

export function loadDocument(file: DocumentFile, piece: Piece, history?: History): void {
  openTransaction?.cancel();
  setState({ ...opened(file, piece), ...history });
}

/** Ends any transaction in progress, keeping what it shows. */
export function settle(): void {
  openTransaction?.commit();
}

/**
 * Changes the piece and every undo step alike, as no step of its own, for what has changed outside them.
 * Gives the way to bring up to date a piece that was taken from the store before.
 */
export function rewriteHistory(change: Edit): Edit {
  settle();
  const changed = new Map<Piece, Piece>();
  const once: Edit = (piece) => changed.get(piece) ?? changed.set(piece, change(piece)).get(piece)!;
  const { piece, saved, past, future } = getState();
  setState({ piece: once(piece), saved: once(saved), past: past.map(once), future: future.map(once) });
  return once;
}

/** Once a transaction has ended, by its owner or by another edit, its methods do nothing. */
export function beginTransaction(): Transaction {
  settle();
  const base = currentPiece();
  const end = (outcome: Partial<DocumentState>): void => {
    if (openTransaction !== transaction) return;
    openTransaction = undefined;
    setState({ ...outcome, base: null });
  };
  const transaction: Transaction = {
    preview(change) {
      if (openTransaction === transaction) setState({ piece: change(base), base });
    },
    commit() {
      const { piece, past } = getState();
      end(piece === base ? {} : { past: [...past, base].slice(-MAX_UNDO_STEPS), future: [] });
    },
    cancel: () => end({ piece: base }),
  };
  openTransaction = transaction;
  return transaction;
}

/** Makes one undo step, unless the edit changes nothing. Says whether it did. */
export function edit(change: Edit): boolean {
  const transaction = beginTransaction();
  const before = currentPiece();
  transaction.preview(change);
  transaction.commit();
  return currentPiece() !== before;
}

export function undo(): void {
  settle();
  const { piece, past, future } = getState();
  if (past.length) setState({ piece: past[past.length - 1], past: past.slice(0, -1), future: [piece, ...future] });
}

export function redo(): void {
  settle();
  const { piece, past, future } = getState();
  if (future.length) setState({ piece: future[0], past: [...past, piece], future: future.slice(1) });
}
