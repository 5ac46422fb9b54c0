import * as RadixTabs from '@radix-ui/react-tabs';
import type { ReactElement, ReactNode } from 'react';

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

export function Tabs<Id extends string>({ label, className = '', pages, shown, onShow }: TabsProps<Id>): ReactElement {
  return (
    <RadixTabs.Root className={`tabs ${className}`} value={shown} onValueChange={(id) => onShow(id as Id)}>
      <RadixTabs.List className="tab-list" aria-label={label}>
        {pages.map(({ id, name }) => (
          <RadixTabs.Trigger key={id} value={id}>
            {name}
          </RadixTabs.Trigger>
        ))}
      </RadixTabs.List>
      {pages.map(({ id, page }) => (
        <RadixTabs.Content key={id} value={id} className="tab-page" tabIndex={-1}>
          {page}
        </RadixTabs.Content>
      ))}
    </RadixTabs.Root>
  );
}
