export * from './connect';
export * from './dialogContract';
export * from './renderContract';
export * from './studioContract';
