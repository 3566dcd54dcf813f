import {
  describeShortfall,
  MASTER_SETTINGS,
  type MixSettings,
  REVERB_SETTINGS,
  STEM_NAMES,
  STEM_SETTINGS,
  type StemName,
  STEMS,
  updateMix,
} from '@moyun/core';
import { Download } from 'lucide-react';
import type { ReactNode } from 'react';
import { CommandButton } from '../../base/commands/CommandButton';
import { NumberField } from '../../base/controls/NumberField';
import { Section } from '../../base/controls/Section';
import { type Edit, edit, useDocument } from '../../base/document/documentStore';
import { t } from '../../base/i18n/translate';
import { useScore } from '../../base/mix/score';
import { NumberRow } from '../../base/rows/commonRows';
import { Heading, Row } from '../../base/rows/Row';
import { SettingRow, SettingRows } from '../../base/rows/SettingRows';

function setter<Name extends keyof MixSettings>(section: Name): (changes: Partial<MixSettings[Name]>) => Edit {
  return (changes) => (piece) => updateMix(piece, section, changes);
}

function StemRow({ stem, values }: { stem: StemName; values: MixSettings[StemName] }): ReactNode {
  const [name, set] = [t(STEMS[stem]), setter(stem)];
  const { level } = STEM_SETTINGS;
  return (
    <Row
      label={name}
      reset={set({ level: level.default })}
      aside={<CommandButton id={`exportStem.${stem}`} icon={Download} />}
    >
      <NumberField
        label={t('{name} level', { name })}
        range={level}
        value={values.level}
        change={(value) => set({ level: value })}
      />
      {(['muted', 'solo'] as const).map((field) => {
        const { label, help } = STEM_SETTINGS[field];
        return (
          <button
            key={field}
            className="stem-switch"
            aria-label={`${t(label)} ${name}`}
            aria-pressed={values[field]}
            title={`${t(label)}: ${t(help)}`}
            onClick={() => edit(set({ [field]: !values[field] }))}
          >
            {t(label)[0]}
          </button>
        );
      })}
    </Row>
  );
}

function Meter({ label, value, unit }: { label: string; value?: number; unit: string }): ReactNode {
  const isStale = useScore((score) => score.isStale);
  const reading = value === undefined ? '…' : Number.isFinite(value) ? value.toFixed(1).replace('-', '−') : t('Silent');
  return (
    <p className="meter" role="status" aria-label={t(label)} aria-busy={isStale}>
      <strong>{reading}</strong> {Number.isFinite(value) && unit}
      <span>{t(label)}</span>
    </p>
  );
}

export function Mixer(): ReactNode {
  const settings = useDocument(({ piece }) => piece.mix);
  const mix = useScore((score) => score.mix);
  const { master } = settings;
  const setMaster = setter('master');
  const { normalize, loudness, compression, fadeOut } = MASTER_SETTINGS;
  return (
    <>
      <Heading title={t('Mixer')} />
      <Section label={t('Stems')}>
        {STEM_NAMES.map((stem) => (
          <StemRow key={stem} stem={stem} values={settings[stem]} />
        ))}
      </Section>
      <Section label={t('Ambience')}>
        <SettingRows specs={REVERB_SETTINGS} values={settings.reverb} change={setter('reverb')} />
      </Section>
      <Section label={t('Master')}>
        <div className="meters">
          <Meter label="Measured loudness" value={mix?.loudness} unit="LUFS" />
          <Meter label="True peak" value={mix?.truePeak} unit="dBTP" />
        </div>
        {mix?.shortfall && <p className="hint">{describeShortfall(mix.shortfall, t)}</p>}
        <SettingRow spec={normalize} value={master.normalize} change={(value) => setMaster({ normalize: value })} />
        {master.normalize && (
          <>
            <NumberRow
              label="Target"
              help={loudness.help}
              range={{ ...loudness, unit: 'loudness' }}
              value={master.loudness}
              change={(value) => setMaster({ loudness: value })}
              reset={setMaster({ loudness: loudness.default })}
            />
            <SettingRow
              spec={compression}
              value={master.compression}
              change={(value) => setMaster({ compression: value })}
            />
          </>
        )}
        <SettingRow spec={fadeOut} value={master.fadeOut} change={(value) => setMaster({ fadeOut: value })} />
      </Section>
    </>
  );
}
