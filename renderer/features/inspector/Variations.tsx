import { type Beat, gestureOf, type Shot } from '@moyun/core';
import { Dices } from 'lucide-react';
import { type ReactNode, useMemo, useState } from 'react';
import { IconButton } from '../../base/controls/IconButton';
import { Section } from '../../base/controls/Section';
import { type Edit, edit } from '../../base/document/documentStore';
import { t } from '../../base/i18n/translate';
import { NumberRow, SEED_RANGE } from '../../base/rows/commonRows';
import { useBlankPiece } from '../../base/thumbnails/blankPiece';
import { beatSample } from '../../base/thumbnails/samples';
import { Thumbnail } from '../../base/thumbnails/Thumbnail';
import { setBeats } from './beatRows';

const SHOWN = 4;

interface Props {
  readonly beat: Beat;
  readonly paper: Shot['paper'];
}

function Variation({ beat, paper, seed }: Props & { seed: number | undefined }): ReactNode {
  const blank = useBlankPiece();
  // Neither timing, words nor the seed that is chosen changes these pictures.
  const { id, seedId, gesture, params, exit } = beat;
  const { duration, curve } = gestureOf(beat);
  const look = JSON.stringify({ id, seedId, gesture, params, exit, duration, curve, seed });
  const sample = useMemo(() => beatSample(blank, JSON.parse(look) as Beat, paper), [blank, look, paper]);
  const label = seed === undefined ? t('First variation') : t('Seed {seed}', { seed });
  return (
    <button
      aria-label={label}
      title={label}
      aria-pressed={seed === beat.seed}
      onClick={() => edit(setBeats([beat.id], { seed }))}
    >
      <Thumbnail sample={sample} rank={1} />
    </button>
  );
}

export function SeedRow({ beat, help }: { beat: Beat; help: string }): ReactNode {
  const setSeed = (seed?: number): Edit => setBeats([beat.id], { seed });
  return (
    <NumberRow
      label="Seed"
      help={help}
      range={SEED_RANGE}
      value={beat.seed ?? 0}
      shown={beat.seed === undefined ? t('Its own') : undefined}
      change={setSeed}
      reset={setSeed(undefined)}
    />
  );
}

/** The beat on other seeds, as pictures to pick from. */
export function Variations({ beat, paper }: Props): ReactNode {
  const [first, setFirst] = useState(beat.seed);
  const from = Math.min(first ?? 0, Number.MAX_SAFE_INTEGER - 2 * SHOWN);
  const seeds = [first, ...Array.from({ length: SHOWN - 1 }, (_, index) => from + index + 1)];
  return (
    <Section
      label={t('Variation')}
      tools={<IconButton icon={Dices} label={t('More variations')} onClick={() => setFirst(from + SHOWN)} />}
    >
      <div className="variations">
        {seeds.map((seed) => (
          <Variation key={seed ?? 'own'} beat={beat} paper={paper} seed={seed} />
        ))}
      </div>
      <SeedRow beat={beat} help="Picks a variation. Without one, the beat has its own." />
    </Section>
  );
}
