export * from './studioContract';
