import { addTrack, type Beat, createPiece, findBeat, GESTURES, updateBeat } from '@moyun/core';
import { SOURCE_KINDS } from '@moyun/core/bridge';
import { checkSources } from '@moyun/core/picture';
import { currentPiece, edit, hasPiece, useDocument } from '../../base/document/documentStore';
import { t } from '../../base/i18n/translate';
import { scorer } from '../../base/mix/score';
import { bytesOf } from '../../base/placing/bytesOf';
import type { DropPlace } from '../../base/placing/dropPlace';
import { placeGesture } from '../../base/placing/placeBeat';
import { addAndSelect } from '../../base/selection/itemKinds';
import { currentSelection } from '../../base/selection/selection';
import { bakery, importSource } from '../../base/sources/sources';
import { inWorkspace, showWorkspace } from '../../base/workspace/workspace';
import { newDocument } from '../files/files';

const GESTURE = GESTURES.find(({ dropParams }) => dropParams)!;
const PARAMS = GESTURE.dropParams!;

/** What a kind of file becomes, once it is known to decode. */
interface SourceDrop {
  check(source: string): Promise<unknown>;
  add(source: string, place: DropPlace): void;
}

async function checkParams(params: Beat['params']): Promise<void> {
  const trial = createPiece({ shots: [{ duration: 1, beats: [{ id: 'trial', gesture: GESTURE.name, params }] }] });
  const problem = (await checkSources(trial, bakery.sources, t)).find(({ severity }) => severity === 'error');
  if (problem) throw new Error(problem.message.replace(' (beat "trial")', ''));
}

function giveFont(source: string): void {
  const beat = findBeat(currentPiece(), currentSelection().id ?? '')?.beat;
  if (beat?.gesture !== GESTURE.name || beat.params[PARAMS.picture]) {
    throw new Error(
      t('A font needs words. Add a {gesture}, type its text, and drop the font while it is selected.', {
        gesture: t(GESTURE.label),
      }),
    );
  }
  edit((piece) => updateBeat(piece, beat.id, { params: { ...beat.params, [PARAMS.font]: source } }));
}

export const SOURCE_DROPS = {
  picture: {
    check: (source) => checkParams({ [PARAMS.picture]: source }),
    add: (source, place) => placeGesture(GESTURE, place, { params: { [PARAMS.picture]: source } }),
  },
  sound: {
    check: (source) => scorer.waveform(bakery.sources, source),
    add: (source, { time = 0 }) => void addAndSelect('track', (piece) => addTrack(piece, { source, start: time })),
  },
  font: { check: (source) => checkParams({ [PARAMS.font]: source }), add: giveFont },
} satisfies Record<string, SourceDrop>;

/** A file that cannot be decoded is named, and is not added. On the start screen, it may begin a piece. */
export async function dropSource(kind: keyof typeof SOURCE_DROPS, file: File, place: DropPlace): Promise<void> {
  const bytes = await bytesOf(file, SOURCE_KINDS[kind].limitBytes);
  if (!hasPiece()) await newDocument();
  if (!inWorkspace('storyboard')) showWorkspace('stage');
  const { handle } = useDocument.getState().file;
  const source = await importSource(kind, file.name, bytes);
  await SOURCE_DROPS[kind].check(source);
  // Another piece may have been opened while a long file was decoding.
  if (useDocument.getState().file.handle === handle) SOURCE_DROPS[kind].add(source, place);
}
