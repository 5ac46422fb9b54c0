import '../../ui/play-frame.css';
import './tables.css';
import { useEffect, useLayoutEffect, type ReactElement } from 'react';
import { ok } from '#shared/result';
import { deploymentOf, MAP_SIZE } from '#shared/tabletop/table/deployments';
import type { Table } from '#shared/tabletop/table/table';
import { plural } from '#shared/text';
import { useActions } from '../../app/actions';
import { goTo } from '../../app/navigation';
import { send, tableGames } from '../../play/table-game';
import { Field } from '../../ui/Field';
import { Tabs, type TabPage } from '../../ui/Tabs';
import { EditorBar, ItemActions, NothingShown } from '../EditorParts';
import { editItem } from '../item-edits';
import type { Sort } from '../listing';
import { SearchedList } from '../SearchedList';
import { useEditor } from '../use-editor';
import { layoutActions } from './layout-actions';
import { LayoutBoard } from './LayoutBoard';
import { LayoutToolbar } from './LayoutToolbar';
import { PieceLibrary } from './PieceLibrary';
import { SetupPage } from './SetupPage';
import { TerrainPage } from './TerrainPage';
import { presentParts, takeUpTable, useWorkbench, type Page } from './workbench';
import { useIsWide } from '../../ui/use-is-wide';

const SORTS: Sort<Table>[] = [
  { id: 'map', name: 'Map', keyOf: (table) => deploymentOf(table)?.name ?? '' },
  { id: 'pieces', name: 'Pieces', keyOf: ({ terrain }) => terrain.length },
];

function describe(table: Table): string {
  const facts = [
    `${table.width}" × ${table.height}"`,
    plural(table.terrain.length, 'piece'),
    deploymentOf(table)?.name,
  ];
  return facts.filter(Boolean).join(' · ');
}

function bareTable(id: string): Table {
  useWorkbench.setState({ page: 'terrain' });
  return { id, name: 'New table', ...MAP_SIZE, terrain: [], objectives: [], zones: [null, null] };
}

/** A sandbox follows the library, so the open one is what an edit reaches. A game has its own copy. */
function SandboxLink({ table }: { table: Table }): ReactElement | null {
  const open = tableGames.useGames((state) => state.open);
  useEffect(() => void tableGames.resume(), []);
  if (open?.state.mode !== 'sandbox') return null;
  if (open.state.tableId !== table.id)
    return (
      <button
        className="button"
        onClick={async () => (await send({ type: 'choose-table', tableId: table.id })) && goTo('play')}
      >
        Try it in the sandbox
      </button>
    );
  return (
    <span className="used-by row" role="group" aria-label="Used by">
      <span className="muted">Used by</span>
      <button className="chip clip" onClick={() => goTo('play')}>
        {open.name}
      </button>
    </span>
  );
}

export function TablesScreen(): ReactElement {
  const editor = useEditor({ kind: 'tables', noun: 'table', create: bareTable, searchText: describe });
  const isWide = useIsWide();
  const { selected } = editor;
  useLayoutEffect(() => takeUpTable(selected?.id ?? null), [selected?.id]);
  const unstored = useWorkbench((state) => state.unstored);
  const table = selected && unstored?.id === selected.id ? unstored : selected;
  const chosen = useWorkbench((state) => state.selection);
  const selection = table ? presentParts(table, chosen) : [];
  const page = useWorkbench((state) => state.page);
  const toolState = useWorkbench(({ tool }) => tool.is);
  useActions(table ? layoutActions(selection, toolState) : []);

  const list = <SearchedList editor={editor} label="Tables" describe={describe} sorts={SORTS} />;
  const pages: TabPage<Page>[] = isWide ? [] : [{ id: 'tables', name: 'Tables', page: list }];
  if (table)
    pages.push(
      { id: 'terrain', name: 'Layout', page: <TerrainPage key={table.id} table={table} selection={selection} /> },
      { id: 'pieces', name: 'Pieces', page: <PieceLibrary table={table} /> },
      { id: 'setup', name: 'Set-up', page: <SetupPage key={table.id} table={table} /> },
    );
  const shown = (pages.find(({ id }) => id === page) ?? pages[0])?.id;
  const name = selected && (
    <span className="row tight table-name">
      <Field
        key={selected.id}
        label="Name of the table"
        className="item-name"
        data-item-name
        value={selected.name}
        onEdit={(text) => editItem('tables', selected.id, (item) => ok({ ...item, name: text }), 'name')}
      />
      <ItemActions editor={editor} />
    </span>
  );
  return (
    <>
      <EditorBar editor={editor} title="Tables" start={name}>
        {selected && <SandboxLink table={selected} />}
      </EditorBar>
      <div className="editor">
        {isWide && <div className="editor-list">{list}</div>}
        <div className="board-column">
          {table ? (
            <>
              <LayoutToolbar />
              <LayoutBoard table={table} />
            </>
          ) : (
            <NothingShown editor={editor}>
              A table holds the terrain, objectives and deployment zones of a game.
            </NothingShown>
          )}
        </div>
        {shown && (
          <Tabs
            label="Panel"
            className="panel layout-panel"
            pages={pages}
            shown={shown}
            onShow={(id) => useWorkbench.setState({ page: id })}
          />
        )}
      </div>
    </>
  );
}
