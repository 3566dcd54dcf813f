import { type Point, transformPoint } from '@moyun/core';
import * as puppet from '@moyun/core/puppet';
import type { Edit } from '../../../../base/document/documentStore';
import { t } from '../../../../base/i18n/translate';
import { changeRig } from '../../currentPuppet';
import { keyAtPlayhead } from '../../motion';
import { nameOf } from '../../names';

/** Something that the pointer or the arrow keys can move, in the drawing's pixels. */
export interface RigHandle {
  readonly key: string;
  /** Of its part, bone, brush or tail. */
  readonly id: string;
  readonly label: string;
  readonly kind: 'tip' | 'pivot' | 'brush' | 'point' | 'turn' | 'corner' | 'flip';
  readonly at: Point;
  /** With `snaps`, a turn goes by steps. */
  moveTo(place: Point, snaps?: boolean): Edit;
}

export function handle(
  control: puppet.Part | puppet.Bone | puppet.SoftBrush | puppet.Tail,
  what: string,
  kind: RigHandle['kind'],
  at: Point,
  moveTo: RigHandle['moveTo'],
): RigHandle {
  return { key: `${control.id} ${what}`, id: control.id, label: `${nameOf(control)}: ${what}`, kind, at, moveTo };
}

export function rootHandles(brush: puppet.SoftBrush | undefined): RigHandle[] {
  const root = brush?.root;
  if (!root) return [];
  const moving = (end: 'from' | 'to') => (place: Point) =>
    changeRig((rig) => puppet.updateBrush(rig, brush.id, { root: { ...root, [end]: place } }));
  return [
    handle(brush, t('pinned'), 'pivot', root.from, moving('from')),
    handle(brush, t('free'), 'point', root.to, moving('to')),
  ];
}

/** On the rest pose: the ends of bones, the points of tails, and the root of the chosen brush. */
export function restHandles({ bones, tails, brushes }: puppet.Rig, chosen?: string): RigHandle[] {
  const joint = (id: string, end: puppet.BoneEnd) => (place: Point) =>
    changeRig((rig) => puppet.moveJoint(rig, id, end, place));
  return [
    ...bones.map((bone) => handle(bone, t('pivot'), 'pivot', bone.from, joint(bone.id, 'from'))),
    ...bones.map((bone) => handle(bone, t('tip'), 'tip', bone.to, joint(bone.id, 'to'))),
    ...tails.flatMap((tail) =>
      tail.line.map((point, index) =>
        handle(tail, String(index + 1), 'point', point, (place) =>
          changeRig((rig) => puppet.spliceTail(rig, tail.id, index, 1, place)),
        ),
      ),
    ),
    ...rootHandles(brushes.find(({ id }) => id === chosen)),
  ];
}

/** In a pose. Moving one sets keys at the playhead. */
export function poseHandles(rig: puppet.Rig, pose: puppet.Pose): RigHandle[] {
  const motions = puppet.poseBones(rig, pose);
  const at = (bone: puppet.Bone, end: puppet.BoneEnd): Point => transformPoint(motions.get(bone.id)!.map, bone[end]);
  const keying = (values: (place: Point) => puppet.PoseValues) => (place: Point) => keyAtPlayhead(values(place));
  return [
    ...rig.bones
      .filter(({ parent }) => !parent)
      .map((bone) =>
        handle(
          bone,
          t('pivot'),
          'pivot',
          at(bone, 'from'),
          keying((to) => puppet.shiftBone(rig, pose, bone, to)),
        ),
      ),
    ...rig.bones
      .filter((bone) => puppet.isReaching(bone) || !puppet.isSolved(rig, bone))
      .map((bone) =>
        handle(
          bone,
          t('tip'),
          'tip',
          at(bone, 'to'),
          keying((to) => puppet.aimBone(rig, pose, bone, to)),
        ),
      ),
    ...rig.tails.flatMap((tail) =>
      puppet
        .posedTail(rig, pose, tail)
        .joints.map((point, joint) =>
          handle(
            tail,
            String(joint),
            'point',
            point,
            keying((to) => puppet.curlTail(rig, pose, tail, joint, to)),
          ),
        )
        .slice(1),
    ),
    ...rig.brushes.flatMap((brush) => {
      const point = puppet.posedBrushGrip(rig, pose, brush);
      return point
        ? handle(
            brush,
            t('pull'),
            'brush',
            point,
            keying((to) => puppet.pullBrush(rig, pose, brush, to)),
          )
        : [];
    }),
  ];
}
