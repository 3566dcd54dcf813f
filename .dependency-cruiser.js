// The layers of each package, lowest first. A folder imports only itself and those before it.
const LAYERS = {
  core: ['basics', 'piece', 'scene', 'materials', 'engine', 'library', 'services', 'entries'],
  'core/basics': ['math', 'colour', 'fields', 'i18n', 'time', 'params', 'paths'],
  'core/materials': ['sources', 'type', 'paper', 'pigment', 'water', 'wetSheet', 'brush'],
  'core/engine': ['glsl', 'gpu', 'marks', 'baking', 'painting', 'workers', 'sound'],
  'core/library': ['voices', 'textures', 'puppets', 'gestures'],
  'core/services': [
    'editing',
    'presets',
    'storyboard',
    'critique',
    'delivery',
    'preflight',
    'excerpt',
    'encoding',
    'bridge',
  ],
  electron: ['services', 'shell', 'cli', 'entries'],
  'electron/services': [
    'system',
    'files',
    'pages',
    'windows',
    'browser',
    'ffmpeg',
    'exports',
    'farm',
    'settings',
    'queue',
  ],
  'electron/shell': ['studio', 'browser', 'desktop'],
  renderer: ['base', 'player', 'render', 'features', 'app'],
  'renderer/base': [
    'i18n',
    'host',
    'baking',
    'workspace',
    'document',
    'controls',
    'sheet',
    'dialogs',
    'notices',
    'commands',
    'sources',
    'playback',
    'mix',
    'selection',
    'viewport',
    'thumbnails',
    'curves',
    'rows',
    'placing',
    'tiles',
  ],
  'renderer/features': [
    'files',
    'menus',
    'lacks',
    'score',
    'stage',
    'inspector',
    'export',
    'storyboard',
    'puppets',
    'textures',
    'presets',
    'library',
    'timeline',
    'critique',
    'dropping',
    'start',
  ],
  'renderer/features/timeline': ['time', 'clips', 'curves', 'lanes'],
};

const upwardImports = Object.entries(LAYERS).flatMap(([top, layers]) =>
  layers.map((layer, index) => ({
    name: `${top}-${layer}-imports-upward`,
    from: { path: `^${top}/${layer}/` },
    to: { path: `^${top}/(?!(${layers.slice(0, index + 1).join('|')})/)` },
  })),
);

const RULES = [
  { name: 'cycle-of-files', from: {}, to: { circular: true } },
  { name: 'unresolved', from: {}, to: { couldNotResolve: true, pathNot: '\\?' } },
  ...upwardImports,
  {
    name: 'studio-imports-another-page',
    from: { path: '^renderer/(features|app)/' },
    to: { path: '^renderer/(player|render)/' },
  },
  {
    name: 'materials-know-no-beats',
    from: { path: '^core/materials/' },
    to: { path: '^core/(scene|piece)/', pathNot: '^core/piece/papers' },
  },
  {
    name: 'gesture-named-outside-its-folder',
    from: { pathNot: '^core/library/gestures/(registry\\.ts|[^/]+/)' },
    to: { path: '^core/library/gestures/[^/]+/' },
  },
  {
    name: 'gesture-imports-another',
    from: { path: '^core/library/gestures/([^/]+)/' },
    to: { path: '^core/library/gestures/[^/]+/', pathNot: '^core/library/gestures/$1/' },
  },
];

export default {
  forbidden: RULES.map((rule) => ({ severity: 'error', ...rule })),
  options: {
    // Types count too: a cycle of them ties two files together just as well.
    tsPreCompilationDeps: true,
    exclude: ['\\.test\\.tsx?$', 'node_modules'],
    enhancedResolveOptions: { exportsFields: ['exports'], conditionNames: ['import', 'require', 'node', 'default'] },
  },
};
