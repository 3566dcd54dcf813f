/** The frames that most pieces are made for. */
export const FORMATS = [
  { name: '16:9', use: 'Film', width: 1920, height: 1080 },
  { name: '9:16', use: 'Phone', width: 1080, height: 1920 },
  { name: '1:1', use: 'Square', width: 1080, height: 1080 },
  { name: '4K', use: 'Large screen', width: 3840, height: 2160 },
] as const;
