/** Why a backup was made. The words are part of its file's name, so they never change. */
export const BACKUP_REASONS = ['daily', 'closing', 'manual', 'upgrade', 'restore'] as const;
export type BackupReason = (typeof BACKUP_REASONS)[number];

export interface Backup {
  /** The name of its file. */
  name: string;
  reason: BackupReason;
  /** Milliseconds since 1970. */
  madeAt: number;
  bytes: number;
}

/** The database was found damaged or missing, and a new one was started. */
export interface Recovery {
  /** Where the damaged file is now. Null if there was no file. */
  setAsideAs: string | null;
  /** The latest backup that passed its check. */
  backup: Backup | null;
}

export interface DataStatus {
  folder: string;
  /** The latest comes first. */
  backups: Backup[];
  /** Why today's backup could not be made. */
  backupProblem: string | null;
  /** Stays until the player restores a backup or turns the offer down. */
  recovery: Recovery | null;
}
