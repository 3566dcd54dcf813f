import { framingOf } from '@moyun/core';
import type { ReactNode } from 'react';
import { useShallow } from 'zustand/react/shallow';
import { CommandButton } from '../../base/commands/CommandButton';
import { useDocument } from '../../base/document/documentStore';
import { t } from '../../base/i18n/translate';
import { frameBox } from '../../base/viewport/viewport';
import { LayoutSwitch } from './LayoutSwitch';
import { useLayout, useStage } from './stageStore';

function ZoomReadout(): ReactNode {
  const viewport = useStage((state) => state.viewport);
  const layout = useLayout();
  const frame = useDocument(useShallow(({ piece }) => framingOf(piece, layout)));
  const { width } = frameBox(viewport, frame);
  const percent = `${Math.round((100 * width * devicePixelRatio) / frame.width)} %`;
  const label =
    viewport.zoom === 1 && !viewport.showsSheet ? 'Fit' : viewport.zoom === 'thumbnail' ? `${width} px` : percent;
  const title = t('Fit the Frame');
  return <CommandButton id="fitStage" label={label} title={title} data-zoom />;
}

export function StageToolbar(): ReactNode {
  const hasReference = useDocument(({ piece }) => Boolean(piece.reference?.source));
  return (
    <div className="stage-toolbar">
      <div role="group" aria-label={t('Tools')}>
        <CommandButton id="selectTool" label="Select" />
        <CommandButton id="brushTool" label="Brush" />
        <CommandButton id="pathTool" label="Path" />
        <CommandButton id="handTool" />
      </div>
      <div className="stage-aids" role="group" aria-label={t('Guides')}>
        <LayoutSwitch />
        <CommandButton id="thirds" />
        <CommandButton id="safeAreas" />
        {hasReference ? <CommandButton id="showReference" /> : <CommandButton id="chooseReference" />}
      </div>
      <div role="group" aria-label={t('Zoom')}>
        <CommandButton id="zoomStageOut" data-spare />
        <ZoomReadout />
        <CommandButton id="zoomStageIn" data-spare />
        <CommandButton id="wholeSheet" />
      </div>
      <div role="group" aria-label={t('View')}>
        <CommandButton id="showAlpha" data-spare />
        <CommandButton id="thumbnailView" data-spare />
        <CommandButton id="saveFrame" data-spare />
        <CommandButton id="fullScreen" />
      </div>
    </div>
  );
}
