import { messageOf } from '../core/errors';

/** Reports a failure on standard error, and makes the process end with an error once it is done. */
export function reportFailure(error: unknown, file?: string): void {
  reportNote(messageOf(error), file);
  process.exitCode = 1;
}

export function reportNote(note: string, file?: string): void {
  console.error(`topic-segmenter: ${file ? `${file}: ` : ''}${note}`);
}
