import type { ReactElement } from 'react';
import { SIDE_NAMES } from '#shared/session/sides';
import { EDITIONS } from '#shared/tabletop/editions/index';
import { MISSIONS, missionsFor } from '#shared/tabletop/phases/missions';
import { sideOf, SIDES } from '#shared/tabletop/phases/pieces';
import { Check, Labelled, Segmented, Select } from '../../ui/Choice';
import { COVER_CHOICES } from '../panel/TableOptions';
import type { ChoiceFields, SideOrRoll } from './choices';

const SIDE_CHOICES = SIDES.map((side) => ({ id: `${side}`, name: SIDE_NAMES[side] }));

interface SideFieldProps {
  label: string;
  value: SideOrRoll;
  mayRoll: boolean;
  onChange: (value: SideOrRoll) => void;
}

function SideField({ label, value, mayRoll, onChange }: SideFieldProps): ReactElement {
  return (
    <Labelled caption={label}>
      <Select
        label={label}
        value={value === 'roll' && !mayRoll ? '0' : `${value}`}
        options={mayRoll ? [{ id: 'roll', name: 'Roll off' }, ...SIDE_CHOICES] : SIDE_CHOICES}
        onChange={(id) => onChange(id === 'roll' ? id : sideOf(id))}
      />
    </Labelled>
  );
}

/** The mission and the options. Armies that already stand on the table leave no markers to place or roles to roll for. */
export function RulesFields({ choices, onChange, isDeployed }: ChoiceFields & { isDeployed: boolean }): ReactElement {
  const { kind, edition, mission, defender, first, cover, placesMarkers } = choices;
  const isGame = kind === 'game';
  return (
    <div className="form-grid rules-fields">
      {isGame && (
        <Labelled caption="Mission" wide>
          <Segmented
            label="Mission"
            value={mission}
            options={missionsFor(edition).map((id) => ({ id, name: MISSIONS[id].name }))}
            onChange={(id) => onChange({ mission: id })}
          />
          <small className="muted">{MISSIONS[mission].text}</small>
          {mission === 'only-war' && !isDeployed && (
            <Check checked={placesMarkers} onChange={(places) => onChange({ placesMarkers: places })}>
              Take turns to place four markers
            </Check>
          )}
        </Labelled>
      )}
      {isGame && (
        <SideField
          label="Defender"
          value={defender}
          mayRoll={!isDeployed}
          onChange={(side) => onChange({ defender: side })}
        />
      )}
      {kind !== 'sandbox' && (
        <SideField label="First turn" value={first} mayRoll={isGame} onChange={(side) => onChange({ first: side })} />
      )}
      {EDITIONS[edition].attack.hasCoverOption && (
        <Labelled caption="Cover">
          <Select label="Cover" value={cover} options={COVER_CHOICES} onChange={(id) => onChange({ cover: id })} />
        </Labelled>
      )}
    </div>
  );
}
