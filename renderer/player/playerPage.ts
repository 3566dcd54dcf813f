import type { View } from '@moyun/core/picture';
import styles from './player.css?raw';
import template from './player.html?raw';

/** What a player's file holds of its piece. Bytes are in base 64. */
export interface PlayerPayload {
  /** The excerpt that its frames need, as JSON. */
  readonly text: string;
  readonly view: Omit<View, 'time'>;
  readonly firstFrame: number;
  readonly frameCount: number;
  /** In the piece's time. The player holds this moment until it ends. */
  readonly lastSeconds: number;
  /** In place of files and fonts: each thing that was gathered from them, with the keys of the bakes that take it. */
  readonly gathered: readonly (readonly [packed: string, keys: readonly string[]])[];
  /** Opus in WebM. */
  readonly sound: string;
}

interface Contents {
  readonly title: string;
  readonly payload: PlayerPayload;
  readonly script: string;
  readonly licences: string;
}

const asText = (text: string): string => text.replace(/[&<>]/g, (sign) => `&#${sign.charCodeAt(0)};`);

/** One page that needs no other file. */
export function playerPage({ title, payload, script, licences }: Contents): string {
  const parts: Record<string, string> = {
    title: `<title>${asText(title)}</title>`,
    styles: `<style>${styles}</style>`,
    payload: `<script id="cargo" type="application/json">${JSON.stringify(payload).replaceAll('<', '\\u003c')}</script>`,
    // These can stand only in the script's strings, where the escape means the same.
    script: `<script>${script.replace(/<(?=\/script|!--)/gi, '\\x3c')}</script>`,
    licences: `<template id="licences">${asText(licences)}</template>`,
  };
  // In one pass, so that nothing put in is taken for a slot.
  return template.replace(/<!-- (\w+) -->/g, (_, slot: string) => parts[slot]);
}
