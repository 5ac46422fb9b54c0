import type { ReactElement } from 'react';
import { pointsFor, type Datasheet } from '#shared/tabletop/army/datasheet';
import { blankDatasheet, rostersWithoutSheet } from '#shared/tabletop/army/datasheet-edits';
import { roleOf, ROLES } from '#shared/tabletop/army/roster-edits';
import { EditorFrame } from '../EditorFrame';
import type { Sort } from '../listing';
import { DatasheetForm } from './DatasheetForm';
import { describeSheet, renameSheet } from './sheet-edits';

const SORTS: Sort<Datasheet>[] = [
  { id: 'faction', name: 'Faction', keyOf: ({ faction }) => faction },
  { id: 'points', name: 'Points', keyOf: (sheet) => pointsFor(sheet, 1) ?? 0 },
  { id: 'role', name: 'Role', keyOf: (sheet) => ROLES.indexOf(roleOf(sheet)) },
];

export function UnitsScreen(): ReactElement {
  return (
    <EditorFrame
      kind="datasheets"
      noun="datasheet"
      title="Units"
      create={(id) => blankDatasheet(id)}
      // A later import updates whatever carries the origin, and a copy is the player's own.
      copy={({ origin: _origin, ...sheet }) => sheet}
      describe={describeSheet}
      searchText={({ faction, keywords }) => [faction, ...keywords].join(' ')}
      sorts={SORTS}
      release={({ rosters }, id) => ({ rosters: rostersWithoutSheet(rosters, id) })}
      rename={renameSheet}
      whenEmpty="A datasheet describes a unit: its models, wargear, points and rules. Make one here, or save a unit of an imported roster as one."
    >
      {(sheet) => <DatasheetForm sheet={sheet} />}
    </EditorFrame>
  );
}
