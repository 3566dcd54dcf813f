export * from './connect';
export * from './dialogContract';
export * from './documentContract';
export * from './pieceListContract';
export * from './presetContract';
export * from './renderContract';
export * from './sourceKinds';
export * from './studioContract';
