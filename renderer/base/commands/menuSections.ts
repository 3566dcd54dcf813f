/** The menus and their sections, in order. A rule is drawn between one section and the next. */
export const MENU_LAYOUT = {
  file: { label: 'File', sections: ['open', 'save', 'presets', 'export', 'stems', 'pictures', 'queue', 'close'] },
  edit: {
    label: 'Edit',
    sections: ['history', 'clipboard', 'selection', 'flags', 'groups', 'mattes', 'stacking', 'shots'],
  },
  arrange: { label: 'Arrange', sections: ['align', 'distribute', 'flip', 'paths'] },
  timeline: { label: 'Timeline', sections: ['views', 'modes', 'timing', 'spread', 'keys', 'zoom'] },
  sound: { label: 'Sound', sections: ['add', 'markers', 'mixer'] },
  texture: { label: 'Texture', sections: ['table', 'use', 'views', 'zoom'] },
  puppet: {
    label: 'Puppet',
    sections: ['import', 'table', 'parts', 'controls', 'tools', 'motion', 'overlays', 'zoom'],
  },
  play: { label: 'Playback', sections: ['transport', 'range', 'steps', 'ends'] },
  view: { label: 'View', sections: ['workspaces', 'tools', 'stage', 'aids', 'panels'] },
  help: { label: 'Help', sections: ['help'] },
} as const;

type MenuId = keyof typeof MENU_LAYOUT;
export type MenuSection = { [Id in MenuId]: `${Id}/${(typeof MENU_LAYOUT)[Id]['sections'][number]}` }[MenuId];

/** The commands of any other section work on a piece in sight, so they rest on the start screen. */
export const START_SECTIONS: readonly MenuSection[] = [
  'file/open',
  'file/save',
  'file/queue',
  'file/close',
  'view/workspaces',
  'help/help',
];

/** The others act on shots, beats and time, none of which the Textures workspace shows. */
export const TEXTURE_SECTIONS = /^(file|texture|help)\/|^edit\/history$|^view\/(workspaces|panels)$/;

/** Nor does the delivery view, which has no panels either. */
export const DELIVERY_SECTIONS = /^(file|help)\/|^edit\/history$|^view\/workspaces$/;
