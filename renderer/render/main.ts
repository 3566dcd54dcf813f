import { connect, type RenderPage, type RenderServices } from '@moyun/core/bridge';
import { hostChannel } from '../shell/hostChannel';
import { checkPiece, renderPiece } from './renderPiece';

const page: RenderPage = {
  render: (task) => renderPiece(task, host),
  check: (text) => checkPiece(text, host),
};
const host: RenderServices = connect<RenderServices>(hostChannel(), page, { lostMessage: 'the export was stopped' });
