import { translator } from '@moyun/core';
import { serve, type WorkerScope } from '@moyun/core/picture';
import { withPictures } from '@moyun/core/puppet';
import { encodePng, readDrawing } from '@moyun/core/puppet/import';
import type { DrawingRequest, PackedDrawing } from './readInWorker';

serve(self as WorkerScope<DrawingRequest>, ({ files, splits, language }): PackedDrawing =>
  withPictures(readDrawing(files, { splits, t: translator(language) }), (patch) => {
    const { x, y, width, height, colourChunks } = patch;
    return { x, y, width, height, png: encodePng(patch, colourChunks) };
  }),
);
