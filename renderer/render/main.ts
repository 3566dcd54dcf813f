import { connect, type RenderPage, type RenderServices } from '@moyun/core/bridge';
import { hostChannel } from '../base/host/hostChannel';
import { checkPiece, describePage, renderPiece, takeMeasures } from './renderPiece';
import { renderTexture } from './renderTexture';

const page: RenderPage = {
  render: (task) => ('texture' in task ? renderTexture(task, host).then(() => []) : renderPiece(task, host)),
  describe: ({ text, layout }) => describePage(text, layout, host),
  check: (text) => checkPiece(text, host),
  measure: (text) => takeMeasures(text, host),
};
const host: RenderServices = connect<RenderServices>(hostChannel(), page, { lostMessage: 'the export was stopped' });
