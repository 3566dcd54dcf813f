import {
  type Beat,
  captureBeat,
  captureGroup,
  captureSound,
  findBeat,
  findCue,
  isGroup,
  type Preset,
  type PresetContent,
  sourceParams,
  withHeld,
} from '@moyun/core';
import { type ReactNode, useState } from 'react';
import { closeDialog } from '../../base/dialogs/dialogs';
import { Modal } from '../../base/dialogs/Modal';
import { currentPiece } from '../../base/document/documentStore';
import { beatName } from '../../base/document/names';
import { t } from '../../base/i18n/translate';
import { currentShot } from '../../base/selection/itemKinds';
import { currentSelection } from '../../base/selection/selection';
import { bakery } from '../../base/sources/sources';
import { inWorkspace } from '../../base/workspace/workspace';
import { cueName } from '../score/names';
import { currentTexture } from '../textures/currentTexture';
import { PRESET_KINDS } from './kinds';
import { PresetForm } from './PresetForm';
import { savePreset } from './userPresets';

type Kind = Preset['kind'];

const NEEDS: Record<string, string> = { sound: t('Select a cue first.'), group: t('Select a group first.') };

interface Candidate {
  readonly content: PresetContent;
  readonly name: string;
  readonly remark?: string;
}

/** What could be saved now, the likeliest first. */
function candidates(): Candidate[] {
  const piece = currentPiece();
  const { kind, id = '' } = currentSelection();
  const { beat, shot } = (kind === 'beat' && findBeat(piece, id)) || {};
  const cue = kind === 'cue' ? findCue(piece, id, bakery.sources) : undefined;
  const found: Candidate[] = [];
  if (shot && beat && isGroup(beat)) {
    const content = captureGroup(piece, id);
    const hasFiles = (each: Beat): boolean =>
      sourceParams(each).length > 0 ||
      each.params.puppet !== content.beats.find(({ id }) => id === each.id)!.params.puppet;
    const remark = withHeld(shot, [beat]).some(hasFiles)
      ? t('The preset keeps the look of this group, without its files.')
      : undefined;
    found.push({ content, name: beatName(beat), remark });
  } else if (beat) {
    const remark =
      sourceParams(beat).length || beat.params.puppet
        ? t('The preset keeps the look of this beat, without its files.')
        : undefined;
    found.push({ content: captureBeat(beat, piece), name: beatName(beat), remark });
    found.push({ content: { kind: 'curve', curve: beat.curve }, name: beatName(beat) });
  }
  if (cue) found.push({ content: captureSound(cue), name: cueName(cue) });
  found.push({ content: { kind: 'palette', palette: piece.palette }, name: piece.title });
  found.push({ content: { kind: 'paper', paper: currentShot().shot.paper ?? piece.paper }, name: piece.title });
  const { name, texture } = currentTexture(piece);
  found.splice(inWorkspace('textures') ? 0 : found.length, 0, { content: { kind: 'texture', texture }, name });
  return found.map((candidate) => ({ ...candidate, name: candidate.name.trim() || t('Untitled') }));
}

export function SavePresetDialog({ suggested }: { suggested?: Kind }): ReactNode {
  const [offered] = useState(candidates);
  const offerOf = (kind?: string): Candidate | undefined => offered.find(({ content }) => content.kind === kind);
  const [chosen, choose] = useState(offerOf(suggested) ?? offered[0]);
  return (
    <Modal title={t('Save as a preset')} className="preset-dialog" onCancel={closeDialog}>
      <div className="switch" role="group" aria-label={t('What to save')}>
        {Object.entries(PRESET_KINDS).map(([kind, label]) => (
          <button
            key={kind}
            className="button"
            aria-pressed={chosen.content.kind === kind}
            disabled={!offerOf(kind)}
            title={offerOf(kind) ? undefined : (NEEDS[kind] ?? t('Select a beat first.'))}
            onClick={() => choose(offerOf(kind)!)}
          >
            {t(label)}
          </button>
        ))}
      </div>
      <PresetForm
        content={chosen.content}
        heading={{ name: chosen.name, note: '' }}
        remark={chosen.remark}
        onSave={savePreset}
      />
    </Modal>
  );
}
