import {
  addRoute,
  alignMarks,
  type Axis,
  distributeMarks,
  flipMarks,
  pathParamsOf,
  type Piece,
  type SceneNode,
} from '@moyun/core';
import type { View } from '@moyun/core/picture';
import * as icons from 'lucide-react';
import { type CommandBody, defineCommands } from '../../../base/commands/command';
import { edit, useDocument } from '../../../base/document/documentStore';
import { useTransport } from '../../../base/playback/transport';
import { useSelection } from '../../../base/selection/selection';
import { inWorkspace, useWorkspace } from '../../../base/workspace/workspace';
import { currentScene, idsOf, selectedMarks } from '../stageScene';
import { editPathOf } from './currentPath';
import { movableMarks } from './markDrags';
import { stepPivot } from './pivot';

type Arrangement = (piece: Piece, ids: readonly string[], view: View) => Piece;

const movable = (): SceneNode[] => (inWorkspace('stage') ? movableMarks() : []);
const onlyMark = (): SceneNode | undefined => (movable().length === 1 ? movable()[0] : undefined);

function arrange(section: CommandBody['section'], fewest: number, arrangement: Arrangement): CommandBody {
  return {
    section,
    enabled: () => movable().length >= fewest,
    run: () => edit((piece) => arrangement(piece, idsOf(selectedMarks()), currentScene().view)),
  };
}

const align = (axis: Axis, share: number): CommandBody =>
  arrange('arrange/align', 1, (...selection) => alignMarks(...selection, axis, share));
const distribute = (axis: Axis): CommandBody =>
  arrange('arrange/distribute', 3, (...selection) => distributeMarks(...selection, axis));
const flip = (axis: Axis): CommandBody => arrange('arrange/flip', 1, (...selection) => flipMarks(...selection, axis));

function editPath(param: string): CommandBody {
  return {
    section: 'arrange/paths',
    icon: icons.Spline,
    enabled: () => Boolean(onlyMark() && pathParamsOf(onlyMark()!).includes(param)),
    run: () => editPathOf(onlyMark()!, param),
  };
}

export const ARRANGE_COMMANDS = defineCommands(
  {
    alignLeft: { label: 'Align Left', icon: icons.AlignStartVertical, ...align(0, 0) },
    alignCentre: { label: 'Align Centre', icon: icons.AlignCenterVertical, ...align(0, 0.5) },
    alignRight: { label: 'Align Right', icon: icons.AlignEndVertical, ...align(0, 1) },
    alignTop: { label: 'Align Top', icon: icons.AlignStartHorizontal, ...align(1, 0) },
    alignMiddle: { label: 'Align Middle', icon: icons.AlignCenterHorizontal, ...align(1, 0.5) },
    alignBottom: { label: 'Align Bottom', icon: icons.AlignEndHorizontal, ...align(1, 1) },
    distributeAcross: { label: 'Distribute Across', icon: icons.AlignHorizontalSpaceAround, ...distribute(0) },
    distributeDown: { label: 'Distribute Down', icon: icons.AlignVerticalSpaceAround, ...distribute(1) },
    flipAcross: { label: 'Flip Left to Right', keys: ['Shift+H'], ...flip(0) },
    flipDown: { label: 'Flip Top to Bottom', keys: ['Shift+V'], ...flip(1) },
    nextPivot: {
      label: 'Move the Pivot Round the Box',
      section: 'arrange/flip',
      keys: ['Shift+Y'],
      enabled: () => Boolean(onlyMark()),
      run: () => stepPivot(onlyMark()!),
    },
    addRoute: {
      label: 'Add Route',
      section: 'arrange/paths',
      icon: icons.Spline,
      enabled: () => onlyMark()?.facts.params.route.length === 0,
      run() {
        const mark = onlyMark()!;
        if (edit((piece) => addRoute(piece, mark.beat.id, currentScene().view))) editPathOf(mark, 'route');
      },
    },
    editRoute: { label: 'Edit Route', keys: ['Shift+P'], ...editPath('route') },
    editRepeatPath: { label: 'Edit Repeat Path', ...editPath('repeatPath') },
  },
  [useDocument, useSelection, useWorkspace, useTransport],
);
