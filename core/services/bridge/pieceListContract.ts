import { z } from 'zod';
import type { OpenedDocument } from './documentContract';
import { bytes, handle, type Services } from './services';

const MAX_POSTER_BYTES = 2e6;

export const PIECE_LIST_ARGUMENTS = {
  openListed: z.tuple([handle]),
  previewListed: z.tuple([handle]),
  keepPoster: z.tuple([handle, bytes.refine(({ length }) => length <= MAX_POSTER_BYTES, 'the poster is too large')]),
  forgetRecent: z.tuple([handle.nullable()]),
};

/** An example or a recent piece. Its name and folder are for display. */
export interface ListedPiece {
  readonly id: string;
  readonly fileName: string;
  readonly folder: string;
}

export interface PieceLists {
  readonly examples: readonly ListedPiece[];
  /** The latest first. */
  readonly recent: readonly ListedPiece[];
}

export type PieceListServices = Services<
  typeof PIECE_LIST_ARGUMENTS,
  {
    openListed: OpenedDocument;
    /** For a look only. The poster is the picture that `keepPoster` was given for this same piece and files. */
    previewListed: (OpenedDocument & { readonly poster: Uint8Array | null }) | { readonly problem: string };
    keepPoster: void;
    /** Null forgets them all. No file is touched. */
    forgetRecent: void;
  }
>;
