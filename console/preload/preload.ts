import { contextBridge, ipcRenderer } from 'electron';
import { COMMAND_CHANNEL, type Bridge, type Command, type Requests } from '#console/bridge.ts';

const request = <Channel extends keyof Requests>(channel: Channel) =>
  ((payload?: unknown) => ipcRenderer.invoke(channel, payload)) as Requests[Channel];

const bridge: Bridge = {
  checkConnection: request('checkConnection'),
  chooseServer: request('chooseServer'),
  saveFile: request('saveFile'),
  saveBackup: request('saveBackup'),
  announceWork: request('announceWork'),
  setLanguage: request('setLanguage'),
  checkForUpdates: request('checkForUpdates'),
  abandonRequest: request('abandonRequest'),
  onCommand(listener) {
    // The event stays here: it would hand the page the whole of ipcRenderer.
    const relay = (_event: unknown, command: Command) => listener(command);
    ipcRenderer.on(COMMAND_CHANNEL, relay);
    return () => void ipcRenderer.off(COMMAND_CHANNEL, relay);
  },
};

contextBridge.exposeInMainWorld('sobatDesktop', bridge);
