import type { TextureSettings } from '@moyun/core/craft';
import { ChevronRight } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { IconButton } from '../../base/controls/IconButton';
import { Section } from '../../base/controls/Section';
import { edit, useDocument } from '../../base/document/documentStore';
import { t } from '../../base/i18n/translate';
import { changeTexture } from './currentTexture';
import { TextureThumbnail } from './TextureThumbnail';

const SHOWN = 10;

/** The first of the ten seeds that this one is among. */
const pageOf = (seed: number): number => Math.floor((seed - 1) / SHOWN) * SHOWN + 1;

/** The texture on other seeds, as pictures to pick from. They wait for a drag to end. */
export function SeedGrid({ texture }: { texture: TextureSettings }): ReactNode {
  const isDragging = useDocument(({ base }) => base !== null);
  const [shown, setShown] = useState({ texture, first: pageOf(texture.seed) });
  if (!isDragging && shown.texture !== texture) {
    setShown({ texture, first: texture.seed === shown.texture.seed ? shown.first : pageOf(texture.seed) });
  }
  const seeds = Array.from({ length: SHOWN }, (_, index) => shown.first + index).filter(Number.isSafeInteger);
  const turn = (): void => setShown({ ...shown, first: seeds.length < SHOWN ? 1 : shown.first + SHOWN });
  return (
    <Section
      label={t('Variations')}
      tools={<IconButton icon={ChevronRight} label={t('More variations')} onClick={turn} />}
    >
      <div className="variations">
        {seeds.map((seed, index) => (
          <button
            key={index}
            aria-label={t('Seed {seed}', { seed })}
            title={t('Seed {seed}', { seed })}
            aria-pressed={seed === texture.seed}
            onClick={() => edit(changeTexture({ seed }))}
          >
            <TextureThumbnail texture={{ ...shown.texture, seed }} />
          </button>
        ))}
      </div>
    </Section>
  );
}
