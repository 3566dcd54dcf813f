import { prepareCheckout, returnToUsersFolder } from './checkout.js';

await prepareCheckout();
returnToUsersFolder();
await import('../dist/node/moyun.cjs');
