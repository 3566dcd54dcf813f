// As with every edit, one that changes nothing, or that a file could not hold, gives back the same piece.
export * from './cueEdits';
export * from './markerEdits';
export * from './suggestNotes';
export * from './trackEdits';
export * from './updateMix';
