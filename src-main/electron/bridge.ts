import type { IpcRenderer } from 'electron';
import type { Transport } from '#shared/api/transport';
import { refuse, type Result } from '#shared/result';
import { CHANNEL } from './channel';

/** All that the page gets of Electron. IPC events stay on this side, since they lead back to `ipcRenderer`. */
export function createBridge(ipc: Pick<IpcRenderer, 'invoke' | 'on' | 'off'>): Transport {
  return {
    async request(message) {
      try {
        return JSON.parse(await ipc.invoke(CHANNEL, JSON.stringify(message))) as Result<unknown>;
      } catch {
        return refuse('unreachable', 'Halfrange is not answering. Quit it and open it again.');
      }
    },
    onPush(listener) {
      const forward = (_event: unknown, text: string): void => listener(JSON.parse(text));
      ipc.on(CHANNEL, forward);
      return () => {
        ipc.off(CHANNEL, forward);
      };
    },
  };
}
