import { RotateCcw } from 'lucide-react';
import type { ReactElement } from 'react';
import { bestWeapon } from '#shared/hex/balance/niches';
import { MAX_LAB_WEAPONS } from '#shared/hex/balance/lab';
import type { Settings } from '#shared/hex/library/settings';
import { times } from '#shared/lists';
import { DEFAULT_SETTINGS, resetSettings } from '#shared/starter/hex/settings';
import { plural } from '#shared/text';
import { useHexLibrary } from '../hex-library';
import { useFigures } from './figures';
import { changeItem, HexEditor, Sheet } from './HexEditor';

type Figure = Exclude<keyof Settings, 'id' | 'name'>;

const GROUPS: Record<string, Partial<Record<Figure, string>>> = {
  Luck: {
    varianceMin: 'Lowest variance %',
    varianceMax: 'Highest variance %',
    criticalChance: 'Critical hit chance %',
    criticalMultiplier: 'Critical multiplier',
  },
  'Armor and ground': {
    minimumDamage: 'Minimum damage',
    maxArmorReduction: 'Maximum armor reduction',
    highGroundBonus: 'High ground bonus',
    coverEffectiveness: 'Cover effectiveness',
  },
  Statuses: { burningDamage: 'Burning damage', suppressionPenalty: 'Suppression penalty', slowPenalty: 'Slow penalty' },
};

const TARGETS = [
  { name: 'In the open', armor: 0, cover: 0 },
  { name: 'Armor 50', armor: 50, cover: 0 },
  { name: 'Cover 40', armor: 0, cover: 40 },
];
const DISTANCES = times(10, (step) => step + 1);

function changesIn(settings: Settings): number {
  const defaults: Record<string, unknown> = resetSettings(settings);
  return Object.entries(settings).filter(([key, value]) => defaults[key] !== value).length;
}

function Niches({ settings }: { settings: Settings }): ReactElement {
  const { weapons } = useHexLibrary();
  const compared = weapons.slice(0, MAX_LAB_WEAPONS);
  return (
    <>
      <h2>The weapon that deals the most a turn</h2>
      <table className="hex-table hex-niches" aria-label="Best weapon">
        <tbody>
          <tr className="head">
            <th>Distance</th>
            {TARGETS.map(({ name }) => (
              <th key={name}>{name}</th>
            ))}
          </tr>
          {DISTANCES.map((distance) => (
            <tr key={distance}>
              <th scope="row">{distance}</th>
              {TARGETS.map(({ name, armor, cover }) => (
                <td key={name} className="clip">
                  {bestWeapon(compared, { distance, armor, cover }, settings)?.name ?? 'none'}
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
      <small className="muted">
        Misses, criticals and reloading are counted
        {compared.length < weapons.length && `, for the first ${compared.length} weapons`}. A game keeps the settings
        that it began with.
      </small>
    </>
  );
}

function SettingsSheet({ settings }: { settings: Settings }): ReactElement {
  const figure = useFigures('hexSettings', settings);
  const allowed = `Highest variance is a whole number from the lowest variance, ${settings.varianceMin}, to 300`;
  return (
    <Sheet aside={<Niches settings={settings} />}>
      {Object.entries(GROUPS).map(([heading, labels]) => (
        <section key={heading} className="wide form-grid">
          <h2 className="wide">{heading}</h2>
          {(Object.entries(labels) as [Figure, string][]).map(([key, label]) => (
            <div key={key}>
              {figure(key, label, {
                ...(settings[key] !== DEFAULT_SETTINGS[key] && { hint: `The default is ${DEFAULT_SETTINGS[key]}` }),
                ...(key === 'varianceMax' && { allowed }),
              })}
            </div>
          ))}
        </section>
      ))}
    </Sheet>
  );
}

export function SettingsEditor(): ReactElement {
  return (
    <HexEditor
      kind="hexSettings"
      noun="set"
      title="Balance settings"
      create={(id) => ({ ...DEFAULT_SETTINGS, id, name: 'New settings' })}
      describe={(settings) =>
        changesIn(settings) === 0 ? 'The defaults' : `${plural(changesIn(settings), 'change')} from the defaults`
      }
      whenEmpty="A set of balance settings tunes luck, armor, cover and statuses for a game or a lab run."
      itemActions={(settings) => (
        <button
          className="button"
          disabled={changesIn(settings) === 0}
          onClick={() => changeItem('hexSettings', settings.id, resetSettings)}
        >
          <RotateCcw size={14} /> Reset to the defaults
        </button>
      )}
    >
      {(settings) => <SettingsSheet settings={settings} />}
    </HexEditor>
  );
}
