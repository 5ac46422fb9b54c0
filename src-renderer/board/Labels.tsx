import type { LucideIcon } from 'lucide-react';
import { memo, type ReactElement } from 'react';
import type { Bounds } from '#shared/geometry/outline';
import { toScreen } from './camera';
import { layOutLabels, type LabelBox, type Perch } from './label-layout';
import type { Lens } from './lens';

export interface Label {
  id: string;
  text: string;
  /** Class names from board.css. */
  tone: string;
  icon?: { View: LucideIcon; name: string } | undefined;
  role?: 'tooltip' | 'alert' | 'status';
  /** In world units, in order of preference. */
  perches: readonly Perch[];
  /** Shown even over a piece, where others are left out. */
  mustShow?: boolean;
  /** Where its icon stands alone, even over a piece, if there is no room for its words. */
  iconPerch?: Perch | undefined;
}

// These match .label in board.css.
const FONT = '500 11px "Inter Variable", system-ui, sans-serif';
const HEIGHT = 20;
const PADDING = 14;
const ICON_WIDTH = 15;
const BRIEF_SIZE = 15;
const MOST_WIDTHS_KEPT = 500;

const ruler = document.createElement('canvas').getContext('2d');
const widths = new Map<string, number>();
document.fonts.addEventListener('loadingdone', () => widths.clear());

function widthOf({ text, icon }: Label): number {
  if (widths.size > MOST_WIDTHS_KEPT) widths.clear();
  if (ruler && !widths.has(text)) {
    if (widths.size === 0) ruler.font = FONT;
    widths.set(text, Math.ceil(ruler.measureText(text).width));
  }
  return (widths.get(text) ?? 0) + PADDING + (icon ? ICON_WIDTH : 0);
}

type PlacedProps = Pick<Label, 'text' | 'tone' | 'role'> &
  Partial<NonNullable<Label['icon']>> & { left: number; top: number };

const Icon = memo(function Icon({ View, name }: NonNullable<Label['icon']>): ReactElement {
  return <View size={11} role="img" aria-label={name} aria-hidden={false} />;
});

const Placed = memo(function Placed({ text, tone, View, name, role, left, top }: PlacedProps): ReactElement {
  return (
    <span className={`label ${tone}`} role={role} style={{ translate: `${left}px ${top}px` }}>
      {View && name && <Icon View={View} name={name} />}
      {text}
    </span>
  );
});

interface LabelsProps {
  lens: Lens;
  /** The most important first. */
  labels: readonly Label[];
  /** What labels should keep off, in world units. */
  pieces: readonly Bounds[];
}

/** Words on the board, as page text: crisp at any zoom, readable by a screen reader, and never overlapping. */
export function Labels({ lens: { useLens }, labels, pieces }: LabelsProps): ReactElement {
  const { camera, view } = useLens();
  const onScreen = (perch: Perch): Perch => {
    const { x, y } = toScreen(camera, perch);
    return { x, y, side: perch.side };
  };
  const briefAt = (perch: Perch): LabelBox | undefined =>
    perch.x >= 0 && perch.y >= 0 && perch.x <= view.width && perch.y <= view.height
      ? { width: BRIEF_SIZE, height: BRIEF_SIZE, mustShow: true, perches: [perch] }
      : undefined;
  const boxes = labels.map((label) => ({
    width: Math.min(view.width, widthOf(label)),
    height: HEIGHT,
    mustShow: label.mustShow ?? false,
    perches: label.perches.map(onScreen),
    brief: label.iconPerch && briefAt(onScreen(label.iconPerch)),
  }));
  const obstacles = pieces.map(({ left, top, right, bottom }) => {
    const [from, to] = [toScreen(camera, { x: left, y: top }), toScreen(camera, { x: right, y: bottom })];
    return { left: from.x, top: from.y, right: to.x, bottom: to.y };
  });
  const places = layOutLabels(boxes, obstacles, view);
  // An element that changes places with another is styled and laid out afresh, so names keep one order in the page.
  const inPageOrder = labels
    .map((label, index) => ({ label, place: places[index], rank: label.role ? '' : label.id }))
    .toSorted((a, b) => Number(a.rank > b.rank) - Number(a.rank < b.rank));
  return (
    <div className="labels">
      {inPageOrder.map(({ label: { id, text, tone, icon, role }, place }) => {
        return (
          place && (
            <Placed
              key={id}
              {...icon}
              role={role}
              text={place.isBrief ? '' : text}
              tone={place.isBrief ? `${tone} brief` : tone}
              left={Math.round(place.left)}
              top={Math.round(place.top)}
            />
          )
        );
      })}
    </div>
  );
}
