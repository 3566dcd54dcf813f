import { compose, IDENTITY, invert, type Point, scaleOf, transformPoint } from '../../../basics/math/affine';
import type { Pictures } from '../pictures';
import type { PartCut } from '../rig/cut';
import { analyse } from './analyse';
import { innerLines } from './inner/innerLines';
import { layersOf } from './layers';
import { traceOutline } from './outline/traceOutline';
import { emptyMesh, type PartMesh, placeMesh } from './PartMesh';
import { SegmentGrid, segmentsOf } from './SegmentGrid';
import { refine } from './triangles/refine';
import { triangulate } from './triangles/triangulate';
import { type EdgeKind, nextEdge } from './triangles/Triangulation';

/** The largest triangle, in cells. A small part gets smaller ones, so that it too can bend. */
const AREA = { most: 190, least: 6, shareOfPart: 1 / 60 };
/** In cells. A pivot that is nearer than this to the outline or to another is as good as on it. */
const PIVOT_CLEARANCE = 0.2;

export function fitMesh(cut: PartCut, pictures: Pictures): PartMesh {
  const { toDrawing = IDENTITY } = cut;
  const analysis = analyse(layersOf(cut, pictures), cut.scale * cut.detail * scaleOf(toDrawing));
  const outline = analysis ? traceOutline(analysis).flatMap(segmentsOf) : [];
  if (!analysis || !outline.length) return emptyMesh(cut.id);

  const taken = new SegmentGrid(outline);
  const vertices: Point[] = [];
  for (const pivot of cut.pivots) {
    const point = transformPoint(invert(compose(toDrawing, analysis.toDrawing)), pivot);
    const isNear = point[0] > 0 && point[1] > 0 && point[0] < analysis.width && point[1] < analysis.height;
    if (!isNear || !taken.isClear(point, PIVOT_CLEARANCE)) continue;
    vertices.push(point);
    taken.add([point, point]);
  }
  const mesh = triangulate({ outline, vertices, inner: innerLines(analysis, taken) });
  const inkedCells = analysis.haze.reduce((sum, cell) => sum + cell, 0);
  refine(mesh, Math.max(AREA.least, Math.min(AREA.most * analysis.unit ** 2, AREA.shareOfPart * inkedCells)));

  const { points, corners, twins, kinds } = mesh;
  const edgesOf = (kind: EdgeKind): Uint32Array =>
    Uint32Array.from(
      corners.flatMap((from, edge) =>
        kinds[edge] === kind && edge > twins[edge] ? [from, corners[nextEdge(edge)]] : [],
      ),
    );
  const upright = {
    id: cut.id,
    points: Float32Array.from(points.flatMap((point) => transformPoint(analysis.toDrawing, point))),
    triangles: Uint32Array.from(corners),
    outline: edgesOf('outline'),
    inner: edgesOf('inner'),
  };
  return placeMesh(upright, cut.toDrawing);
}

/** One mesh for each cut, in order. A part with no ink has no triangles. */
export function fitMeshes(cuts: readonly PartCut[], pictures: Pictures): PartMesh[] {
  return cuts.map((cut) => fitMesh(cut, pictures));
}
