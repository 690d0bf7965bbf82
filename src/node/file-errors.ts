import { messageOf } from '../core/errors';

/** Why a file cannot be used. The commonest cause gets plain words, in place of the system's code and call. */
export function reasonOf(error: unknown): string {
  const isMissing = (error as NodeJS.ErrnoException).code === 'ENOENT';
  return isMissing ? 'There is no such file or folder.' : messageOf(error);
}
