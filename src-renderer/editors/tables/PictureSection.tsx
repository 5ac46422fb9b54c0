import { useEffect, useRef, useState, type ReactElement } from 'react';
import type { Vec } from '#shared/geometry/vector';
import { ok, refuse, type Result } from '#shared/result';
import { tidyFacing, tidyNumber } from '#shared/tabletop/table/mirror';
import type { Picture } from '#shared/tabletop/table/picture';
import type { Table } from '#shared/tabletop/table/table';
import { fittedPicture, pinned, withoutPicture } from '#shared/tabletop/table/tracing';
import { pickFiles } from '../../import/pick-files';
import { reported } from '../../app/notices';
import { Measure } from './Measure';
import { MAX_PICTURE_MEGABYTES, readPicture } from './read-picture';
import { changeTable, setMode, useWorkbench } from './workbench';

export async function tracePicture(file: File | undefined): Promise<void> {
  const read = file && reported(await readPicture(file));
  if (!read?.ok) return;
  const { image, ...pixels } = read.value;
  const stored = await changeTable((table) => ok({ ...table, picture: fittedPicture(image, pixels, table) }));
  if (!reported(stored).ok) return;
  setMode('pin');
  useWorkbench.setState({ page: 'setup' });
}

function changePicture(change: (picture: Picture) => Result<Picture>, field?: string): Promise<Result<null>> {
  return changeTable((table) => {
    const picture = table.picture ? change(table.picture) : refuse('missing', 'The picture has been removed');
    return picture.ok ? ok({ ...table, picture: picture.value }) : picture;
  }, field);
}

function PinForm({ table, pins }: { table: Table; pins: [Vec, Vec] }): ReactElement {
  const [targets, setTargets] = useState<[Vec, Vec]>([
    { x: 0, y: 0 },
    { x: table.width, y: table.height },
  ]);
  const submit = useRef<HTMLButtonElement>(null);
  // After the press that marked the second point has given the board the focus.
  useEffect(() => void requestAnimationFrame(() => submit.current?.focus()), []);
  return (
    <form
      className="stack"
      onSubmit={async (event) => {
        event.preventDefault();
        const unread = event.currentTarget.querySelector<HTMLElement>('[aria-invalid=true]');
        if (unread) return unread.focus();
        if (reported(await changePicture((picture) => pinned(picture, pins, targets))).ok) setMode('select');
      }}
    >
      <p>Where on the table are those two points? Give each from the left edge, then from the top.</p>
      <ol className="corner-list">
        {['First', 'Second'].map((name, index) => (
          <li key={name}>
            <span className="muted">{name}</span>
            {(['x', 'y'] as const).map((axis) => (
              <Measure
                key={axis}
                label={`${name} point ${axis.toUpperCase()}`}
                value={targets[index]?.[axis] ?? 0}
                onEdit={(value) =>
                  ok(
                    setTargets(
                      (both) =>
                        both.map((each, at) => (at === index ? { ...each, [axis]: value } : each)) as [Vec, Vec],
                    ),
                  )
                }
              />
            ))}
          </li>
        ))}
      </ol>
      <div className="row">
        <button ref={submit} className="button primary">
          Scale the picture
        </button>
        <button type="button" className="button" onClick={() => setMode('select')}>
          Cancel
        </button>
      </div>
    </form>
  );
}

function PictureFields({ picture }: { picture: Picture }): ReactElement {
  const opacity = useWorkbench((state) => state.pictureOpacity);
  const isPinning = useWorkbench(({ mode }) => mode === 'pin');
  const typed = (field: string, change: (each: Picture, value: number) => Partial<Picture>) => (value: number) =>
    changePicture((each) => ok({ ...each, ...change(each, value) }), `picture:${field}`);
  if (isPinning)
    return (
      <>
        <p>
          Click two points that you know on the picture: the top left and bottom right corners of its table are best.
        </p>
        <div className="row">
          <button className="button" onClick={() => setMode('select')}>
            Leave it as it is
          </button>
        </div>
      </>
    );
  return (
    <>
      <div className="measures two">
        <Measure label="Picture centre X" caption="Centre X" value={picture.x} onEdit={typed('x', (_, x) => ({ x }))} />
        <Measure label="Picture centre Y" caption="Centre Y" value={picture.y} onEdit={typed('y', (_, y) => ({ y }))} />
        <Measure
          label="Picture width"
          caption="Width"
          value={picture.width}
          onEdit={typed('width', (each, width) => ({ width, height: tidyNumber((each.height * width) / each.width) }))}
        />
        <Measure
          label="Picture turn"
          caption="Turn"
          unit="degrees"
          value={picture.facing}
          onEdit={typed('facing', (_, degrees) => ({ facing: tidyFacing(degrees) }))}
        />
      </div>
      <label className="row muted">
        Strength
        <input
          type="range"
          min={0}
          max={0.9}
          step={0.1}
          value={opacity}
          onChange={(event) => useWorkbench.setState({ pictureOpacity: event.target.valueAsNumber })}
        />
      </label>
      <div className="row">
        <button className="button" onClick={() => setMode('pin')}>
          Scale by two points
        </button>
        <button
          className="button"
          onClick={async () => reported(await changeTable((table) => ok(withoutPicture(table))))}
        >
          Remove picture
        </button>
      </div>
    </>
  );
}

export function PictureSection({ table }: { table: Table }): ReactElement {
  const pins = useWorkbench((state) => state.pins);
  return (
    <section className="section stack">
      <h3>Picture to trace</h3>
      {table.picture && (pins ? <PinForm table={table} pins={pins} /> : <PictureFields picture={table.picture} />)}
      {!table.picture && (
        <>
          <p className="muted">
            Choose, drop or paste a PNG, JPEG or WebP of up to {MAX_PICTURE_MEGABYTES} MB. It shows here only, never in
            a game.
          </p>
          <div className="row">
            <button className="button" onClick={async () => tracePicture((await pickFiles(false))[0])}>
              Choose a picture…
            </button>
          </div>
        </>
      )}
    </section>
  );
}
