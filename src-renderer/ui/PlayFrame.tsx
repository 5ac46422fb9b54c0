import './play-frame.css';
import { useState, type ReactElement, type ReactNode } from 'react';
import { Fallback } from '../app/Fallback';
import { Tabs, type TabPage } from './Tabs';
import { useIsWide } from './use-is-wide';

interface PlayFrameProps<Id extends string> {
  bar: ReactNode;
  toolbar: ReactNode;
  board: ReactNode;
  pages: readonly TabPage<Id>[];
  /** The page that has the panel to itself in a wide window, where the rest move to a dock of their own. */
  mainPage: Id;
  shown: Id;
  onShow: (id: Id) => void;
  /** Takes the panel's place while it is given. */
  sheet?: ReactNode;
}

/** A board with its bars and its panel: the frame of every game. */
export function PlayFrame<Id extends string>({
  bar,
  toolbar,
  board,
  pages,
  mainPage,
  shown,
  onShow,
  sheet,
}: PlayFrameProps<Id>): ReactElement {
  const isWide = useIsWide();
  const docked = pages.filter(({ id }) => id !== mainPage);
  const [dockShown, setDockShown] = useState(docked[0]?.id ?? mainPage);
  if (shown !== mainPage && shown !== dockShown) setDockShown(shown);
  return (
    <>
      <header className="bar">
        <Fallback part="bar">{bar}</Fallback>
      </header>
      <div className="play-frame">
        {isWide && !sheet && <Tabs label="Dock" className="dock" pages={docked} shown={dockShown} onShow={onShow} />}
        <div className="board-column">
          <div className="toolbar">
            <Fallback part="bar">{toolbar}</Fallback>
          </div>
          <Fallback part="board">{board}</Fallback>
        </div>
        {sheet ? (
          <Fallback part="panel">{sheet}</Fallback>
        ) : isWide ? (
          <aside className="tabs panel">
            <div className="tab-page">
              <Fallback part="panel">{pages.find(({ id }) => id === mainPage)?.page}</Fallback>
            </div>
          </aside>
        ) : (
          <Tabs label="Panel" className="panel" pages={pages} shown={shown} onShow={onShow} />
        )}
      </div>
    </>
  );
}
