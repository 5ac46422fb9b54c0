import type { ReactElement } from 'react';
import { deploymentOf } from '#shared/tabletop/table/deployments';
import type { Table } from '#shared/tabletop/table/table';
import { inches, plural } from '#shared/text';
import { byName, useLibrary } from '../../app/library';
import { TableSketch } from '../../editors/tables/Sketch';
import { Labelled, Select } from '../../ui/Choice';

interface TableFieldProps {
  tableId: string;
  /** As it will be played, with any zones and markers that the mission lends it. */
  shown: Table;
  onChange: (tableId: string) => void;
}

export function TableField({ tableId, shown, onChange }: TableFieldProps): ReactElement {
  const tables = useLibrary(({ library }) => library.tables);
  const own = tables.find(({ id }) => id === tableId);
  const facts = [
    `${inches(shown.width)} × ${inches(shown.height)}`,
    own && deploymentOf(own)?.name,
    shown.objectives.length > 0 && plural(shown.objectives.length, 'marker'),
  ];
  return (
    <div className="stack table-field">
      <Labelled caption="Table">
        <Select label="Table" value={tableId} options={byName(tables)} onChange={onChange} />
      </Labelled>
      <TableSketch {...shown} />
      <small className="muted">{facts.filter(Boolean).join(' · ')}</small>
    </div>
  );
}
