/** So much at once, and then so much each second. */
export interface Rate {
  burst: number;
  perSecond: number;
}

export interface Traffic {
  messageBytes: number;
  messages: Rate;
  bytes: Rate;
}

export interface Limits {
  fromGuest: Traffic;
  fromHost: Traffic;
  /** Connections from one address that have not gone on to prove the code. */
  knocks: Rate;
  wrongCodes: Rate;
  /** From all addresses together. It does not hold up an address that has proved the code before. */
  allWrongCodes: Rate;
  /** Connections that have yet to prove the code, from one address and from all. */
  strangersAtAddress: number;
  strangers: number;
  handshakeMs: number;
  beatMs: number;
  silenceMs: number;
  /** The first wait before a guest calls again. It doubles, up to ten times this. */
  redialMs: number;
  /** How long a guest's page waits for the host's answer before it is told that the command is on its way. */
  answerMs: number;
}

const MEGABYTE = 1024 * 1024;

/** The most that one game may take up on the wire. */
export const MAX_GAME_BYTES = 96 * MEGABYTE;

export const CHAT_RATE: Rate = { burst: 5, perSecond: 1 };
export const GESTURE_RATE: Rate = { burst: 30, perSecond: 30 };

export const LIMITS: Limits = {
  fromGuest: {
    messageBytes: 2 * MEGABYTE,
    messages: { burst: 600, perSecond: 200 },
    bytes: { burst: 8 * MEGABYTE, perSecond: MEGABYTE },
  },
  fromHost: {
    messageBytes: 8 * MEGABYTE,
    messages: { burst: 1000, perSecond: 300 },
    bytes: { burst: 2 * MAX_GAME_BYTES, perSecond: 4 * MEGABYTE },
  },
  knocks: { burst: 20, perSecond: 1 },
  wrongCodes: { burst: 5, perSecond: 1 / 12 },
  allWrongCodes: { burst: 20, perSecond: 1 / 3 },
  strangersAtAddress: 4,
  strangers: 32,
  handshakeMs: 5000,
  beatMs: 2000,
  silenceMs: 8000,
  redialMs: 200,
  answerMs: 2000,
};

export interface Allowance {
  has(amount?: number): boolean;
  /** False, with nothing taken, if there is not that much left. */
  take(amount?: number): boolean;
  giveBack(): void;
}

export function allowance({ burst, perSecond }: Rate): Allowance {
  let left = burst;
  let countedAt = performance.now();
  function has(amount: number = 1): boolean {
    const now = performance.now();
    left = Math.min(burst, left + ((now - countedAt) / 1000) * perSecond);
    countedAt = now;
    return left >= amount;
  }
  return {
    has,
    take(amount = 1) {
      if (!has(amount)) return false;
      left -= amount;
      return true;
    },
    giveBack: () => void left++,
  };
}
