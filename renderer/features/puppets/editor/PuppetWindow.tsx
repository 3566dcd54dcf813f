import { transformPoint } from '@moyun/core';
import { findPart, isUnder, REST_POSE } from '@moyun/core/puppet';
import { type PointerEvent, type ReactNode, useLayoutEffect, useRef } from 'react';
import { useSize } from '../../../base/controls/useSize';
import { useWheel } from '../../../base/controls/useWheel';
import { t } from '../../../base/i18n/translate';
import { useTransport } from '../../../base/playback/transport';
import { usePlayhead } from '../../../base/playback/usePlayhead';
import { afterWheel, dragViewport, isPanning } from '../../stage/navigation';
import { inRoom } from '../../stage/stageScene';
import { type CurrentPuppet, usePuppetChoice } from '../currentPuppet';
import { useFittedPuppet } from '../fitting/fitting';
import { currentPose } from '../motion';
import { changePuppetViewport, rigToRoom, usePuppetEditor } from './editorStore';
import { PuppetCanvas } from './PuppetCanvas';
import { PuppetOverlay } from './PuppetOverlay';
import { type DisplayOptions, shownParts } from './shownParts';
import { toolHint } from './toolHint';
import { poseHandles, restHandles, type RigHandle, rootHandles } from './tools/handles';
import { handlePuppetKey } from './tools/keys';
import { partFrame } from './tools/partHandles';

const CAPTIONS = {
  grid: [{ label: 'Fitted mesh' }, { label: 'Plain grid' }],
  brushless: [{ label: 'With soft brushes' }, { label: 'Without soft brushes' }],
};

function handlesFor({ rig, isAtPlayhead }: CurrentPuppet, { pose, chosen }: DisplayOptions): RigHandle[] {
  const { tool, overlays } = usePuppetEditor.getState();
  if (tool === 'pose') return isAtPlayhead ? poseHandles(rig, pose) : [];
  if (tool === 'brush') return rootHandles(rig.brushes.find(({ id }) => id === chosen));
  return tool === 'arrange' && overlays.bones ? restHandles(rig, chosen) : [];
}

/** Looks onto a puppet, alone or beside its comparison, and takes the pointer and the keys. */
export function PuppetWindow({ current }: { current: CurrentPuppet }): ReactNode {
  const [panes, pane] = [useRef<HTMLDivElement>(null), useRef<HTMLDivElement>(null)];
  const room = useSize(pane);
  const { tool, viewport, overlays, comparison, ...editor } = usePuppetEditor();
  const chosen = usePuppetChoice((choice) => choice.chosen);
  const isPlaying = useTransport(({ playing }) => playing);
  const time = usePlayhead();
  const { parts, cuts, pictures, isCurrent } = useFittedPuppet(current);

  useLayoutEffect(() => void (room.width && room.height && changePuppetViewport(() => ({ room }))), [room]);
  useWheel(panes, (event) => {
    const under = (event.target as Element).closest('[data-room]');
    if (under) changePuppetViewport((now, frame) => afterWheel(now, frame, event, inRoom(under, event)));
  });

  const { rig } = current;
  const solo = findPart(rig, editor.solo)?.id;
  const isPosed = isPlaying || tool === 'pose' || tool === 'hand';
  const pose = isPosed ? currentPose(current, time) : REST_POSE;
  const showsWeights = overlays.weights || (tool === 'brush' && !isPosed);
  const display = { rig, pose, onGrid: false, showsWeights, chosen, solo };
  const other = { ...display, ...(comparison === 'grid' ? { onGrid: true } : { pose: { ...pose, amplitude: 0 } }) };
  const toRoom = rigToRoom(viewport, rig);
  const frame = tool === 'arrange' && !isPlaying ? partFrame(rig, { cuts, pictures }, chosen, toRoom[0]) : undefined;
  const handles = isPlaying ? [] : [...(frame?.handles ?? []), ...handlesFor(current, display)];
  const artwork = { cuts: cuts.filter(({ id }) => !solo || isUnder(rig.parts, id, [solo])), pictures };
  const [left, top] = transformPoint(toRoom, [0, 0]);

  const view = (what: DisplayOptions, caption?: string): ReactNode =>
    viewport.room.width > 0 && (
      <>
        <span
          className="bench-sheet"
          style={{ left, top, width: rig.width * toRoom[0], height: rig.height * toRoom[0] }}
        />
        <PuppetCanvas
          label={caption ?? t('Puppet preview')}
          isBusy={!isCurrent}
          picture={{
            parts: shownParts(parts, what),
            pictures,
            room: viewport.room,
            toRoom,
            showsMesh: overlays.mesh || comparison === 'grid',
            showsLines: overlays.lines,
          }}
        />
        {caption && <span className="bench-caption">{caption}</span>}
      </>
    );
  const [ownCaption, otherCaption] = comparison ? CAPTIONS[comparison].map(({ label }) => t(label)) : [];
  const pan = (event: PointerEvent): void =>
    void (isPanning(event, tool) && dragViewport(event, viewport.pan, changePuppetViewport));
  return (
    <div
      className="stage-window"
      role="application"
      aria-label={t('Puppet')}
      aria-describedby="bench-hint"
      aria-description={t('N goes from handle to handle, and the arrow keys move the one in hand.')}
      tabIndex={0}
      data-tool={tool}
      onPointerDownCapture={({ currentTarget }) => currentTarget.toggleAttribute('data-pressed', true)}
      onBlur={({ currentTarget }) => currentTarget.removeAttribute('data-pressed')}
      onPointerDown={pan}
      onKeyDown={(event) => handlePuppetKey(event, handles)}
    >
      <div className="stage-room bench-panes" ref={panes}>
        <div className="bench-pane" data-room ref={pane}>
          {view(display, ownCaption)}
          {viewport.room.width > 0 && (
            <PuppetOverlay {...{ rig, pose, artwork, toRoom, handles, isPosed }} box={frame?.corners} />
          )}
        </div>
        {comparison && (
          <div className="bench-pane" data-room>
            {view(other, otherCaption)}
          </div>
        )}
      </div>
      <div className="stage-hint">
        {!isCurrent && <span className="stage-busy">{t('Fitting the meshes…')}</span>}
        <p id="bench-hint">{toolHint(current)}</p>
      </div>
    </div>
  );
}
