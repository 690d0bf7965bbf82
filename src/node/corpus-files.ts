import { readdir, realpath, stat } from 'node:fs/promises';
import { join } from 'node:path';
import { InputError } from '../core/errors';
import { reasonOf } from './file-errors';

export interface CorpusFile {
  readonly path: string;
  /** With links resolved. */
  readonly real: string;
  readonly size: number;
  /** The user gave this file itself, not its folder. */
  readonly isNamed: boolean;
}

/** The entries of a folder that are not the user's own texts. */
export const isSkipped = (name: string): boolean => name.startsWith('.') || name === 'node_modules';

/** The files at and below the paths, in a fixed order, each once however many links lead to it. */
export async function listFiles(paths: readonly string[]): Promise<CorpusFile[]> {
  const files: CorpusFile[] = [];
  const seen = new Set<string>();
  async function visit(path: string, isNamed: boolean): Promise<void> {
    const real = await realpath(path).catch((error: unknown) => {
      // Inside a folder, this is a link to nowhere.
      if (isNamed) throw new InputError(`Cannot read ${path}. ${reasonOf(error)}`);
    });
    if (!real || seen.has(real)) return;
    seen.add(real);
    const stats = await stat(real);
    if (stats.isDirectory()) {
      for (const name of (await readdir(real)).sort())
        if (!isSkipped(name)) await visit(join(path, name), false);
    } else if (stats.isFile()) files.push({ path, real, size: stats.size, isNamed });
    else if (isNamed)
      throw new InputError(`${path} is not a file or folder. Training reads its corpus twice.`);
  }
  for (const path of paths) await visit(path, true);
  return files;
}
