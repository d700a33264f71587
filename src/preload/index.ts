// The page's only way to the main process. This script runs in the sandbox before the page, and gives it
// `window.gatewright`. contract/ has the calls and events that cross it.
import { contextBridge, ipcRenderer, webUtils } from 'electron';
import { CHANNELS, type AppEvent, type Bridge } from './contract/bridge.ts';

const bridge: Bridge = {
  platform: process.platform,
  call: (callId, name, args) => ipcRenderer.send(CHANNELS.call, callId, name, args),
  cancel: (callId) => ipcRenderer.send(CHANNELS.cancel, callId),
  drop: (files) =>
    ipcRenderer.send(
      CHANNELS.drop,
      files.map((file) => webUtils.getPathForFile(file as File)).filter(Boolean),
    ),
  onEvent: (listener) => void ipcRenderer.on(CHANNELS.event, (_, event: AppEvent) => listener(event)),
};

contextBridge.exposeInMainWorld('gatewright', bridge);
