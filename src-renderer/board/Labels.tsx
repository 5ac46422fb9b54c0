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
    ruler.font = FONT;
    widths.set(text, Math.ceil(ruler.measureText(text).width));
  }
  return (widths.get(text) ?? 0) + PADDING + (icon ? ICON_WIDTH : 0);
}

type PlacedProps = Pick<Label, 'text' | 'tone' | 'icon' | 'role'> & { left: number; top: number };

const Placed = memo(function Placed({ text, tone, icon, role, left, top }: PlacedProps): ReactElement {
  return (
    <span className={`label ${tone}`} role={role} style={{ translate: `${left}px ${top}px` }}>
      {icon && <icon.View size={11} role="img" aria-label={icon.name} aria-hidden={false} />}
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
  const onScreen = (perch: Perch): Perch => ({ ...toScreen(camera, perch), side: perch.side });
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
  return (
    <div className="labels">
      {labels.map(({ id, text, tone, icon, role }, index) => {
        const place = places[index];
        return (
          place && (
            <Placed
              key={id}
              {...{ icon, role }}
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
