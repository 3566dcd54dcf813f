import { type ComponentProps, type ReactNode, useSyncExternalStore } from 'react';
import { CommandButton } from '../commands/CommandButton';
import { COMMANDS, watchCommands } from '../commands/commands';
import { Select } from '../controls/Select';
import { useDocument } from '../document/documentStore';
import { t } from '../i18n/translate';
import { currentFraming, showLayout, useLayout, useStage } from './stageStore';
import { BrushOptions } from './tools/BrushOptions';
import { frameBox } from './viewport';

function Switch(props: ComponentProps<typeof CommandButton>): ReactNode {
  const isOn = useSyncExternalStore(watchCommands, () => COMMANDS[props.id].checked?.());
  return <CommandButton {...props} aria-pressed={isOn} />;
}

function LayoutChoice(): ReactNode {
  const names = Object.keys(useDocument(({ piece }) => piece.layouts) ?? {});
  const layout = useLayout();
  if (!names.length) return null;
  return (
    <Select
      label={t('Layout on the stage')}
      value={layout ?? ''}
      options={[['', t('Main frame')], ...names.map((name) => [name, name] as const)]}
      onPick={(name) => showLayout(name || undefined)}
    />
  );
}

function ZoomReadout(): ReactNode {
  const viewport = useStage((state) => state.viewport);
  const frame = currentFraming();
  const { width } = frameBox(viewport, frame);
  const percent = `${Math.round((100 * width * devicePixelRatio) / frame.width)} %`;
  const label = viewport.zoom === 1 ? 'Fit' : viewport.zoom === 'thumbnail' ? `${width} px` : percent;
  const title = t('Fit the Frame');
  return <CommandButton id="fitStage" label={label} title={title} data-zoom />;
}

export function StageToolbar(): ReactNode {
  const isPainting = useStage(({ tool }) => tool === 'brush');
  const hasReference = useDocument(({ piece }) => Boolean(piece.reference?.source));
  return (
    <div className="stage-toolbar">
      <div role="group" aria-label={t('Tools')}>
        <Switch id="selectTool" label="Select" />
        <Switch id="brushTool" label="Brush" />
        <Switch id="pathTool" label="Path" />
        <Switch id="handTool" />
      </div>
      {isPainting && <BrushOptions />}
      <div className="stage-aids" role="group" aria-label={t('Guides')}>
        {!isPainting && <LayoutChoice />}
        <Switch id="thirds" />
        <Switch id="safeAreas" />
        {hasReference ? <Switch id="showReference" /> : <CommandButton id="chooseReference" />}
      </div>
      <div role="group" aria-label={t('Zoom')}>
        <CommandButton id="zoomStageOut" data-spare />
        <ZoomReadout />
        <CommandButton id="zoomStageIn" data-spare />
      </div>
      <div role="group" aria-label={t('View')}>
        <Switch id="thumbnailView" data-spare />
        <CommandButton id="saveFrame" data-spare />
        <CommandButton id="fullScreen" />
      </div>
    </div>
  );
}
