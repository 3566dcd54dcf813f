// The storyboard: its pictures, its words, its edits and the layout of its sheet. Safe to import anywhere.
export { inVisualOrder } from '../../basics/i18n/direction';
export * from './arrange';
export * from './entries';
export * from './labels';
export * from './sheet/items';
export * from './sheet/layOutSheet';
export * from './sheet/paginate';
export * from './showings';
export * from './soundLists';
export * from './stills';
