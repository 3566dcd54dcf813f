import { type Flag, flagItems, updateBeat } from '@moyun/core';
import {
  ChevronRight,
  CircleDot,
  Eye,
  EyeOff,
  Lock,
  LockOpen,
  type LucideIcon,
  SquareDashed,
  SquaresIntersect,
  SquaresSubtract,
} from 'lucide-react';
import {
  type KeyboardEvent,
  type MouseEvent,
  memo,
  type ReactNode,
  type SyntheticEvent,
  useEffect,
  useRef,
} from 'react';
import { IconButton } from '../../../base/controls/IconButton';
import { TextField } from '../../../base/controls/TextField';
import { edit } from '../../../base/document/documentStore';
import { t } from '../../../base/i18n/translate';
import { soloBeats, useSolo } from '../../stage/solo';
import { foldAllBeside, foldGroups, useLayerView } from '../time/layerView';
import { LayerPicture } from './LayerPicture';

export interface HeadProps {
  readonly id: string;
  readonly label: string;
  /** Its own, if it has been given one. */
  readonly name?: string;
  readonly isOpen?: boolean;
  /** It heads a further run of its group's beats. */
  readonly isContinued: boolean;
  readonly isRenaming: boolean;
  /** Its own, or those of a group round it. */
  readonly muted?: boolean;
  readonly locked?: boolean;
  /** What its matte is called. */
  readonly matte?: string;
  readonly isInverted?: boolean;
  /** What the beats are called that have it as their matte. */
  readonly matteOf?: string;
}

const keepFromRow = (event: SyntheticEvent): void => event.stopPropagation();

export function matteNotes({ matte, isInverted, matteOf }: HeadProps): { has?: string; is?: string } {
  return {
    has: matte && (isInverted ? t('Shows outside {name}', { name: matte }) : t('Shows inside {name}', { name: matte })),
    is: matteOf && t('Matte of {names}', { names: matteOf }),
  };
}

function NameField({ id, label, name = '' }: HeadProps): ReactNode {
  const holder = useRef<HTMLSpanElement>(null);
  useEffect(() => {
    const field = holder.current!.querySelector('input')!;
    field.focus({ preventScroll: true });
    field.select();
  }, []);
  const handleKey = (event: KeyboardEvent): void => {
    if (event.nativeEvent.isComposing || (event.key !== 'Enter' && event.key !== 'Escape')) return;
    event.preventDefault();
    useLayerView.setState({ renaming: undefined, wantsFocus: true });
  };
  return (
    <span
      ref={holder}
      data-typed
      className="layer-name"
      onKeyDown={handleKey}
      onBlur={() => useLayerView.setState({ renaming: undefined })}
      onPointerDown={keepFromRow}
      onClick={keepFromRow}
      onContextMenu={keepFromRow}
    >
      <TextField
        label={t('Name')}
        value={name}
        placeholder={label}
        change={(text) => (piece) => updateBeat(piece, id, { name: text.trim() || undefined })}
      />
    </span>
  );
}

/** The keyboard has commands for these, so they are no stops for Tab. */
function Switch(props: {
  icon: LucideIcon;
  label: string;
  kind: string;
  isOn?: boolean;
  turn(isOn: boolean): void;
}): ReactNode {
  const { icon, label, kind, isOn = false, turn } = props;
  return (
    <IconButton
      {...{ icon, label }}
      tabIndex={-1}
      data-switch={kind}
      aria-pressed={isOn}
      onPointerDown={keepFromRow}
      onMouseDown={(press) => press.preventDefault()}
      onClick={(event) => (keepFromRow(event), turn(!isOn))}
    />
  );
}

/** What a row has at its left: its picture, its name, its mattes and its switches. */
export const LayerHead = memo(function LayerHead(props: HeadProps): ReactNode {
  const { id, label: name, isOpen, muted, locked } = props;
  const isSoloed = useSolo(({ ids }) => ids.has(id));
  const { has, is } = matteNotes(props);
  const flag = (which: Flag) => (isOn: boolean) => edit((piece) => flagItems(piece, [id], which, isOn));
  const fold = (click: MouseEvent): void => {
    if (isOpen === undefined) return;
    keepFromRow(click);
    if (click.altKey) foldAllBeside(id, isOpen);
    else foldGroups([id], isOpen);
  };
  return (
    <>
      <span className="layer-fold" onClick={fold}>
        {isOpen !== undefined && <ChevronRight />}
      </span>
      <LayerPicture id={id} />
      {props.isRenaming ? (
        <NameField {...props} />
      ) : (
        <span className="layer-name" title={name}>
          {name}
        </span>
      )}
      {props.isContinued && <span className="layer-note">{t('Continued')}</span>}
      {is && (
        <span className="layer-note" title={is}>
          <SquareDashed />
          {!has && <span>{t('Matte')}</span>}
        </span>
      )}
      {has && (
        <span className="layer-note" title={has}>
          {props.isInverted ? <SquaresSubtract /> : <SquaresIntersect />}
          <span>{props.matte}</span>
        </span>
      )}
      <span className="layer-switches">
        <Switch
          kind="hide"
          icon={muted ? EyeOff : Eye}
          label={t('Hide {name}', { name })}
          isOn={muted}
          turn={flag('muted')}
        />
        <Switch
          kind="solo"
          icon={CircleDot}
          label={t('Solo {name}', { name })}
          isOn={isSoloed}
          turn={(isOn) => soloBeats([id], isOn)}
        />
        <Switch
          kind="lock"
          icon={locked ? Lock : LockOpen}
          label={t('Lock {name}', { name })}
          isOn={locked}
          turn={flag('locked')}
        />
      </span>
    </>
  );
});
