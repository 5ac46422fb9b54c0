// Run in a network namespace whose only interface is loopback. It prints what mDNS finds before and during a game.
import { networkInterfaces } from 'node:os';
import { setTimeout as sleep } from 'node:timers/promises';
import { announce, EVERY_ADDRESS, keepLookout } from '#main/lan/discovery';

if (Object.keys(networkInterfaces()).join() !== 'lo') throw new Error('This must not run on a real network');

const lookout = keepLookout(EVERY_ADDRESS);
const before = lookout.look();
const stop = announce(EVERY_ADDRESS, 40913, { hostName: 'Änn = host', kind: 'hex' });
for (let tries = 0; tries < 100 && lookout.look().length === 0; tries++) await sleep(50);
console.log(JSON.stringify({ before, during: lookout.look() }));
stop();
lookout.close();
