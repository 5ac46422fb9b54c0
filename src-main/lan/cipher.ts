import { createCipheriv, createDecipheriv, hkdfSync, randomBytes, randomInt } from 'node:crypto';
import { ristretto255, ristretto255_hasher } from '@noble/curves/ed25519.js';
import { CODE_LENGTH, CODE_LETTERS } from '#shared/api/lan';
import { times } from '#shared/lists';

const DOMAIN = 'halfrange-lan-1';
const TAG_BYTES = 16;

export function newCode(): string {
  return times(CODE_LENGTH, () => CODE_LETTERS[randomInt(CODE_LETTERS.length)]).join('');
}

/** 256 random bits, in hexadecimal. */
export function newSecret(): string {
  return randomBytes(32).toString('hex');
}

/** Messages must be opened in the order they were sealed, so one that is replayed, dropped or altered fails. */
export interface Cipher {
  seal(text: string): Buffer;
  open(sealed: Buffer): string | null;
}

function nonces(): () => Buffer {
  let count = 0n;
  return () => {
    const nonce = Buffer.alloc(12);
    nonce.writeBigUInt64BE(count++, 4);
    return nonce;
  };
}

function cipherWith(sendKey: Buffer, receiveKey: Buffer): Cipher {
  const [nextSent, nextReceived] = [nonces(), nonces()];
  return {
    seal(text) {
      const cipher = createCipheriv('aes-256-gcm', sendKey, nextSent());
      return Buffer.concat([cipher.update(text, 'utf8'), cipher.final(), cipher.getAuthTag()]);
    },
    open(sealed) {
      try {
        const decipher = createDecipheriv('aes-256-gcm', receiveKey, nextReceived(), { authTagLength: TAG_BYTES });
        decipher.setAuthTag(sealed.subarray(-TAG_BYTES));
        return Buffer.concat([decipher.update(sealed.subarray(0, -TAG_BYTES)), decipher.final()]).toString();
      } catch {
        return null;
      }
    },
  };
}

export interface Exchange {
  share: string;
  /** Null if the other end's share is not a usable point. */
  finish(otherShare: string): Cipher | null;
}

/**
 * Diffie-Hellman on a generator that is hashed from the code, the construction of CPace. The keys agree only if the
 * codes do, and a recording of the exchange gives nothing to test guesses against, so a short code is enough.
 */
export function exchangeKeys(role: 'host' | 'guest', code: string, nonce: string): Exchange {
  const { Point } = ristretto255;
  const generator = ristretto255_hasher.hashToCurve(Buffer.from(JSON.stringify([code, nonce])), { DST: DOMAIN });
  const scalar = 1n + (BigInt(`0x${newSecret()}${newSecret()}`) % (Point.Fn.ORDER - 1n));
  const share = generator.multiply(scalar).toHex();
  return {
    share,
    finish(otherShare) {
      let shared;
      try {
        shared = Point.fromHex(otherShare).multiply(scalar);
      } catch {
        return null;
      }
      if (shared.is0()) return null;
      const shares = role === 'guest' ? [share, otherShare] : [otherShare, share];
      const keys = Buffer.from(hkdfSync('sha256', shared.toBytes(), nonce, JSON.stringify([DOMAIN, ...shares]), 64));
      const [toHost, toGuest] = [keys.subarray(0, 32), keys.subarray(32)];
      return role === 'guest' ? cipherWith(toHost, toGuest) : cipherWith(toGuest, toHost);
    },
  };
}
