import { type Beat, Family, findBeat, matteChoices, setMatte } from '@moyun/core';
import type { ReactNode } from 'react';
import { ChoiceField } from '../../base/controls/ChoiceField';
import { type Edit, usePiece } from '../../base/document/documentStore';
import { beatNames } from '../../base/document/names';
import { t } from '../../base/i18n/translate';
import { ToggleRow } from '../../base/rows/commonRows';
import { Row } from '../../base/rows/Row';
import { useRefusal } from '../../base/rows/useRefusal';
import { type BeatRowsProps, refusalOf } from './beatRows';
import { Fold } from './Fold';

function MatteChoice({ beat, ids, stack }: BeatRowsProps & { stack: Beat[] }): ReactNode {
  const piece = usePiece();
  const [explained, refusal] = useRefusal();
  const matte = Family.of({ beats: stack }).matteOf(beat);
  const allowed = ids.map((id) => new Set(matteChoices(piece, id)));
  const choices = stack.filter((each) => each === matte || allowed.every((some) => some.has(each)));
  const names = beatNames({ beats: stack });
  const set =
    (id: string | undefined, isInverted?: boolean): Edit =>
    (base) =>
      ids.reduce((result, each) => setMatte(result, each, id, isInverted), base);
  return (
    <>
      <Row label={t('Shows through')} help={t('It shows only where that beat has ink.')} reset={set(undefined)}>
        <ChoiceField
          label={t('Shows through')}
          value={matte?.id ?? ''}
          options={[['', t('None')], ...choices.map(({ id }) => [id, names.get(id)!] as const).reverse()]}
          change={(id) =>
            explained(
              set(id, beat.matteInverted),
              refusalOf(ids, () => ({ matte: id })),
            )
          }
        />
        {refusal}
      </Row>
      {matte && (
        <ToggleRow
          label="Invert"
          help="It shows only where its matte has no ink."
          value={beat.matteInverted ?? false}
          change={(isInverted) => set(matte.id, isInverted)}
        />
      )}
    </>
  );
}

export function MatteRows({ beat, ids }: BeatRowsProps): ReactNode {
  const stack = findBeat(usePiece(), beat.id)?.shot.beats ?? [];
  const user = stack.find(({ matte }) => matte === beat.id);
  if (stack.length < 2) return null;
  return (
    <Fold label={t('Matte')} holdsSomething={Boolean(beat.matte ?? user)}>
      {user && (
        <p className="hint">
          {t('It is the matte of “{name}”, and is not drawn itself.', {
            name: beatNames({ beats: stack }).get(user.id)!,
          })}
        </p>
      )}
      <MatteChoice beat={beat} ids={ids} stack={stack} />
    </Fold>
  );
}
