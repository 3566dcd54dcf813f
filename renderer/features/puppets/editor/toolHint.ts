import { t } from '../../../base/i18n/translate';
import type { CurrentPuppet } from '../currentPuppet';
import { usePuppetEditor } from './editorStore';

function poseHint({ rig, placed, isAtPlayhead }: CurrentPuppet): string {
  if (!placed) return t('Its keys live in a beat. Add the puppet as a beat first.');
  if (!isAtPlayhead) return t('It is not on the stage at the playhead. Go to its beat to pose it.');
  return rig.bones.length + rig.brushes.length + rig.tails.length
    ? t('Drag a handle to key the pose at the playhead.')
    : t('Nothing moves it yet. Press Sway, or give it bones, soft brushes or a tail.');
}

/** How to use the current tool. */
export function toolHint(current: CurrentPuppet): string {
  const { tool, brushMode } = usePuppetEditor.getState();
  if (tool === 'pose') return poseHint(current);
  if (tool === 'hand') return t('Drag to pan. Pinch, or hold Ctrl and scroll, to zoom.');
  if (tool === 'bones') return t('Drag from a pivot to a tip. Start on a tip to carry on from that bone.');
  if (tool === 'tail') return t('Draw along the middle of a tail or ribbon, from its root to its tip.');
  if (tool === 'arrange')
    return t('Drag a part or a joint into place, or a corner to scale. Click again for the part beneath.');
  return brushMode === 'pin'
    ? t('Drag from where the chosen brush is pinned to where it is free.')
    : t('Paint from the root of what should move to its tip. Alt erases, and Escape starts another brush.');
}
