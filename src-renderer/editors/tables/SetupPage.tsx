import type { ReactElement } from 'react';
import { times } from '#shared/lists';
import { ok } from '#shared/result';
import { deployed, deploymentOf, DEPLOYMENTS, MAP_SIZE } from '#shared/tabletop/table/deployments';
import { addObjective, resized } from '#shared/tabletop/table/edits';
import { samePoints } from '#shared/tabletop/table/mirror';
import { MAX_OBJECTIVES, type Table } from '#shared/tabletop/table/table';
import { MAX_TABLE_SIDE } from '#shared/tabletop/table/terrain';
import { reported } from '../../app/notices';
import { Measure } from './Measure';
import { PictureSection } from './PictureSection';
import { MapSketch } from './Sketch';
import { changeTable, perform, useWorkbench } from './workbench';

const SIDES = [
  ['width', 'Table length'],
  ['height', 'Table width'],
] as const;

/** On the centre, or as near below it as is free. */
function addMarker({ width, height, objectives }: Table): void {
  const spots = times(MAX_OBJECTIVES + 1, (step) => ({ x: width / 2, y: height / 2 + (step * height) / 44 }));
  const free = spots.find((spot) => !objectives.some((other) => samePoints([spot], [other])));
  if (free) void perform(addObjective(free));
  useWorkbench.setState({ page: 'terrain' });
  document.querySelector<HTMLElement>('.viewport')?.focus();
}

export function SetupPage({ table }: { table: Table }): ReactElement {
  const current = deploymentOf(table);
  const isStretched = table.width !== MAP_SIZE.width || table.height !== MAP_SIZE.height;
  return (
    <>
      <section className="section measures">
        {SIDES.map(([side, label]) => (
          <Measure
            key={side}
            label={label}
            caption={label}
            range={[12, MAX_TABLE_SIDE]}
            value={table[side]}
            onEdit={(value) =>
              changeTable((each) => ok(resized(each, { width: each.width, height: each.height, [side]: value })), side)
            }
          />
        ))}
      </section>
      <section className="section stack">
        <h3>Zones and objectives</h3>
        <div className="tiles" role="group" aria-label="Deployment maps">
          {DEPLOYMENTS.map(({ id, name }) => (
            <button
              key={id}
              className="tile"
              aria-pressed={current?.id === id}
              onClick={async () => reported(await changeTable((each) => ok({ ...each, ...deployed(id, each) })))}
            >
              <MapSketch id={id} />
              <span>{name}</span>
            </button>
          ))}
        </div>
        {isStretched && (
          <small className="muted">
            The maps are drawn for {MAP_SIZE.width}" × {MAP_SIZE.height}", and are stretched to fit this table.
          </small>
        )}
        <div className="row">
          <button className="button" onClick={() => addMarker(table)}>
            Add an objective
          </button>
        </div>
      </section>
      <PictureSection table={table} />
    </>
  );
}
