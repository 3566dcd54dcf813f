import { serve, type WorkerScope } from '@moyun/core/picture';
import { auditBeat, fitMesh, gridMesh, measureMesh } from '@moyun/core/puppet';
import type { FittedPart, PuppetRequest } from './PuppetWorkers';

serve(self as WorkerScope<PuppetRequest>, (order) => {
  if (!('cut' in order)) return auditBeat(order);
  const { cut, pictures } = order;
  const mesh = fitMesh(cut, pictures);
  const figures = measureMesh(mesh, cut, pictures);
  return { cut, mesh, figures, grid: gridMesh(cut, pictures, figures.triangles) } satisfies FittedPart;
});
