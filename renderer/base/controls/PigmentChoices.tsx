import {
  type ChoiceSpec,
  findPigment,
  freePigmentName,
  normaliseHex,
  type Piece,
  type Pigment,
  pigmentNamed,
  setPigment,
  TRADITIONAL_PIGMENTS,
} from '@moyun/core';
import { type ReactNode, useState } from 'react';
import { currentPiece, type Edit, edit, useDocument } from '../document/documentStore';
import { pigmentColour, pigmentLabel } from '../document/pigmentLooks';
import { t } from '../i18n/translate';
import { ColourField } from './ColourField';
import { Swatch } from './Swatch';

export interface PigmentChoice {
  readonly value?: string;
  /** Ink, the accent and the like. Without them, only what the palette lacks is offered. */
  readonly options?: ChoiceSpec['options'];
  /** What else a choice does to the piece, in the same undo step. */
  change?(name: string): Edit;
  /** Runs once the palette has it. */
  onPick?(name: string): void;
}

/** A typed colour is numbered, so that its name stays true when it is changed. */
function nameOfColour(piece: Piece, colour: string): string {
  return findPigment(piece, { colour }) ?? freePigmentName(piece, t('Colour {number}', { number: 1 }));
}

/** Every pigment that can be had. One that the palette lacks joins it. */
export function PigmentChoices({
  value,
  options,
  change,
  onPick,
  onDone,
}: PigmentChoice & { onDone(): void }): ReactNode {
  const palette = useDocument(({ piece }) => piece.palette);
  // The lists stay as they are while a colour is tried, so that the picker does not move.
  const [own] = useState(() => Object.keys(palette.pigments ?? {}));
  const traditional = Object.entries<Pigment>(TRADITIONAL_PIGMENTS).filter(([name]) => !own.includes(name));
  const taking =
    (name: string, pigment?: Pigment): Edit =>
    (piece) => {
      const stocked = pigment ? setPigment(piece, name, pigment) : piece;
      return change && (!pigment || pigmentNamed(stocked.palette, name)) ? change(name)(stocked) : stocked;
    };
  const choice = (name: string, pigment?: Pigment): ReactNode => (
    <button
      key={name}
      className="pigment-choice"
      aria-pressed={Boolean(options) && name === value}
      onClick={() => (edit(taking(name, pigment)), onPick?.(name), onDone())}
    >
      <Swatch name={name} colour={pigment?.colour ?? pigmentColour(palette, name)} />
      <span>{pigmentLabel(name, options)}</span>
    </button>
  );
  const takingColour =
    (hex: string): Edit =>
    (piece) =>
      taking(nameOfColour(piece, normaliseHex(hex)), { colour: hex })(piece);
  return (
    <>
      {options && (
        <div className="pigment-choices">{[...Object.keys(options), ...own].map((name) => choice(name))}</div>
      )}
      {traditional.length > 0 && <h3>{t('Traditional pigments')}</h3>}
      <div className="pigment-choices">{traditional.map(([name, pigment]) => choice(name, pigment))}</div>
      <h3>{t('Any colour')}</h3>
      <div className="row-control">
        <ColourField
          value={pigmentColour(palette, value ?? '') ?? palette.ink}
          change={takingColour}
          onEntered={(hex) => onPick?.(nameOfColour(currentPiece(), normaliseHex(hex)))}
        />
      </div>
    </>
  );
}
