import {
  CRAFT_PALETTE_NAMES,
  CRAFT_PALETTES,
  harmonise,
  kindOf,
  MAX_OWN_COLOURS,
  type TextureSettings,
} from '@moyun/core/craft';
import { Minus, Plus } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { ColourField } from '../../base/controls/ColourField';
import { IconButton } from '../../base/controls/IconButton';
import { Section } from '../../base/controls/Section';
import { type Edit, edit } from '../../base/document/documentStore';
import { t } from '../../base/i18n/translate';
import { Row } from '../../base/rows/Row';
import { changeTexture } from './currentTexture';

interface Props {
  readonly texture: TextureSettings;
}

/** Those that suit the craft come first. */
function Palettes({ texture }: Props): ReactNode {
  return (
    <div className="texture-palettes">
      {[...new Set([...kindOf(texture).palettes, ...CRAFT_PALETTE_NAMES])].map((palette) => (
        <button
          key={palette}
          aria-label={t(CRAFT_PALETTES[palette].label)}
          title={t(CRAFT_PALETTES[palette].label)}
          aria-pressed={palette === texture.palette}
          onClick={() => edit(changeTexture({ palette }))}
        >
          {harmonise(palette, texture.seed).colours.map((background, index) => (
            <span key={index} style={{ background }} />
          ))}
        </button>
      ))}
    </div>
  );
}

/** Changing any colour of a named palette makes them all the user's own. */
export function TextureColours({ texture }: Props): ReactNode {
  const { palette, seed } = texture;
  const isNamed = typeof palette === 'string';
  const colours = isNamed ? harmonise(palette, seed).colours : palette;
  const [picked, pick] = useState(0);
  const index = Math.min(picked, colours.length - 1);
  const splice = (...put: string[]): Edit => changeTexture({ palette: colours.toSpliced(index, 1, ...put) });
  return (
    <>
      <Section label={t('Palette')}>
        <Palettes texture={texture} />
      </Section>
      <Section
        label={isNamed ? t(CRAFT_PALETTES[palette].label) : t('Your own colours')}
        tools={
          <>
            <IconButton
              icon={Minus}
              label={t('Remove this colour')}
              disabled={colours.length === 1}
              onClick={() => edit(splice())}
            />
            <IconButton
              icon={Plus}
              label={t('Add a colour')}
              disabled={colours.length === MAX_OWN_COLOURS}
              onClick={() => (edit(splice(colours[index], colours[index])), pick(index + 1))}
            />
          </>
        }
      >
        <div className="swatches">
          {colours.map((background, at) => (
            <button
              key={at}
              aria-label={t('Colour {number}', { number: at + 1 })}
              aria-pressed={at === index}
              style={{ background }}
              onClick={() => pick(at)}
            />
          ))}
        </div>
        <Row
          key={index}
          label={t('Colour {number}', { number: index + 1 })}
          help={t('Change any colour to make the palette your own.')}
        >
          <ColourField value={colours[index]} change={splice} />
        </Row>
      </Section>
    </>
  );
}
