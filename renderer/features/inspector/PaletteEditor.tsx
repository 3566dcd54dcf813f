import {
  completePalette,
  derivePalette,
  PALETTE_ROLES,
  type PaletteRole,
  pigmentNamed,
  setColour,
  updatePiece,
} from '@moyun/core';
import { BookmarkPlus, Plus, WandSparkles } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { ColourField } from '../../base/controls/ColourField';
import { IconButton } from '../../base/controls/IconButton';
import type { PigmentChoice } from '../../base/controls/PigmentChoices';
import { PigmentButton } from '../../base/controls/PigmentField';
import { Section } from '../../base/controls/Section';
import { Swatch } from '../../base/controls/Swatch';
import { openDialog } from '../../base/dialogs/dialogs';
import { type Edit, edit, useDocument } from '../../base/document/documentStore';
import { pigmentColour, pigmentLabel } from '../../base/document/pigmentLooks';
import { t } from '../../base/i18n/translate';
import { Row } from '../../base/rows/Row';
import { kindLabel, PigmentRows } from './PigmentRows';

function PaletteTools({ adding }: { adding: PigmentChoice }): ReactNode {
  const label = t('Add a pigment');
  return (
    <>
      <PigmentButton className="icon-button" label={label} title={label} choice={adding}>
        <Plus />
      </PigmentButton>
      <IconButton
        icon={WandSparkles}
        label={t('Derive every colour from the paper and the ink')}
        onClick={() => edit((piece) => updatePiece(piece, { palette: derivePalette(piece.palette) }))}
      />
      <IconButton
        icon={BookmarkPlus}
        label={t('Save the palette as a preset')}
        onClick={() => openDialog({ name: 'savePreset', kind: 'palette' })}
      />
    </>
  );
}

export function PaletteEditor(): ReactNode {
  const palette = useDocument(({ piece }) => piece.palette);
  const colours = completePalette(palette);
  const [role, setRole] = useState<PaletteRole>('ink');
  // While the palette has this pigment, its rows show in place of the role's.
  const [chosen, choose] = useState('');
  const pigment = pigmentNamed(palette, chosen);
  const change =
    (hex?: string): Edit =>
    (piece) =>
      setColour(piece, role, hex);
  return (
    <Section label={t('Palette')} tools={<PaletteTools adding={{ value: chosen, onPick: choose }} />}>
      <div className="swatches">
        {(Object.keys(PALETTE_ROLES) as PaletteRole[]).map((swatch) => (
          <button
            key={swatch}
            aria-label={t(PALETTE_ROLES[swatch])}
            title={t(PALETTE_ROLES[swatch])}
            aria-pressed={swatch === role && !pigment}
            style={{ background: colours[swatch] }}
            onClick={() => (setRole(swatch), choose(''))}
          />
        ))}
      </div>
      {palette.pigments && (
        <div className="palette-pigments" role="group" aria-label={t('Pigments')}>
          {Object.keys(palette.pigments).map((name) => (
            <button
              key={name}
              className="pigment-choice"
              title={`${pigmentLabel(name)} · ${kindLabel(pigmentNamed(palette, name)!)}`}
              aria-pressed={name === chosen}
              onClick={() => choose(name === chosen ? '' : name)}
            >
              <Swatch colour={pigmentColour(palette, name)} />
              <span>{pigmentLabel(name)}</span>
            </button>
          ))}
        </div>
      )}
      {pigment ? (
        <PigmentRows key={chosen} name={chosen} pigment={pigment} onRenamed={choose} />
      ) : (
        <Row
          key={role}
          label={t(PALETTE_ROLES[role])}
          help={t('Shades and washes follow the paper, ink and accent until you set them.')}
          reset={change()}
        >
          <ColourField value={colours[role]} change={change} />
        </Row>
      )}
    </Section>
  );
}
