import { freePigmentName, type Pigment, removePigment, renamePigment, setPigment } from '@moyun/core';
import { Trash2 } from 'lucide-react';
import type { ReactNode } from 'react';
import { ChoiceField } from '../../base/controls/ChoiceField';
import { ColourField } from '../../base/controls/ColourField';
import { IconButton } from '../../base/controls/IconButton';
import { nameRefusal } from '../../base/controls/nameRefusal';
import { TextField } from '../../base/controls/TextField';
import { currentPiece, type Edit, edit } from '../../base/document/documentStore';
import { pigmentLabel } from '../../base/document/pigmentLooks';
import { t } from '../../base/i18n/translate';
import { Row } from '../../base/rows/Row';

const KINDS = [
  { label: 'Transparent', opaque: false, granulating: false },
  { label: 'Granulating', opaque: false, granulating: true },
  { label: 'Opaque', opaque: true, granulating: false },
  { label: 'Opaque, granulating', opaque: true, granulating: true },
];

export function kindLabel({ opaque = false, granulating = false }: Pigment): string {
  return t(KINDS.find((kind) => kind.opaque === opaque && kind.granulating === granulating)!.label);
}

interface Props {
  readonly name: string;
  readonly pigment: Pigment;
  onRenamed(name: string): void;
}

/** One of the palette's pigments. */
export function PigmentRows({ name, pigment, onRenamed }: Props): ReactNode {
  const set =
    (changes: Partial<Pigment>): Edit =>
    (piece) =>
      setPigment(piece, name, changes);
  const setKind = (chosen: string): Edit => {
    const { opaque, granulating } = KINDS.find(({ label }) => t(label) === chosen)!;
    return set({ opaque, granulating });
  };
  const named = (text: string): string => (text.trim() === pigmentLabel(name) ? name : text.trim());
  const isFree = (text: string): boolean => text === name || freePigmentName(currentPiece(), text) === text;
  const remove = (
    <IconButton
      icon={Trash2}
      label={t('Remove the pigment. Its marks turn to ink')}
      onClick={() => edit((piece) => removePigment(piece, name))}
    />
  );
  return (
    <>
      <Row label={t('Name')} aside={remove}>
        <TextField
          label={t('Name of the pigment')}
          value={pigmentLabel(name)}
          accepts={(text) => isFree(named(text)) || nameRefusal(text)}
          change={(text) => (piece) => renamePigment(piece, name, named(text))}
          onEntered={(text) => onRenamed(named(text))}
        />
      </Row>
      <Row label={t('Colour')} help={t('What it shows as, at full strength.')}>
        <ColourField value={pigment.colour} change={(colour) => set({ colour })} />
      </Row>
      <Row
        label={t('Kind')}
        help={t('A granulating pigment settles in the tooth of the paper. An opaque one hides what lies beneath.')}
      >
        <ChoiceField
          label={t('Kind of pigment')}
          value={kindLabel(pigment)}
          options={KINDS.map(({ label }) => [t(label), t(label)])}
          change={setKind}
        />
      </Row>
    </>
  );
}
