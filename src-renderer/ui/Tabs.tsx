import * as RadixTabs from '@radix-ui/react-tabs';
import { memo, type PointerEvent, type ReactElement, type ReactNode } from 'react';
import { Fallback } from '../app/Fallback';

export interface TabPage<Id extends string> {
  id: Id;
  name: string;
  page: ReactNode;
}

interface TabsProps<Id extends string> {
  label: string;
  className?: string;
  pages: readonly TabPage<Id>[];
  shown: Id;
  onShow: (id: Id) => void;
}

/** Radix focuses a tab by script as it is pressed, which the browser would otherwise ring as it does for a key. */
function focusWithoutRing({ currentTarget }: PointerEvent<HTMLElement>): void {
  currentTarget.focus({ focusVisible: false });
}

// A page may change on every frame of a drag, and the strip of tabs need not follow.
const TabList = memo(
  function TabList({ label, pages }: Pick<TabsProps<string>, 'label' | 'pages'>): ReactElement {
    return (
      <RadixTabs.List className="tab-list" aria-label={label}>
        {pages.map(({ id, name }) => (
          <RadixTabs.Trigger key={id} value={id} onPointerDown={focusWithoutRing}>
            {name}
          </RadixTabs.Trigger>
        ))}
      </RadixTabs.List>
    );
  },
  (a, b) =>
    a.label === b.label &&
    a.pages.length === b.pages.length &&
    a.pages.every(({ id, name }, place) => id === b.pages[place]?.id && name === b.pages[place].name),
);

export function Tabs<Id extends string>({ label, className = '', pages, shown, onShow }: TabsProps<Id>): ReactElement {
  return (
    <RadixTabs.Root className={`tabs ${className}`} value={shown} onValueChange={onShow as (id: string) => void}>
      <TabList label={label} pages={pages} />
      {pages.map(({ id, page }) => (
        <RadixTabs.Content key={id} value={id} className="tab-page" tabIndex={-1}>
          <Fallback part="panel">{page}</Fallback>
        </RadixTabs.Content>
      ))}
    </RadixTabs.Root>
  );
}
