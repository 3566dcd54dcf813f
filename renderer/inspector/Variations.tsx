import { type Beat, type Shot, updateBeat } from '@moyun/core';
import { Dices } from 'lucide-react';
import { type ReactNode, useMemo, useState } from 'react';
import { IconButton } from '../controls/IconButton';
import { edit } from '../document/documentStore';
import { t } from '../i18n/translate';
import { beatSample, useBlankPiece } from '../thumbnails/samples';
import { Thumbnail } from '../thumbnails/Thumbnail';
import { Section } from './Row';

const SHOWN = 4;

interface Props {
  readonly beat: Beat;
  readonly paper: Shot['paper'];
}

function Variation({ beat, paper, seed }: Props & { seed: number | undefined }): ReactNode {
  const blank = useBlankPiece();
  // Neither timing nor the seed that is chosen changes these pictures.
  const look = JSON.stringify({ ...beat, seed, start: 0, name: undefined });
  const sample = useMemo(() => beatSample(blank, JSON.parse(look) as Beat, paper), [blank, look, paper]);
  const label = seed === undefined ? t('First variation') : t('Seed {seed}', { seed });
  return (
    <button
      aria-label={label}
      title={label}
      aria-pressed={seed === beat.seed}
      onClick={() => edit((piece) => updateBeat(piece, beat.id, { seed }))}
    >
      <Thumbnail sample={sample} rank={1} />
    </button>
  );
}

/** The beat on other seeds, as pictures to pick from. */
export function Variations({ beat, paper }: Props): ReactNode {
  const [first, setFirst] = useState(beat.seed);
  const from = Math.min(first ?? 0, Number.MAX_SAFE_INTEGER - 2 * SHOWN);
  const seeds = [first, ...Array.from({ length: SHOWN - 1 }, (_, index) => from + index + 1)];
  return (
    <Section
      label={beat.seed === undefined ? t('Variation') : t('Variation · seed {seed}', { seed: beat.seed })}
      tools={<IconButton icon={Dices} label={t('More variations')} onClick={() => setFirst(from + SHOWN)} />}
    >
      <div className="variations">
        {seeds.map((seed) => (
          <Variation key={seed ?? 'own'} beat={beat} paper={paper} seed={seed} />
        ))}
      </div>
    </Section>
  );
}
