import { freeResourceName, resourceUses } from '@moyun/core';
import { kindOf, TEXTURES } from '@moyun/core/craft';
import type { ReactNode } from 'react';
import { CommandButton } from '../../base/commands/CommandButton';
import { nameRefusal } from '../../base/controls/nameRefusal';
import { NumberField } from '../../base/controls/NumberField';
import { Section } from '../../base/controls/Section';
import { TextField } from '../../base/controls/TextField';
import { currentPiece, usePiece } from '../../base/document/documentStore';
import { shotName } from '../../base/document/names';
import { t } from '../../base/i18n/translate';
import { SEED_RANGE } from '../../base/rows/commonRows';
import { Heading, Row } from '../../base/rows/Row';
import { SettingRows } from '../../base/rows/SettingRows';
import { renameCurrentTexture, replaceTexture, shotForTexture } from './actions';
import { changeTexture, freshTexture, type NamedTexture, openTexture, useCurrentTexture } from './currentTexture';
import { TextureColours } from './TextureColours';

function Crafts({ texture }: Pick<NamedTexture, 'texture'>): ReactNode {
  return (
    <div className="switch" role="group" aria-label={t('Craft')}>
      {TEXTURES.map(({ name, label, description }) => (
        <button
          key={name}
          className="button"
          title={t(description)}
          aria-pressed={name === texture.kind}
          onClick={() => name === texture.kind || replaceTexture(freshTexture(name))}
        >
          {t(label)}
        </button>
      ))}
    </div>
  );
}

function Settings({ texture, areFlaws }: Pick<NamedTexture, 'texture'> & { areFlaws: boolean }): ReactNode {
  const { params, flaws } = kindOf(texture);
  const specs = Object.fromEntries(Object.entries(params).filter(([name]) => flaws.includes(name) === areFlaws));
  return (
    <Section label={areFlaws ? t('Flaws') : t('Material')}>
      <SettingRows
        specs={specs}
        values={texture.params}
        change={(changes) => changeTexture({ params: Object.assign({}, texture.params, changes) })}
      />
    </Section>
  );
}

function Uses({ name }: Pick<NamedTexture, 'name'>): ReactNode {
  const piece = usePiece();
  const isUsed = resourceUses(piece, 'textures').some((use) => use.name === name);
  const where = t('For {shot}', { shot: shotName(shotForTexture(piece)) });
  return (
    <footer className="texture-uses">
      {isUsed && <p className="hint">{t('In use: its shots and beats follow every change.')}</p>}
      <CommandButton id="paintOnTexture" title={where} />
      <CommandButton id="drawTexture" title={where} />
      <CommandButton id="exportTexture" />
    </footer>
  );
}

export function TextureInspector(): ReactNode {
  const { name, texture } = useCurrentTexture();
  const isFree = (typed: string): boolean =>
    typed === name || typed === freeResourceName(currentPiece(), 'textures', typed);
  return (
    <aside className="inspector texture-inspector" aria-label={t('Inspector')}>
      <div className="inspector-page">
        <Heading title={name}>
          <CommandButton id="duplicateTexture" />
          <CommandButton id="deleteTexture" />
        </Heading>
        <div className="section">
          <Crafts texture={texture} />
          <Row label={t('Name')} help={t('No two textures of a piece share a name.')}>
            <TextField
              label={t('Name')}
              value={name}
              accepts={(typed) => isFree(typed.trim()) || nameRefusal(typed)}
              change={(typed) => renameCurrentTexture(typed.trim())}
              onEntered={(typed) => openTexture(typed.trim())}
            />
          </Row>
          <Row
            label={t('Seed')}
            help={t('The same seed and settings always give the same texture.')}
            aside={<CommandButton id="shuffleTexture" />}
          >
            <NumberField
              label={t('Seed')}
              range={SEED_RANGE}
              value={texture.seed}
              change={(seed) => changeTexture({ seed })}
            />
          </Row>
        </div>
        <Settings texture={texture} areFlaws={false} />
        <Settings texture={texture} areFlaws />
        <TextureColours texture={texture} />
      </div>
      <Uses name={name} />
    </aside>
  );
}
