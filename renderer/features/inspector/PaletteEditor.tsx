import { completePalette, derivePalette, PALETTE_ROLES, type PaletteRole, setColour, updatePiece } from '@moyun/core';
import { BookmarkPlus, WandSparkles } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { ColourField } from '../../base/controls/ColourField';
import { IconButton } from '../../base/controls/IconButton';
import { Section } from '../../base/controls/Section';
import { openDialog } from '../../base/dialogs/dialogs';
import { type Edit, edit, useDocument } from '../../base/document/documentStore';
import { t } from '../../base/i18n/translate';
import { Row } from '../../base/rows/Row';

function PaletteTools(): ReactNode {
  return (
    <>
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
  const colours = completePalette(useDocument(({ piece }) => piece.palette));
  const [role, setRole] = useState<PaletteRole>('ink');
  const name = t(PALETTE_ROLES[role]);
  const change =
    (hex?: string): Edit =>
    (piece) =>
      setColour(piece, role, hex);
  return (
    <Section label={t('Palette')} tools={<PaletteTools />}>
      <div className="swatches">
        {(Object.keys(PALETTE_ROLES) as PaletteRole[]).map((swatch) => (
          <button
            key={swatch}
            aria-label={t(PALETTE_ROLES[swatch])}
            title={t(PALETTE_ROLES[swatch])}
            aria-pressed={swatch === role}
            style={{ background: colours[swatch] }}
            onClick={() => setRole(swatch)}
          />
        ))}
      </div>
      <Row
        key={role}
        label={name}
        help={t('Shades and washes follow the paper, ink and accent until you set them.')}
        reset={change()}
      >
        <ColourField value={colours[role]} change={change} />
      </Row>
    </Section>
  );
}
