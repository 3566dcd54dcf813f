import { prepareCheckout, returnToUsersFolder } from './checkout.js';

await prepareCheckout();
returnToUsersFolder();
const { start } = await import('../dist/node/setUp.cjs');
await start(process.argv[2]);
