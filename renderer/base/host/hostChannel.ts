import type { Channel } from '@moyun/core/bridge';

declare global {
  interface Window {
    /** Put there by Electron's preload script. */
    readonly moyunHost?: Pick<Channel, 'send' | 'onMessage'>;
  }
}

/** The address of a page carries the launch's token, so the socket is found beside it. */
function socketChannel(): Channel {
  const socket = new WebSocket(new URL('bridge', location.href).href.replace(/^http/, 'ws'));
  socket.binaryType = 'arraybuffer';
  const opened = new Promise((resolve) => socket.addEventListener('open', resolve));
  return {
    send: (message) => void opened.then(() => socket.send(message as Uint8Array<ArrayBuffer>)),
    onMessage: (listener) => socket.addEventListener('message', ({ data }) => listener(new Uint8Array(data))),
    onClose: (listener) => socket.addEventListener('close', listener),
  };
}

/** This page's line to its host, in either shell. */
export function hostChannel(): Channel {
  // Electron's host outlives its pages.
  return window.moyunHost ? { ...window.moyunHost, onClose: () => {} } : socketChannel();
}
