import { clamp } from '@moyun/core';
import { type ComponentType, type ReactNode, useEffect, useState } from 'react';
import {
  Cell,
  Grid,
  type GridImperativeHandle,
  Gridline,
  type GridTrackProps,
  useGridRef,
} from 'react-resizable-panels';
import { t } from '../base/i18n/translate';
import { NoticeStack } from '../base/notices/NoticeStack';
import type { Workspace } from '../base/workspace/workspace';
import { Inspector } from '../features/inspector/Inspector';
import { Library } from '../features/library/Library';
import { TextureLibrary } from '../features/library/TextureLibrary';
import { PuppetEditor } from '../features/puppets/editor/PuppetEditor';
import { PuppetInspector } from '../features/puppets/inspector/PuppetInspector';
import { PuppetOutline } from '../features/puppets/outline/PuppetOutline';
import { Stage } from '../features/stage/Stage';
import { Storyboard } from '../features/storyboard/Storyboard';
import { TextureEditor } from '../features/textures/TextureEditor';
import { TextureInspector } from '../features/textures/TextureInspector';
import { Timeline } from '../features/timeline/Timeline';
import { rememberPanels, usePanels } from './panelSizes';

const PANELS = {
  library: { axis: 'column', minSize: 200, maxSize: 520, usual: () => clamp(innerWidth * 0.16, 228, 280) },
  inspector: { axis: 'column', minSize: 280, maxSize: 560, usual: () => clamp(innerWidth * 0.205, 296, 340) },
  timeline: { axis: 'row', minSize: 200, maxSize: '70%', usual: () => clamp(innerHeight * 0.37, 250, 400) },
} as const;
type PanelName = keyof typeof PANELS;
const NAMES = Object.keys(PANELS) as PanelName[];

interface WorkspacePanels {
  /** In place of the library. */
  readonly Left?: ComponentType;
  readonly Middle: ComponentType;
  readonly Right: ComponentType;
  readonly hasTimeline?: boolean;
}

const WORKSPACE_PANELS: Partial<Record<Workspace, WorkspacePanels>> = {
  stage: { Middle: Stage, Right: Inspector, hasTimeline: true },
  textures: { Left: TextureLibrary, Middle: TextureEditor, Right: TextureInspector },
  puppets: { Left: PuppetOutline, Middle: PuppetEditor, Right: PuppetInspector, hasTimeline: true },
};

/** Narrow, so that the scroll bars and the ruler beside a divider stay within reach. */
const DIVIDER_PIXELS = { fine: 5, coarse: 20 };

const sizeOf = (name: PanelName): number => usePanels.getState()[name] ?? PANELS[name].usual();

function track(id: PanelName): GridTrackProps {
  const { minSize, maxSize } = PANELS[id];
  return { id, minSize, maxSize, defaultSize: sizeOf(id), groupResizeBehavior: 'preserve-pixel-size' };
}

function remember(grid: GridImperativeHandle): void {
  const pixels = (name: PanelName): number => Math.round(grid.getTrackById(PANELS[name].axis, name).getSize().inPixels);
  rememberPanels(Object.fromEntries(NAMES.map((name) => [name, pixels(name)])));
}

/** A divider takes no attributes of ours. */
const named =
  (label: string) =>
  (divider: HTMLElement | null): void =>
    divider?.setAttribute('aria-label', t(label));

/** The library, beside the storyboard, or beside the stage, a texture or a puppet with its inspector. */
export function Panels({ workspace }: { workspace: Workspace }): ReactNode {
  const grid = useGridRef();
  const [tracks] = useState(() => ({
    columns: [track('library'), { id: 'middle', minSize: 400 }, track('inspector')],
    rows: [{ id: 'top', minSize: 200 }, track('timeline')],
  }));
  useEffect(
    () =>
      usePanels.subscribe((sizes) => {
        if (NAMES.some((name) => sizes[name])) return;
        for (const name of NAMES) grid.current?.getTrackById(PANELS[name].axis, name).resize(sizeOf(name));
      }),
    [grid],
  );
  const panels = WORKSPACE_PANELS[workspace];
  const libraryRows = panels?.hasTimeline ? 1 : 2;
  return (
    <Grid
      className="panels"
      gridRef={grid}
      {...tracks}
      resizeTargetMinimumSize={DIVIDER_PIXELS}
      onLayoutChanged={(_, { isUserInteraction }) =>
        isUserInteraction && requestAnimationFrame(() => grid.current && remember(grid.current))
      }
    >
      <Cell className="panel" column={0} row={0} rowSpan={libraryRows}>
        <Library isHidden={panels?.Left !== undefined} />
        {panels?.Left && <panels.Left />}
      </Cell>
      <Gridline type="column" column={1} row={0} rowSpan={libraryRows} elementRef={named('Width of the library')} />
      {panels ? (
        <>
          <Cell className="panel" column={1} row={0} rowSpan={libraryRows}>
            <panels.Middle />
            <NoticeStack />
          </Cell>
          <Gridline type="column" column={2} elementRef={named('Width of the inspector')} />
          <Cell className="panel" column={2} row={0} rowSpan={2}>
            <panels.Right />
          </Cell>
          {panels.hasTimeline && (
            <>
              <Gridline type="row" row={1} column={0} columnSpan={2} elementRef={named('Height of the timeline')} />
              <Cell className="panel" column={0} columnSpan={2} row={1}>
                <Timeline />
              </Cell>
            </>
          )}
        </>
      ) : (
        <Cell className="panel" column={1} columnSpan={2} row={0} rowSpan={2}>
          <Storyboard />
          <NoticeStack />
        </Cell>
      )}
    </Grid>
  );
}
