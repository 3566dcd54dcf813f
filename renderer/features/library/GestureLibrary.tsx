import { addBeat, type Gesture, GESTURE_GROUPS, GESTURES } from '@moyun/core';
import { type ReactNode, useMemo } from 'react';
import { t } from '../../base/i18n/translate';
import { placeGesture } from '../../base/placing/placeBeat';
import { beatSample } from '../../base/thumbnails/samples';
import { TileGroup, Tile, TilePicture, useTilePiece } from '../../base/tiles/Tile';

function GestureTile({ gesture }: { gesture: Gesture }): ReactNode {
  const blank = useTilePiece();
  const sample = useMemo(() => {
    const [beat] = addBeat(blank, blank.shots[0].id, { gesture: gesture.name, seed: 1 }).shots[0].beats;
    return beatSample(blank, beat);
  }, [blank, gesture]);
  const help = `${t(gesture.description)}\n${t('Click to add it at the playhead, or drag it where you want it.')}`;
  return (
    <Tile label={t(gesture.label)} help={help} onUse={(place) => placeGesture(gesture, place)}>
      <TilePicture sample={sample} />
    </Tile>
  );
}

export function GestureLibrary(): ReactNode {
  return Object.entries(GESTURE_GROUPS).map(([group, label]) => {
    const gestures = GESTURES.filter((gesture) => gesture.group === group);
    if (!gestures.length) return null;
    return (
      <TileGroup key={group} label={t(label)}>
        {gestures.map((gesture) => (
          <GestureTile key={gesture.name} gesture={gesture} />
        ))}
      </TileGroup>
    );
  });
}
