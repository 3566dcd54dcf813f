import {
  editIn,
  isLayoutsOwn,
  keyAt,
  type Keyed,
  type ParamSpec,
  type ParamSpecs,
  type ParamValue,
  type Piece,
  resetParamIn,
  resolveParams,
  seenIn,
  setParamIn,
  takesKeys,
  toggleKey,
  unmetNeed,
} from '@moyun/core';
import type { ReactNode } from 'react';
import { type Edit, edit } from '../document/documentStore';
import { t } from '../i18n/translate';
import { transport } from '../playback/transport';
import { usePlayhead } from '../playback/usePlayhead';
import { Row } from './Row';
import { SpecField } from './SpecField';
import { useRefusal } from './useRefusal';

/** What a holder's parameters are, and when its own clock starts, in the piece's seconds. */
interface Context {
  readonly specs: ParamSpecs;
  readonly start: number;
}

/** A change of one parameter. Give a context to apply it to another holder than the one shown. */
export type ParamChange = <Holder extends Keyed>(holder: Holder, context?: Context) => Holder;

interface Props extends Context {
  readonly holder: Keyed;
  /** Other holders that a change goes to. A row is enabled if it has an effect on any. */
  readonly peers?: readonly Keyed[];
  /** Values and keys are shown as this layout has them, and placement is changed for it alone. */
  readonly layout?: string;
  /** The names of those that a lock holds. */
  readonly locked?: readonly string[];
  update(change: ParamChange, name: string): Edit;
  /** Why `update` refuses a change, if it does. */
  refusalOf?(change: ParamChange): (piece: Piece) => string | undefined;
  labelOf?(name: string, spec: ParamSpec): string;
  /** Where among its keys a parameter is at one of the holder's seconds, if not at that very time. */
  keyTime?(name: string, seconds: number): number;
}

function ParamRow({
  name,
  holder,
  peers = [],
  layout,
  locked,
  update,
  refusalOf,
  labelOf,
  keyTime,
  ...own
}: Props & { name: string }): ReactNode {
  const spec = own.specs[name];
  const label = labelOf?.(name, spec) ?? t(spec.label);
  const [explained, refusal] = useRefusal();
  const seen = seenIn(holder, layout);
  const isKeyed = Boolean(seen.keys?.[name]?.length);
  // An edit asks for the time as it is made, since the film may be playing.
  const timeSince = (start: number, playhead = transport.time): number =>
    keyTime?.(name, playhead - start) ?? playhead - start;
  const time = timeSince(own.start, usePlayhead(isKeyed));
  const isOnKey = keyAt(seen, name, time) !== undefined;

  // Every holder gains a key, or every one loses it, as the one shown does.
  const toggle: ParamChange = (now, { specs, start } = own) =>
    editIn(now, specs, layout, (each) =>
      !keyAt(each, name, timeSince(start)) === !keyAt(seen, name, timeSince(own.start))
        ? toggleKey(each, specs, name, timeSince(start))
        : each,
    );
  const setTo = (value: ParamValue): Edit => {
    const change: ParamChange = (now, { specs, start } = own) =>
      setParamIn(now, specs, name, value, { time: timeSince(start), layout });
    return explained(update(change, name), refusalOf?.(change));
  };
  const diamond = takesKeys(spec) && (
    <button
      className="key-diamond"
      aria-label={t('Key {label}', { label })}
      aria-pressed={isOnKey}
      data-keyed={isKeyed}
      title={t(isOnKey ? 'Remove the key at the playhead' : 'Add a key at the playhead')}
      onClick={() => edit(update(toggle, name))}
    />
  );
  const isUnused = (each: Keyed): boolean => unmetNeed(own.specs, each, name, layout) !== undefined;
  return (
    <Row
      label={label}
      help={t(spec.help)}
      aside={diamond}
      reset={update((now, { specs } = own) => resetParamIn(now, specs, name, layout), name)}
      isOverridden={isLayoutsOwn(holder, name, layout)}
      isLocked={locked?.includes(name)}
      need={peers.every(isUnused) ? unmetNeed(own.specs, holder, name, layout) : undefined}
    >
      <SpecField
        spec={spec}
        name={name}
        label={label}
        value={resolveParams({ [name]: spec }, holder, time, layout)[name]}
        change={setTo}
      />
      {refusal}
    </Row>
  );
}

/** The parameters of a beat, a camera or a cue, as they are at the playhead: all of them, or those of `names`. */
export function ParamRows({ names, ...props }: Props & { readonly names?: readonly string[] }): ReactNode {
  return (names ?? Object.keys(props.specs)).map((name) => <ParamRow key={name} name={name} {...props} />);
}
