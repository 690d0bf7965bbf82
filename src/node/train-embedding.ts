import { writeFileSync } from 'node:fs';
import { access, constants, realpath, stat } from 'node:fs/promises';
import { dirname } from 'node:path';
import writeFileAtomic from 'write-file-atomic';
import { encodeEmbedding } from '../core/embedding/native-format';
import { InputError } from '../core/errors';
import type { TrainingOptions } from '../training/embedding/options';
import { contextSmoothing } from '../training/embedding/pmi';
import type { OnProgress } from '../training/embedding/progress';
import { trainEmbedding } from '../training/embedding/train';
import { corpusOf } from './corpus';
import { type CorpusFile, listFiles } from './corpus-files';
import { checkEmbeddingFile } from './embedding-file';
import { reasonOf } from './file-errors';

export interface TrainingJob {
  /** Files and folders. */
  readonly paths: readonly string[];
  readonly out: string;
  readonly options: TrainingOptions;
  /** The corpus's sources and licences, to be stored in the file. */
  readonly credit?: string;
  readonly onProgress?: OnProgress;
}

export interface TrainingSummary {
  readonly language: string;
  readonly runningWords: number;
  readonly terms: number;
  readonly dimensions: number;
  /** The files in the folders that were binary, code or data. */
  readonly skipped: readonly string[];
}

/** Finds out before the training, not after it, whether the result can be saved without harm. */
async function checkWritable(out: string, corpus: readonly CorpusFile[]): Promise<void> {
  await access(dirname(out), constants.W_OK);
  const existing = await realpath(out).catch(() => undefined);
  if (!existing) return;
  if (!(await stat(existing)).isFile()) throw new InputError('It is not a file.');
  if (!corpus.some(({ real }) => real === existing)) return;
  await checkEmbeddingFile(existing).catch(() => {
    throw new InputError('It is part of the corpus.');
  });
}

/** `out` is replaced whole or not at all, so this may be killed at any time. */
export async function trainEmbeddingFile(job: TrainingJob): Promise<TrainingSummary> {
  const { paths, out, options, credit, onProgress } = job;
  const cannotWrite = (error: unknown): never => {
    throw new InputError(`Cannot write ${out}. ${reasonOf(error)}`);
  };
  const files = await listFiles(paths);
  await checkWritable(out, files).catch(cannotWrite);

  const skipped = new Set<string>();
  const corpus = corpusOf(files, (path) => skipped.add(path));
  const { embedding, runningWords } = await trainEmbedding(corpus, options, onProgress);
  const training = JSON.stringify({ ...options, contextSmoothing, runningWords });
  const bytes = encodeEmbedding(embedding, { training, ...(credit && { credit }) });
  // The library takes a short write, as on a full disk, for a success, so we fill its temporary file.
  await writeFileAtomic(out, '', { tmpfileCreated: (temporary) => writeFileSync(temporary, bytes) }).catch(
    cannotWrite,
  );
  const { language, words, vectors } = embedding;
  return { language, runningWords, terms: words.length, dimensions: vectors.columns, skipped: [...skipped] };
}
