import { Family, type ItemOfKind, pieceItems } from '@moyun/core';
import {
  type CSSProperties,
  type MouseEvent,
  type PointerEvent,
  type ReactNode,
  type SyntheticEvent,
  useEffect,
  useEffectEvent,
  useLayoutEffect,
  useMemo,
  useRef,
  useState,
} from 'react';
import { beatNames } from '../../../base/document/names';
import { t } from '../../../base/i18n/translate';
import { addsToSelection, selectItems, toggleSelected, useSelection } from '../../../base/selection/selection';
import { showSelectionMenu } from '../../../base/selection/selectionMenu';
import { useLayout } from '../../stage/stageStore';
import { overlaps } from '../clips/clipShape';
import { chooseClip } from '../clips/pressClip';
import { useCurrentCurves } from '../curves/curveEditor';
import { beatShape, NO_BEATS_HINT } from '../lanes/BeatClip';
import type { LaneProps } from '../time/lane';
import { foldGroups, renameLayer, useLayerView } from '../time/layerView';
import { pressLanes, useMarqueeTarget } from '../time/marquee';
import { scrollToRow } from '../time/pointerTime';
import { useTimelineView } from '../time/timelineView';
import { dragRows, type Insertion } from './dragRows';
import { keyedChannels, KeyLines } from './KeyLines';
import { Layer } from './Layer';
import { type LayerRow, layerRows } from './layerRows';
import { INDENT_PIXELS, KEY_LINE_PIXELS, ListLayout, ROW_PIXELS } from './listLayout';
import { isMoved } from './slots';
import { stayOf } from './stay';
import { type ChooseRow, handleTreeKey } from './treeKeys';
import { useShotInHand } from './useShotInHand';

/** Rows are drawn by whole pages, so that most scrolling renders nothing. */
const PAGE_PIXELS = 3 * ROW_PIXELS;
/** The lanes over the list are no taller than this. */
const ABOVE_PIXELS = 150;
const SIZES = {
  '--line-height': `${ROW_PIXELS}px`,
  '--key-line': `${KEY_LINE_PIXELS}px`,
  '--indent': `${INDENT_PIXELS}px`,
};

const itemOf = ({ beat }: LayerRow) => ({ kind: 'beat', id: beat.id }) as const;

/** The beats of one shot in stacking order, as a tree. It draws only the rows near the view. */
export function LayerList({ piece, scale }: LaneProps): ReactNode {
  const element = useRef<HTMLDivElement>(null);
  const placed = useShotInHand(piece);
  const { shot } = placed;
  const { unfolded, renaming, wantsFocus } = useLayerView();
  const { selected, items } = useSelection();
  const frame = useLayout();
  const curves = useCurrentCurves(piece);
  const page = useTimelineView(({ scrollTop }) => Math.floor(scrollTop / PAGE_PIXELS));
  const height = useTimelineView((view) => view.height);
  const [insertion, setInsertion] = useState<Insertion>();
  // Which of a group's headings was chosen, and where a range of rows begins.
  const [cursor, setCursor] = useState<{ key: string; anchor: string }>();

  const rows = useMemo(() => layerRows(shot, unfolded), [shot, unfolded]);
  const isChosen = ({ beat }: LayerRow): boolean => beat.id === selected.id;
  const chosen = rows.find((row) => isChosen(row) && row.key === cursor?.key) ?? rows.find(isChosen);
  const keyLines = chosen && items.length === 1 ? keyedChannels(curves).length : 0;
  const layout = new ListLayout(rows, chosen ? rows.indexOf(chosen) : 0, keyLines);
  const latest = useRef(layout);
  useLayoutEffect(() => void (latest.current = layout));

  const rowsBetween = (top: number, bottom: number): LayerRow[] =>
    rows.slice(Math.max(0, Math.floor(layout.rowAt(top))), Math.max(0, Math.floor(layout.rowAt(bottom)) + 1));
  useMarqueeTarget(element, (from, to, top, bottom) =>
    rowsBetween(top, bottom)
      .filter(({ beat }) => overlaps(beat, from - placed.start, to - placed.start))
      .map(itemOf),
  );

  const names = useMemo(() => beatNames(shot), [shot]);
  const [family, placedItems] = [Family.of(shot), pieceItems(piece)];
  const showCurrent = useEffectEvent(() => scrollToRow(element.current!, layout.topOf(layout.current), ROW_PIXELS));
  const unfoldToSelection = useEffectEvent(() => {
    const beat = items.length === 1 && family.byId.get(items[0].id);
    if (beat)
      foldGroups(
        family.ancestorsOf(beat).map(({ id }) => id),
        false,
      );
  });
  const isListed = chosen !== undefined && items.length === 1;
  useEffect(() => unfoldToSelection(), [selected.id, renaming]);
  useEffect(
    () => void (isListed && !('dragging' in document.body.dataset) && showCurrent()),
    [selected.id, isListed, renaming],
  );
  useEffect(() => {
    if (!wantsFocus) return;
    element.current!.querySelector<HTMLElement>('.layer[tabindex="0"]')?.focus({ preventScroll: true });
    showCurrent();
    useLayerView.setState({ wantsFocus: false });
  }, [wantsFocus]);

  const choose: ChooseRow = (row, extendsSelection) => {
    const anchor =
      !extendsSelection || !chosen
        ? row
        : (chosen.key === cursor?.key && rows.find(({ key }) => key === cursor.anchor)) || chosen;
    setCursor({ key: row.key, anchor: anchor.key });
    if (anchor === row) return chooseClip(itemOf(row));
    const [from, to] = [anchor, row].map((each) => rows.indexOf(each));
    const range = from < to ? rows.slice(from, to) : rows.slice(to + 1, from + 1);
    const others = new Set(range.map(({ beat }) => beat.id).filter((id) => id !== row.beat.id));
    selectItems([...others, row.beat.id].map((id) => ({ kind: 'beat', id })));
  };
  /** Gives a handler the row in which its event began, if that was within `part`. */
  const onRow =
    <Event extends SyntheticEvent>(part: string, handle: (event: Event, row: LayerRow) => void) =>
    (event: Event): void => {
      const key = (event.target as Element).closest(part)?.closest<HTMLElement>('.layer')?.dataset.row;
      const row = rows.find((each) => each.key === key);
      if (row) handle(event, row);
    };
  const clickRow = (click: MouseEvent, row: LayerRow): void => {
    if (click.ctrlKey || click.metaKey) toggleSelected(itemOf(row));
    // The first click may have folded away some keys, and so moved its row from under the second.
    else if (click.detail === 2 && !addsToSelection(click)) renameLayer((chosen ?? row).beat.id);
    else choose(row, click.shiftKey);
  };
  const pressRow = (press: PointerEvent, row: LayerRow): void =>
    dragRows(press, row, shot, element.current!, latest, setInsertion);

  const near = rowsBetween(page * PAGE_PIXELS - ABOVE_PIXELS, (page + 1) * PAGE_PIXELS + height);
  const tabStop: LayerRow | undefined = rows[layout.current];
  const drawn = rows.flatMap((row, index) => (row === tabStop || near.includes(row) ? { row, index } : []));
  return (
    <div
      ref={element}
      className="layers"
      style={{ ...SIZES, minHeight: layout.topOf(rows.length) + ROW_PIXELS / 2 } as CSSProperties}
    >
      <div className="lane layers-ground">
        <div className="lane-head" onClick={() => selectItems([])} />
        <div className="lane-body" onPointerDown={pressLanes}>
          {!rows.length && <p className="hint lane-hint">{NO_BEATS_HINT}</p>}
        </div>
      </div>
      <div
        role="tree"
        aria-label={t('Layers')}
        aria-multiselectable
        onPointerDown={onRow('.layer-head', pressRow)}
        onClick={onRow('.layer-head', clickRow)}
        onKeyDown={onRow('.layer', (event, row) => handleTreeKey(event, shot, rows, row, choose))}
        onContextMenu={onRow('.layer', (event, row) => showSelectionMenu(event, itemOf(row)))}
      >
        {drawn.map(({ row, index }) => {
          const { beat, isOpen, run, key } = row;
          const item = placedItems.get(beat.id) as ItemOfKind<'beat'>;
          const matted = family.isMatte(beat) ? shot.beats.filter(({ matte }) => matte === beat.id) : [];
          const label = names.get(beat.id)!;
          return (
            <Layer
              key={key}
              {...{ row, scale }}
              top={layout.topOf(index)}
              isTabStop={row === tabStop}
              dragged={
                insertion && (isMoved(row, insertion.ids) ? 'moved' : key === insertion.into ? 'into' : undefined)
              }
              clip={{ ...beatShape(item, piece.palette, frame), label }}
              stay={stayOf(piece, placed, beat, frame)}
              head={{
                ...{ id: beat.id, label, name: beat.name, isOpen, muted: item.muted, locked: item.locked },
                isContinued: run > 1,
                isRenaming: row === chosen && renaming === beat.id,
                matte: names.get(beat.matte ?? ''),
                isInverted: beat.matteInverted,
                matteOf: matted.map(({ id }) => names.get(id)).join(', '),
              }}
            >
              {row === chosen && keyLines > 0 && <KeyLines curves={curves!} scale={scale} />}
            </Layer>
          );
        })}
      </div>
      {insertion?.line && (
        <div
          className="layer-insertion"
          style={{ top: insertion.line.top, '--depth': insertion.line.depth } as CSSProperties}
        >
          <span />
        </div>
      )}
    </div>
  );
}
