// What `moyun` gives. Each name in this folder is a promise to users, and is listed in docs/library.md.
import '../../library';
// These two add their tables to the type of a piece.
import '../../library/puppets/resourceKind';
import '../../library/textures/resourceKind';

import { declarations, type GestureDeclaration, type VoiceDeclaration } from '../../piece/declarations';

export { Sources } from '../../basics/Sources';
export { setShotTexture } from '../../library/textures/textureEdits';
export { addBeat, moveBeatToShot, removeBeat, trimBeat, updateBeat } from '../../piece/edits/beatEdits';
export { resetParam, setKeys, setParam } from '../../piece/edits/paramEdits';
export { relinkSource, setColour, updatePiece } from '../../piece/edits/pieceEdits';
export { removePigment, renamePigment, setPigment } from '../../piece/edits/pigmentEdits';
export { removeResource, renameResource, setResource, updateResource } from '../../piece/edits/resourceEdits';
export { addShot, moveShot, updateShot } from '../../piece/edits/shotEdits';
export { formatProblem, type Problem, type Reading } from '../../piece/problems';
export { createPiece, readPiece } from '../../piece/readPiece';
export type { ResourceTypes } from '../../piece/resourceTypes';
export type { Beat, Piece, Shot } from '../../piece/schema';
export { MIX_SETTINGS, TRACK_SETTINGS } from '../../piece/soundSettings';
export { writePiece } from '../../piece/writePiece';
export { removeLayout, renameLayout, setLayout } from '../../scene/edits/layoutEdits';
export { pieceCues } from '../../scene/pieceCues';
export { deleteItems } from '../../services/editing/items/deleteItems';
export { moveItems } from '../../services/editing/items/moveItems';
export { addCue, moveCue, muteCue, removeCue, updateCue } from '../../services/editing/sound/cueEdits';
export { addMarker, clearMarkers, layTempoGrid, updateMarker } from '../../services/editing/sound/markerEdits';
export { addTrack, updateTrack } from '../../services/editing/sound/trackEdits';
export { updateMix } from '../../services/editing/sound/updateMix';
export { applyPreset } from '../../services/presets/applyPreset';
export { PRESETS } from '../../services/presets/builtIn';
export { readPreset } from '../../services/presets/schema';

// How a gesture draws and a voice plays is no part of the promise, so their types stop at the declarations.
export const GESTURES: readonly GestureDeclaration[] = declarations().gestures;
export const VOICES: Readonly<Record<string, VoiceDeclaration>> = Object.fromEntries(
  declarations().voices.map((voice) => [voice.name, voice]),
);
