import { clamp } from '@moyun/core';
import { type MouseEvent, type ReactNode, useLayoutEffect, useRef } from 'react';
import { create } from 'zustand';
import { isEnabled } from './command';
import { type MenuGroups, MenuList } from './MenuList';
import { COMMANDS } from './registry';

/** It keeps this far from the window's edges. */
const MARGIN_PIXELS = 6;

interface OpenMenu {
  readonly groups: MenuGroups;
  readonly x: number;
  readonly y: number;
  /** What had the focus, and gets it back. */
  readonly opener: HTMLElement | null;
}

const useContextMenu = create<{ menu?: OpenMenu }>(() => ({}));
const close = (): void => useContextMenu.setState({ menu: undefined });

/** Answers a `contextmenu` event, which the Menu key and Shift+F10 also send, with those commands that can run. */
export function showContextMenu(event: MouseEvent, offered: MenuGroups): void {
  event.preventDefault();
  event.stopPropagation();
  // A finger that rests on something is about to drag it.
  if ((event.nativeEvent as PointerEvent).pointerType === 'touch' || 'dragging' in document.body.dataset) return;
  const groups = offered.map((ids) => ids.filter((id) => isEnabled(COMMANDS[id]))).filter(({ length }) => length);
  const opener = document.activeElement as HTMLElement | null;
  if (groups.length) useContextMenu.setState({ menu: { groups, x: event.clientX, y: event.clientY, opener } });
}

function PlacedMenu({ groups, x, y, opener }: OpenMenu): ReactNode {
  const holder = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const { offsetWidth, offsetHeight, style } = holder.current!;
    const within = (wanted: number, size: number, room: number): string =>
      `${clamp(wanted + size > room ? wanted - size : wanted, MARGIN_PIXELS, room - size - MARGIN_PIXELS)}px`;
    Object.assign(style, { left: within(x, offsetWidth, innerWidth), top: within(y, offsetHeight, innerHeight) });
  });
  return (
    <div
      ref={holder}
      className="menu context-menu"
      onBlur={({ currentTarget, relatedTarget }) => currentTarget.contains(relatedTarget) || close()}
      onContextMenu={(event) => event.preventDefault()}
    >
      <MenuList
        label="Context menu"
        groups={groups}
        onClose={() => (opener?.focus({ preventScroll: true }), close())}
      />
    </div>
  );
}

export function ContextMenu(): ReactNode {
  const { menu } = useContextMenu();
  return menu && <PlacedMenu {...menu} />;
}
