export * from './deliveryEdits';
export * from './expandDelivery';
export * from './frames';
export { NAME_FIELDS, unknownSlot } from './namePattern';
export * from './progress';
export * from './readSeeds';
export { nameKey, safeName } from './safeName';
export * from '../../piece/deliverySchema';
