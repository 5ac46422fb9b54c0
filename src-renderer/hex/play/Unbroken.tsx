import { Fragment, type ReactElement } from 'react';

/** A list written on one line, which wraps between its items so that no figure is parted from its name. */
export function Unbroken({ text, separator }: { text: string; separator: string }): ReactElement {
  const items = text.split(` ${separator} `);
  return (
    <>
      {items.map((item, place) => (
        <Fragment key={place}>
          {place > 0 && ' '}
          <span className="hex-unbroken">{place < items.length - 1 ? `${item} ${separator}` : item}</span>
        </Fragment>
      ))}
    </>
  );
}
