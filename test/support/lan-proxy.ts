import { once } from 'node:events';
import { connect, createServer, type AddressInfo, type Socket } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';

export type Way = 'to-host' | 'to-guest';
/** A number is a delay in milliseconds. `drop` loses the bytes and leaves the connection up, as a sleeping laptop does. */
export type Fate = number | 'cut' | 'drop';

/** A TCP proxy on loopback, whose `fate` decides what becomes of each piece that passes. */
export async function startProxy(hostAddress: string) {
  const sockets = new Set<Socket>();
  const proxy = {
    address: '',
    hostAddress,
    fate: (_way: Way, _bytes: Buffer): Fate => 0,
    cuts: 0,
    cutAll: () => sockets.forEach((socket) => socket.destroy()),
    close() {
      server.close();
      proxy.cutAll();
    },
  };

  function pass(from: Socket, to: Socket, way: Way): void {
    let queue = Promise.resolve();
    const inOrder = (step: () => unknown) => void (queue = queue.then(step) as Promise<void>);
    sockets.add(from.setNoDelay());
    from.on('error', () => {});
    from.on('data', (bytes) => {
      const fate = proxy.fate(way, bytes);
      if (fate === 'drop') return;
      inOrder(async () => {
        if (fate === 'cut') {
          proxy.cuts++;
          return [from, to].forEach((socket) => socket.destroy());
        }
        if (fate > 0) await sleep(fate);
        to.write(bytes);
      });
    });
    from.on('close', () => {
      sockets.delete(from);
      inOrder(() => to.destroySoon());
    });
  }

  const server = createServer((guest) => {
    const host = connect(Number(proxy.hostAddress.split(':')[1]), '127.0.0.1');
    pass(guest, host, 'to-host');
    pass(host, guest, 'to-guest');
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  proxy.address = `127.0.0.1:${(server.address() as AddressInfo).port}`;
  return proxy;
}
