import { contextBridge, ipcRenderer, webUtils } from 'electron';
import { DROP_IPC_NAME, IPC_NAME } from '../services/windows/ipcName';

contextBridge.exposeInMainWorld('moyunHost', {
  send: (message: Uint8Array): void => ipcRenderer.send(IPC_NAME, message),
  onMessage: (listener: (message: Uint8Array) => void): void => {
    ipcRenderer.on(IPC_NAME, (_event, message) => listener(message));
  },
});

/** Before Electron had `webUtils`, a file carried its own path. */
const pathOf = (file: File): string => webUtils?.getPathForFile(file) ?? Reflect.get(file, 'path');

// A dropped piece has to be opened where it lies, to find its sources and to be saved there.
window.addEventListener(
  'drop',
  ({ isTrusted, dataTransfer }) =>
    ipcRenderer.send(DROP_IPC_NAME, isTrusted ? [...(dataTransfer?.files ?? [])].map(pathOf) : []),
  { capture: true },
);
