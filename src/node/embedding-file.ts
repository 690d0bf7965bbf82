import { stat } from 'node:fs/promises';
import { ByteReader } from '../core/embedding/byte-reader';
import type { Embedding } from '../core/embedding/embedding';
import { checkHeader, decodeEmbedding } from '../core/embedding/native-format';
import { InputError } from '../core/errors';
import { isSafetensors, longestHeader } from '../core/safetensors';
import { openBytes } from './file-bytes';
import { reasonOf } from './file-errors';

/** Each chunk is a wait for another thread, and the usual size makes ninety of the bundled embedding. */
const chunkSize = 1 << 20;
/** The bundled embedding and the user's. */
const mostLoaded = 2;
let loaded: { path: string; stamp: string | undefined; embedding: Promise<Embedding> }[] = [];

async function readFrom<T>(path: string, read: (reader: ByteReader) => Promise<T>): Promise<T> {
  const { bytes } = openBytes(path, chunkSize);
  return read(new ByteReader(bytes[Symbol.asyncIterator]())).finally(() => bytes.destroy());
}

/** Rejects unless the file starts like one that the trainer wrote. */
export function checkEmbeddingFile(path: string): Promise<void> {
  return readFrom(path, async (reader) => checkHeader(await reader.peek(longestHeader)));
}

async function readEmbedding(path: string): Promise<Embedding> {
  if (!(await stat(path)).isFile()) throw new InputError('It is not a file.');
  return readFrom(path, async (reader) => {
    const start = await reader.peek(longestHeader);
    if (!isSafetensors(start)) {
      const { readForeignEmbedding } = await import('../core/embedding/foreign-format');
      return readForeignEmbedding(reader);
    }
    // The wrong file may be gigabytes long, so it is judged by its start.
    checkHeader(start);
    return decodeEmbedding(await reader.takeRest());
  });
}

/** Differs whenever the file has changed. A file that cannot be found has none. */
export async function stampOf(path: string): Promise<string | undefined> {
  const stats = await stat(path).catch(() => undefined);
  return stats && `${stats.ino} ${stats.ctimeMs} ${stats.size} ${path}`;
}

/** Loads an embedding of any format, or gives the one loaded earlier if the file has not changed since. */
export async function loadEmbedding(path: string): Promise<Embedding> {
  try {
    const stamp = await stampOf(path);
    const kept = loaded.find((entry) => entry.path === path && entry.stamp === stamp);
    const embedding = kept?.embedding ?? readEmbedding(path);
    loaded = [{ path, stamp, embedding }, ...loaded.filter((entry) => entry.path !== path)].slice(
      0,
      mostLoaded,
    );
    return await embedding;
  } catch (error) {
    loaded = loaded.filter((entry) => entry.path !== path);
    throw new InputError(`Cannot load the embedding ${path}. ${reasonOf(error)}`);
  }
}
