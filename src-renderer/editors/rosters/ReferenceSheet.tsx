import './reference-sheet.css';
import { useEffect, useState, type ReactElement } from 'react';
import { createPortal, flushSync } from 'react-dom';
import { groupBy } from '#shared/lists';
import { badgeOf } from '#shared/tabletop/abilities/ability';
import { weaponIdsOf, type Roster, type Unit } from '#shared/tabletop/army/roster';
import { byRole, titleOf } from '#shared/tabletop/army/roster-edits';
import { detachmentText, dutiesOf, loadoutText, pointsText, STAT_COLUMNS } from '#shared/tabletop/army/roster-text';
import { effectRules, rulesStanding, stratagemRule, type StandingRule } from '#shared/tabletop/army/rule-standing';
import { weaponText } from '#shared/tabletop/army/weapon-text';
import { useProfiles } from '../form/known';

function Table({ headings, rows }: { headings: string[]; rows: string[][] }): ReactElement | null {
  if (rows.length === 0) return null;
  return (
    <table>
      <thead>
        <tr>
          {headings.map((heading) => (
            <th key={heading}>{heading}</th>
          ))}
        </tr>
      </thead>
      <tbody>
        {groupBy(rows, (row) => row.join('\n')).map(([row], place) => (
          <tr key={place}>
            {row.map((cell, column) => (
              <td key={column}>{cell}</td>
            ))}
          </tr>
        ))}
      </tbody>
    </table>
  );
}

function Rules({ rules }: { rules: readonly Pick<StandingRule, 'name' | 'text'>[] }): ReactElement[] {
  return rules.map(({ name, text }, place) => (
    <p key={place}>
      <b>
        {name}
        {text && ':'}
      </b>{' '}
      {text}
    </p>
  ));
}

function UnitCard({ roster, unit }: { roster: Roster; unit: Unit }): ReactElement {
  const profiles = useProfiles();
  const weapons = weaponIdsOf([unit]).flatMap((id) => profiles.get(id) ?? []);
  const rules = rulesStanding(
    unit,
    weapons.map((weapon) => ({ ...weapon, abilities: [] })),
  );
  // A rule that is spelt out for the whole army is only named here.
  const isNamedOnly = ({ name, text }: StandingRule): boolean =>
    text === '' || roster.reminders.some((rule) => rule.name === name && rule.text === text);
  const bare = rules.filter(isNamedOnly).map(({ name }) => name);
  const lists = [
    { name: 'Abilities', text: bare.join(', ') },
    { name: 'Transport capacity', text: `${unit.transport?.capacity ?? ''}` },
    { name: 'Keywords', text: unit.keywords.join(', ') },
  ];
  return (
    <article>
      <h2>
        {titleOf(roster, unit)}
        <small>
          {[...dutiesOf(roster, unit), ...(unit.points === null ? [] : [`${unit.points} pts`])].join(' · ')}
        </small>
      </h2>
      <Table
        headings={['Model', ...STAT_COLUMNS.map(({ short }) => short)]}
        rows={unit.models.map(({ name, stats }) => [
          name,
          ...STAT_COLUMNS.map(({ stat, mark }) => ((stats?.[stat] ?? null) === null ? '–' : `${stats?.[stat]}${mark}`)),
        ])}
      />
      <Table
        headings={['Weapon', 'Range', 'A', 'Skill', 'S', 'AP', 'D', 'Abilities']}
        rows={weapons
          .toSorted((a, b) => Number(a.range === 'melee') - Number(b.range === 'melee'))
          .map((weapon) =>
            Object.values({ ...weaponText(weapon), name: [weapon.name, ...weapon.abilities.map(badgeOf)].join(' ') }),
          )}
      />
      <p>{unit.models.map((kind) => loadoutText(kind, profiles)).join('. ')}</p>
      <Rules rules={[...rules.filter((rule) => !isNamedOnly(rule)), ...lists].filter(({ text }) => text !== '')} />
    </article>
  );
}

/** Takes the place of the whole page while it is printed, whether by the button or by the browser's own command. */
export function ReferenceSheet({ roster }: { roster: Roster }): ReactElement | null {
  const [isPrinting, setIsPrinting] = useState(false);
  useEffect(() => {
    const listening = new AbortController();
    window.addEventListener('beforeprint', () => flushSync(() => setIsPrinting(true)), listening);
    window.addEventListener('afterprint', () => setIsPrinting(false), listening);
    return () => listening.abort();
  }, []);
  if (!isPrinting) return null;
  return createPortal(
    <div className="reference-sheet">
      <h1>{roster.name}</h1>
      <p>{[pointsText(roster), roster.faction, detachmentText(roster)].filter(Boolean).join(' · ')}</p>
      <Rules
        rules={[
          ...effectRules(roster.effects, 'army'),
          ...roster.reminders,
          ...(roster.stratagems ?? []).map(stratagemRule),
        ]}
      />
      {byRole(roster).flatMap(({ units }) =>
        units.map((unit) => <UnitCard key={unit.id} roster={roster} unit={unit} />),
      )}
    </div>,
    document.body,
  );
}
