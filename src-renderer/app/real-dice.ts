import { create } from 'zustand';
import type { Dice } from '#shared/dice/generator';
import { ok, refuse, type Result } from '#shared/result';
import { feedFaces, MAX_FACES, type Roll } from '#shared/session/real-dice';
import type { DiceChoice } from '#shared/session/retry';
import { request } from './client';
import { reported } from './notices';

/** A command that waits for a player's dice. */
export interface Tray {
  /** The last is the one being filled. */
  rolls: Roll[];
  add(face: number): void;
  takeBack(): void;
  rollRest(): void;
  abandon(): void;
}

/** One switch and one tray serve both kinds of game, as only one is on screen. */
export const useRealDice = create<{ isOn: boolean; tray: Tray | null }>(() => ({ isOn: false, tray: null }));

/** The player did this themselves, so it is not reported. */
export const ABANDONED = refuse('abandoned', 'The roll was abandoned');

export function abandonRoll(): void {
  useRealDice.getState().tray?.abandon();
}

export async function loadRealDiceSwitch(): Promise<void> {
  const settings = await request('settings.load', {});
  if (settings.ok) useRealDice.setState({ isOn: settings.value.realDice });
}

export function switchRealDice(isOn: boolean): void {
  abandonRoll();
  useRealDice.setState({ isOn });
  void request('settings.save', { realDice: isOn }).then(reported);
}

/** Opens the tray if `decide` wants dice, and runs it again at each face until it has enough. */
export function askForFaces(decide: (dice: Dice) => Result<unknown>): Promise<Result<DiceChoice>> {
  return new Promise((resolve, reject) => {
    function close(answer: Result<DiceChoice>): void {
      useRealDice.setState({ tray: null });
      resolve(answer);
    }
    function feed(faces: number[]): void {
      const { outcome, rolls } = feedFaces(decide, faces);
      if (outcome) return close(ok({ faces }));
      const rollRest = (): void => close(ok({ faces, rollsRest: true }));
      if (faces.length === MAX_FACES) return rollRest();
      const sides = rolls.at(-1)?.sides ?? 0;
      const tray: Tray = {
        rolls,
        add: (face) => void (face >= 1 && face <= sides && tryFeeding([...faces, face])),
        takeBack: () => tryFeeding(faces.slice(0, -1)),
        rollRest,
        abandon: () => close(ABANDONED),
      };
      useRealDice.setState({ tray });
    }
    // A fault in the rules must not leave the game's queue waiting for ever.
    function tryFeeding(faces: number[]): void {
      try {
        feed(faces);
      } catch (error) {
        useRealDice.setState({ tray: null });
        reject(error);
      }
    }
    tryFeeding([]);
  });
}
