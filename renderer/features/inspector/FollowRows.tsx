import * as core from '@moyun/core';
import { X } from 'lucide-react';
import type { ReactNode } from 'react';
import { ChoiceField } from '../../base/controls/ChoiceField';
import { IconButton } from '../../base/controls/IconButton';
import { NumberField } from '../../base/controls/NumberField';
import { type Edit, edit, usePiece } from '../../base/document/documentStore';
import { fileName } from '../../base/document/names';
import { fullLabel } from '../../base/document/paramLabels';
import { t } from '../../base/i18n/translate';
import { Row } from '../../base/rows/Row';
import { SettingRow } from '../../base/rows/SettingRows';
import type { BeatRowsProps } from './beatRows';
import { Fold } from './Fold';

const following =
  (ids: readonly string[], name: string, changes?: Partial<core.Follow>): Edit =>
  (piece) =>
    ids.reduce((result, id) => core.setFollow(result, id, name, changes), piece);

interface Props extends BeatRowsProps {
  readonly name: string;
  readonly label: string;
  readonly spec?: core.ParamSpec;
}

function FollowedValue({ beat, ids, name, label, spec }: Props): ReactNode {
  const follow = beat.follows![name];
  const tracks = usePiece().tracks.map(({ id, name, source }) => [id, name || fileName(source)] as const);
  const isKnown = tracks.some(([id]) => id === follow.track);
  const set = (changes: Partial<core.Follow>): Edit => following(ids, name, { ...follow, ...changes });
  const stop: Edit = (piece) => ids.reduce((result, id) => core.stopFollowing(result, id, name), piece);
  const remove = <IconButton icon={X} label={t('Stop {label} following', { label })} onClick={() => edit(stop)} />;
  return (
    <div className="followed" role="group" aria-label={label}>
      <Row label={label} help={t('The track whose loudness it follows, even while that is muted.')} aside={remove}>
        <ChoiceField
          label={t('Track')}
          value={follow.track}
          options={isKnown ? tracks : [[follow.track, t('Missing: {name}', { name: follow.track })], ...tracks]}
          change={(track) => set({ track })}
        />
      </Row>
      {isKnown && core.canFollow(spec) && (
        <>
          <Row label={t('Amount')} help={t('What is added to the value where the track is loudest.')}>
            <NumberField
              label={t('Amount')}
              range={core.amountRange(spec)}
              value={follow.amount}
              change={(amount) => set({ amount })}
            />
          </Row>
          <SettingRow spec={core.RELEASE} value={follow.release} change={(release) => set({ release })} />
        </>
      )}
    </div>
  );
}

/** The values that follow the loudness of a track. */
export function FollowRows({ beat, ids }: BeatRowsProps): ReactNode {
  const piece = usePiece();
  const followed = Object.keys(beat.follows ?? {});
  if (!piece.tracks.length && !followed.length) return null;
  const [specs, rig] = [core.beatSpecs(piece, beat), core.beatResource(piece, 'puppets', beat)];
  const labelOf = (name: string): string => (Object.hasOwn(specs, name) ? fullLabel(rig, name, specs[name]) : name);
  const free = Object.keys(specs).filter(
    (name) => core.canFollow(specs[name]) && !followed.includes(name) && !core.unmetNeed(specs, beat, name),
  );
  return (
    <Fold label={t('Follows')} holdsSomething={followed.length > 0}>
      {followed.map((name) => (
        <FollowedValue key={name} beat={beat} ids={ids} name={name} label={labelOf(name)} spec={specs[name]} />
      ))}
      {piece.tracks.length > 0 && (
        <Row label={t('Add')} help={t('Makes a value rise and fall with the loudness of a track.')}>
          <ChoiceField
            label={t('Add a value that follows a track')}
            value=""
            options={[['', t('Choose a value')], ...free.map((name) => [name, labelOf(name)] as const)]}
            change={(name) => following(ids, name)}
          />
        </Row>
      )}
    </Fold>
  );
}
