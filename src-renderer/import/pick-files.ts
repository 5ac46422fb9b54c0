import { MAX_IMPORT_FILES } from '#shared/formats/import-limits';
import type { PickedFile } from './reading';

function choose(settings: { multiple: boolean } | { webkitdirectory: true }): Promise<File[]> {
  const input = Object.assign(document.createElement('input'), { type: 'file', ...settings });
  return new Promise((resolve) => {
    input.addEventListener('change', () => resolve([...(input.files ?? [])]));
    input.addEventListener('cancel', () => resolve([]));
    input.click();
  });
}

export function pickFiles(multiple: boolean): Promise<File[]> {
  return choose({ multiple });
}

export function loose(files: Iterable<File>): PickedFile[] {
  return [...files].map((file) => ({ file, isFromFolder: false }));
}

export async function pickFolder(): Promise<PickedFile[]> {
  const files = await choose({ webkitdirectory: true });
  return files.filter((file) => !file.webkitRelativePath.includes('/.')).map((file) => ({ file, isFromFolder: true }));
}

async function entriesIn(folder: FileSystemDirectoryEntry): Promise<FileSystemEntry[]> {
  const reader = folder.createReader();
  const entries: FileSystemEntry[] = [];
  while (entries.length <= MAX_IMPORT_FILES) {
    const batch = await new Promise<FileSystemEntry[]>((resolve, reject) => reader.readEntries(resolve, reject));
    if (batch.length === 0) break;
    entries.push(...batch.filter(({ name }) => !name.startsWith('.')));
  }
  return entries;
}

/** The files of a drop, with those inside its folders. Null once there are more than can be imported. */
export async function droppedFiles(transfer: DataTransfer): Promise<PickedFile[] | null> {
  // A drop can be asked for its items only until the first await.
  const items = [...transfer.items].map((item) => ({ entry: item.webkitGetAsEntry(), file: item.getAsFile() }));
  const picked = loose(items.flatMap(({ entry, file }) => (file && !entry?.isDirectory ? [file] : [])));
  const queue = items.flatMap(({ entry }) => (entry?.isDirectory ? [entry] : []));
  for (const entry of queue) {
    if (queue.length > MAX_IMPORT_FILES) return null;
    if (entry.isDirectory) queue.push(...(await entriesIn(entry as FileSystemDirectoryEntry)));
    else {
      const file = await new Promise<File>((resolve, reject) => (entry as FileSystemFileEntry).file(resolve, reject));
      picked.push({ file, isFromFolder: true });
    }
  }
  return picked;
}
