// The package's library, which docs/library.md describes.
import { join } from 'node:path';
import { InputError } from './core/errors';
import { type Format, formats } from './core/read/formats';
import { analyze as analyzeSource } from './core/segment';
import type { Segmentation } from './core/segmentation';
import { resolveSettings, settings, type Settings } from './core/settings';
import { modelsIn } from './node/models';

export { InputError } from './core/errors';
export { type Format, formatOf } from './core/read/formats';
export type { Section, Segmentation } from './core/segmentation';
export type { MethodName } from './core/settings';

/** The extension's settings, by their names without `topicSegmenter.`, and how to read the text. */
export interface Options extends Partial<Settings> {
  /** `plain` unless given. Transcripts and captions are recognised in plain text too. */
  readonly format?: Format;
  /** The path of word vectors to use in place of the bundled ones. */
  readonly embedding?: string;
  /** Told when `embedding` is passed over because it is for another language. */
  readonly onNote?: (note: string) => void;
}

export type Count = Pick<Options, 'granularity' | 'sectionCount'>;

/** A scored text, which can be cut again without more analysis. */
export interface Analysis {
  /** A `count` takes the place of both the granularity and the section count that `analyze` was given. */
  segment(count?: Count): Segmentation;
}

function checkName(kind: string, name: string, table: object): void {
  if (!Object.hasOwn(table, name)) throw new InputError(`There is no ${kind} "${name}".`);
}

function checkOptions(options: unknown, table: object): void {
  if (typeof options !== 'object' || options === null) throw new InputError('The options must be an object.');
  for (const name of Object.keys(options)) checkName('option', name, table);
}

function resolveCount(count: Count): Settings {
  checkOptions(count, { granularity: true, sectionCount: true });
  return resolveSettings(count);
}

/** Scores a text once, to cut it at several granularities. Bad input rejects with an `InputError`. */
export async function analyze(text: string, options: Options = {}): Promise<Analysis> {
  checkOptions(options, { ...settings, format: true, embedding: true, onNote: true });
  const { format = 'plain', embedding, onNote, ...given } = options;
  if (typeof text !== 'string') throw new InputError('The text must be a string.');
  if (typeof (embedding ?? '') !== 'string')
    throw new InputError('The embedding must be a path, as a string.');
  checkName('format', format, formats);
  const chosen = resolveSettings(given);
  const models = modelsIn(join(__dirname, '..', 'media', 'models'), embedding, onNote);
  const analysis = await analyzeSource(text, format, chosen, models);
  return { segment: (count) => analysis.segment(count === undefined ? chosen : resolveCount(count)) };
}

/** Finds the sections of a text. Bad input rejects with an `InputError`. */
export async function segment(text: string, options?: Options): Promise<Segmentation> {
  return (await analyze(text, options)).segment();
}
