import { resourcesOf } from '@moyun/core';
import { isGroup, lineage, type Part, type Rig, updatePart } from '@moyun/core/puppet';
import { Bone, Brush, Eye, EyeOff, Folder, Image, Images, type LucideIcon, PersonStanding, Spline } from 'lucide-react';
import { type PointerEvent, type ReactNode, useEffect, useRef } from 'react';
import { CommandButton } from '../../../base/commands/CommandButton';
import type { CommandId } from '../../../base/commands/registry';
import { IconButton } from '../../../base/controls/IconButton';
import { Section } from '../../../base/controls/Section';
import { edit, usePiece } from '../../../base/document/documentStore';
import { t } from '../../../base/i18n/translate';
import { changeRig, chooseInPuppet, openPuppet, useCurrentPuppet, usePuppetChoice } from '../currentPuppet';
import { handleDeleteKey } from '../editor/tools/keys';
import { nameOf } from '../names';
import { dragPart } from './dragPart';

const MOST_INDENTS = 5;

interface EntryProps {
  readonly icon: LucideIcon;
  readonly name: string;
  readonly isChosen: boolean;
  readonly depth?: number;
  /** For a row that can be dragged: its place in the list, which stays in view as it changes. */
  readonly place?: number;
  readonly children?: ReactNode;
  onChoose(): void;
  onPress?(press: PointerEvent): void;
}

function Entry({ icon: Icon, name, isChosen, depth = 0, place, children, onChoose, onPress }: EntryProps): ReactNode {
  const row = useRef<HTMLLIElement>(null);
  useEffect(() => void (isChosen && row.current!.scrollIntoView({ block: 'nearest' })), [isChosen, place]);
  return (
    <li ref={row} className="outline-entry" data-chosen={isChosen}>
      <button
        title={name}
        aria-pressed={isChosen}
        style={{ paddingLeft: 6 + 11 * Math.min(depth, MOST_INDENTS) }}
        onClick={onChoose}
        onPointerDown={onPress}
      >
        <Icon />
        <span>{name}</span>
      </button>
      {children}
    </li>
  );
}

function List({ label, adds, children }: { label: string; adds: CommandId; children: ReactNode }): ReactNode {
  return (
    <Section label={t(label)} tools={<CommandButton id={adds} />}>
      <ul>{children}</ul>
    </Section>
  );
}

function Visibility({ part }: { part: Part }): ReactNode {
  const name = nameOf(part);
  return (
    <IconButton
      icon={part.hidden ? EyeOff : Eye}
      label={part.hidden ? t('Show {name}', { name }) : t('Hide {name}', { name })}
      data-hidden={part.hidden}
      onClick={() => edit(changeRig((rig) => updatePart(rig, part.id, { hidden: !part.hidden || undefined })))}
    />
  );
}

function Members({ rig }: { rig: Rig }): ReactNode {
  const chosen = usePuppetChoice((choice) => choice.chosen);
  const entry = (
    item: { id: string; name: string },
    icon: LucideIcon,
    depth?: number,
    more?: Partial<EntryProps>,
  ): ReactNode => (
    <Entry
      key={item.id}
      {...{ icon, depth, name: nameOf(item), isChosen: item.id === chosen }}
      onChoose={() => chooseInPuppet(item.id)}
      {...more}
    />
  );
  const iconOf = (part: Part): LucideIcon => (isGroup(part) ? Folder : part.states.length > 1 ? Images : Image);
  return (
    <>
      <List label="Parts" adds="importParts">
        {rig.parts.toReversed().map((part, place) =>
          entry(part, iconOf(part), lineage(rig.parts, part.parent).filter(isGroup).length, {
            place,
            onPress: (press) => dragPart(press, rig, part.id),
            children: <Visibility part={part} />,
          }),
        )}
      </List>
      <List label="Bones" adds="addBone">
        {rig.bones.map((bone) => entry(bone, Bone, lineage(rig.bones, bone.parent).length))}
      </List>
      <List label="Soft brushes" adds="addSoftBrush">
        {rig.brushes.map((brush) => entry(brush, Brush))}
      </List>
      <List label="Tails" adds="addTail">
        {rig.tails.map((tail) => entry(tail, Spline))}
      </List>
    </>
  );
}

/** The piece's puppets, then what the current one is made of. Its topmost part comes first. */
export function PuppetOutline(): ReactNode {
  const [names, current] = [Object.keys(resourcesOf(usePiece(), 'puppets')), useCurrentPuppet()];
  return (
    <aside className="library puppet-outline" aria-label={t('Puppets')} onKeyDown={handleDeleteKey}>
      <div className="shelves">
        <List label="In this piece" adds="importDrawing">
          {names.map((name) => (
            <Entry
              key={name}
              {...{ icon: PersonStanding, name, isChosen: name === current?.name }}
              onChoose={() => (openPuppet(name), chooseInPuppet(undefined))}
            />
          ))}
        </List>
        {current && <Members rig={current.rig} />}
      </div>
    </aside>
  );
}
