import { prepareCheckout } from '../../build/checkout.js';

export default prepareCheckout;
