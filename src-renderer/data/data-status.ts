import { create } from 'zustand';
import type { Backup, DataStatus } from '#shared/api/data';
import { ok, type Result } from '#shared/result';
import { request } from '../app/client';
import { notify } from '../app/notices';
import { when } from '../ui/when';

const RESTORED_KEY = 'restored';

export const useData = create<{ status: DataStatus | null; isOpen: boolean }>(() => ({ status: null, isOpen: false }));

/** Each of these requests answers with how things stand afterwards. */
export async function askData(name: 'data.status' | 'data.back-up' | 'data.end-recovery'): Promise<Result<null>> {
  const status = await request(name, {});
  if (!status.ok) return status;
  useData.setState({ status: status.value });
  return ok(null);
}

export function openData(): void {
  useData.setState({ isOpen: true });
}

/** Every screen holds something of the old data, so the page starts afresh. */
export async function restore({ name, madeAt }: Backup): Promise<Result<null>> {
  const restored = await request('data.restore', { name });
  if (!restored.ok) return restored;
  sessionStorage.setItem(RESTORED_KEY, when.format(madeAt));
  location.reload();
  return restored;
}

export function announceRestore(): void {
  const date = sessionStorage.getItem(RESTORED_KEY);
  if (date === null) return;
  sessionStorage.removeItem(RESTORED_KEY);
  notify({
    tone: 'info',
    text: `Restored the backup of ${date}. What was here before is now a backup too.`,
    actions: [{ name: 'Show backups', run: openData }],
  });
}
