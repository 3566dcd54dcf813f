import { inEnglish } from '../basics/i18n/english';
import { brokenReferences } from './brokenReferences';
import type { RawFields } from './declarations';
import { fitGroups } from './edits/fitGroups';
import { familyFault } from './familyFault';
import { assignIds } from './ids';
import { LIMITS } from './limits';
import { CURRENT_VERSION, migrate } from './migrate';
import { formatProblem, type Problem, type Reading, refusal } from './problems';
import { readChannels } from './readChannels';
import { readJson } from './readJson';
import { type Piece, pieceSchema } from './schema';
import { pieceDuration } from './timing';
import { validate } from './validate';

function countBeats({ shots }: RawFields): number {
  if (!Array.isArray(shots)) return 0;
  return shots.reduce((sum: number, shot) => sum + (Array.isArray(shot?.beats) ? shot.beats.length : 0), 0);
}

/** What is valid, but will not show as its author probably meant. */
function* remarks(piece: Piece): Generator<Problem> {
  yield* brokenReferences(piece, inEnglish);
  for (const [shotIndex, shot] of piece.shots.entries()) {
    for (const [beatIndex, beat] of shot.beats.entries()) {
      if (beat.start < shot.duration) continue;
      const path = ['shots', shotIndex, 'beats', beatIndex, 'start'];
      yield { path, message: `the beat starts after its shot ends, at ${shot.duration} s` };
    }
  }
}

/** Migrates and validates parsed JSON, and fills in its defaults and ids. */
export function interpretPiece(document: unknown): Reading<Piece> {
  if (!document || typeof document !== 'object' || Array.isArray(document)) {
    return refusal('expected a piece: an object with "version" and "shots"');
  }
  const raw = document as RawFields;
  const { version } = raw;
  const isVersioned = typeof version === 'number' && Number.isInteger(version) && version >= 1;
  if (isVersioned && version > CURRENT_VERSION) {
    const message = `saved by a newer Moyun (format ${version}; this one reads up to ${CURRENT_VERSION}); update Moyun to open it`;
    return refusal(message, ['version']);
  }
  const beats = countBeats(raw);
  if (beats > LIMITS.beats) return refusal(`${beats} beats is over the limit of ${LIMITS.beats}`, ['shots']);

  const checked = validate(pieceSchema, isVersioned ? migrate(raw, version) : raw);
  const reading = checked.ok ? readChannels(checked.value, checked.warnings) : checked;
  if (!reading.ok) return reading;
  const piece = reading.value;
  const seconds = pieceDuration(piece);
  if (seconds > LIMITS.seconds + 1e-6) {
    return refusal(`the shots last ${seconds} s, over the limit of ${LIMITS.seconds / 60} minutes`, ['shots']);
  }
  const repeats = assignIds(piece).map((id) => ({
    path: [],
    message: `the id "${id}" is repeated; the repeat is renamed`,
  }));
  for (const [index, shot] of piece.shots.entries()) {
    const fault = familyFault(shot);
    if (fault) return refusal(fault.message, ['shots', index, ...fault.path]);
  }
  const value = { ...piece, shots: piece.shots.map(fitGroups) };
  return { ok: true, value, warnings: [...reading.warnings, ...repeats, ...remarks(piece)] };
}

/** Reads a piece file. Never throws: whatever is wrong comes back as a problem. */
export function readPiece(file: string | Uint8Array): Reading<Piece> {
  return readJson(file, interpretPiece);
}

/** Makes a piece in code, from the same fields as a file. Throws if they are not valid. */
export function createPiece(fields: RawFields = {}): Piece {
  const reading = interpretPiece({ version: CURRENT_VERSION, shots: [{ duration: 8 }], ...fields });
  if (reading.ok) return reading.value;
  throw new Error(reading.errors.map((problem) => formatProblem('piece', problem)).join('\n'));
}
