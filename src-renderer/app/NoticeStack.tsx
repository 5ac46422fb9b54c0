import { X } from 'lucide-react';
import type { ReactElement } from 'react';
import { plural } from '#shared/text';
import { IconButton } from '../ui/Button';
import { dismiss, useNotices } from './notices';

export function NoticeStack(): ReactElement {
  const notices = useNotices((state) => state.notices);
  return (
    <div className="notices">
      {notices.map(({ id, tone, text, details = [], actions = [] }) => (
        <div key={id} className={`notice ${tone}`} role={tone === 'problem' ? 'alert' : 'status'}>
          <div className="notice-body">
            <p>{text}</p>
            {details.length > 0 && (
              <details>
                <summary>{plural(details.length, 'thing')} to check</summary>
                <ul>
                  {details.map((detail) => (
                    <li key={detail}>{detail}</li>
                  ))}
                </ul>
              </details>
            )}
          </div>
          {actions.map(({ name, run }) => (
            <button
              key={name}
              className="button"
              onClick={() => {
                dismiss(id);
                run();
              }}
            >
              {name}
            </button>
          ))}
          <IconButton icon={X} label="Dismiss" onClick={() => dismiss(id)} />
        </div>
      ))}
    </div>
  );
}
