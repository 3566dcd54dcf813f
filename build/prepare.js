import { prepareCheckout } from './checkout.js';

await prepareCheckout();
