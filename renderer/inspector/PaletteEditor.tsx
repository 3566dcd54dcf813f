import {
  completePalette,
  derivePalette,
  HEX_COLOUR,
  PALETTE_ROLES,
  type PaletteRole,
  setColour,
  updatePiece,
} from '@moyun/core';
import { BookmarkPlus, Pipette, WandSparkles } from 'lucide-react';
import { type ReactNode, useEffect, useRef, useState } from 'react';
import { openDialog } from '../app/dialogs';
import type { FieldProps } from '../controls/field';
import { IconButton } from '../controls/IconButton';
import { Section } from '../controls/Section';
import { TextField } from '../controls/TextField';
import { beginTransaction, type Edit, edit, type Transaction, useDocument } from '../document/documentStore';
import { t } from '../i18n/translate';
import { Row } from './Row';

/** Design tools copy a colour with or without its `#`. */
export const asHex = (typed: string): string => `#${typed.trim().replace(/^#/, '')}`;

/** The system's picker. All that is tried while it is open is shown at once, and ends as one undo step. */
export function ColourPicker({ label, value, change }: FieldProps<string>): ReactNode {
  const input = useRef<HTMLInputElement>(null);
  const transaction = useRef<Transaction>(undefined);
  useEffect(() => {
    const element = input.current!;
    const close = (): void => {
      transaction.current?.commit();
      transaction.current = undefined;
    };
    // React's `onChange` fires on every try; the DOM's, when the picker closes. Both may come with one event.
    const closeSoon = (): void => void setTimeout(close);
    const listening = new AbortController();
    for (const type of ['change', 'blur']) element.addEventListener(type, closeSoon, { signal: listening.signal });
    return () => (listening.abort(), close());
  }, []);
  return (
    <label className="icon-button colour-picker" title={label}>
      <Pipette />
      <input
        ref={input}
        type="color"
        aria-label={label}
        value={value}
        onChange={({ target }) => (transaction.current ??= beginTransaction()).preview(change(target.value))}
      />
    </label>
  );
}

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
      setColour(piece, role, hex && asHex(hex));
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
        <TextField
          label={t('Hex colour')}
          value={colours[role]}
          accepts={(text) => HEX_COLOUR.test(asHex(text))}
          change={change}
        />
        <ColourPicker label={t('Pick a colour')} value={colours[role]} change={change} />
      </Row>
    </Section>
  );
}
