import dgram from 'node:dgram';
import dns from 'node:dns';
import { syncBuiltinESMExports } from 'node:module';
import net from 'node:net';
import { networkInterfaces } from 'node:os';

export const OUTSIDE_REQUEST = 'Outside request by the backend:';

/** This computer, and the groups and broadcasts that no router passes on, by which games are found. */
const NEARBY = new net.BlockList();
NEARBY.addSubnet('127.0.0.0', 8);
NEARBY.addSubnet('224.0.0.0', 24);
NEARBY.addSubnet('239.255.0.0', 16);
NEARBY.addSubnet('ff02::', 16, 'ipv6');
NEARBY.addSubnet('::', 127, 'ipv6');
for (const address of ['0.0.0.0', '255.255.255.255']) NEARBY.addAddress(address);
for (const { address, netmask, family } of Object.values(networkInterfaces()).flat()) {
  NEARBY.addAddress(address, family.toLowerCase());
  const mask = netmask.split('.');
  if (family === 'IPv4')
    NEARBY.addAddress(
      address
        .split('.')
        .map((part, at) => part | (255 - mask[at]))
        .join('.'),
    );
}

export function isNearby(host) {
  return net.isIP(host) ? NEARBY.check(host, net.isIPv6(host) ? 'ipv6' : 'ipv4') : host === 'localhost';
}

/** Has every connection, datagram and name look-up of this process throw, before it is made, unless it is allowed. */
export function watchNetwork(isAllowed, report) {
  const watch = (owner, name, hostOf) => {
    const real = owner[name];
    owner[name] = Object.assign(function (...args) {
      const host = hostOf(args) ?? 'localhost';
      if (isAllowed(host)) return real.apply(this, args);
      report(`${OUTSIDE_REQUEST} ${host}`);
      throw new Error(`${OUTSIDE_REQUEST} ${host}`);
    }, real);
  };
  const afterPort = (args) => args.slice(1).find((arg) => typeof arg === 'string');
  watch(net.Socket.prototype, 'connect', (args) => args.flat()[0]?.host ?? afterPort(args));
  for (const name of ['send', 'connect']) watch(dgram.Socket.prototype, name, afterPort);
  for (const owner of [dns, dns.promises]) {
    for (const name of Object.keys(owner).filter((key) => /^(lookup|resolve|reverse)/.test(key))) {
      watch(owner, name, ([host]) => host);
    }
  }
  syncBuiltinESMExports();
}
