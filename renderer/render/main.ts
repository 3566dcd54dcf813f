import { connect, type RenderPage, type RenderServices } from '@moyun/core/bridge';
import { createBakery } from '../baking/createBakery';
import { hostChannel } from '../shell/hostChannel';
import { measurePiece } from './measurePiece';
import { checkPiece, openPiece, renderPiece } from './renderPiece';

const page: RenderPage = {
  render: (task) => renderPiece(task, host),
  check: (text) => checkPiece(text, host),
  measure(text) {
    const { piece, sources } = openPiece(text, host);
    return measurePiece(piece, Object.assign(createBakery(), { sources }), host.reportProgress);
  },
};
const host: RenderServices = connect<RenderServices>(hostChannel(), page, { lostMessage: 'the export was stopped' });
