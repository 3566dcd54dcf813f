// What an export would lack. Safe to import in Node, though `preflight` and `checkTracks` run only in a page.
export * from './lacksOf';
export * from './pieceFaults';
export * from './preflight';
export * from './scope';
export * from './setField';
export * from './withoutUnusable';
