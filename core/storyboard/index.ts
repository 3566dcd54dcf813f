// The storyboard: its pictures, its words, its edits and the layout of its sheet. Safe to import anywhere.
export * from './stills';
