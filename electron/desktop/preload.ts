import { contextBridge, ipcRenderer } from 'electron';
import { IPC_NAME } from './ipcName';

contextBridge.exposeInMainWorld('moyunHost', {
  send: (message: Uint8Array): void => ipcRenderer.send(IPC_NAME, message),
  onMessage: (listener: (message: Uint8Array) => void): void => {
    ipcRenderer.on(IPC_NAME, (_event, message) => listener(message));
  },
});
