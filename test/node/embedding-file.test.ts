import { truncateSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { encodeEmbedding } from '../../src/core/embedding/native-format';
import { rowAt, tableOf } from '../../src/core/table';
import { WordList } from '../../src/core/word-list';
import { loadEmbedding } from '../../src/node/embedding-file';
import { workspace } from '../support/cli';

const embedding = {
  language: 'fr',
  words: WordList.of(['été', 'hiver']),
  vectors: tableOf(Float32Array.of(0.6, -0.8, 0, 1), 2),
  probabilities: Float32Array.of(0.25, 0.125),
};
const bytes = encodeEmbedding(embedding);
const saved = (content) => join(workspace({ 'mine.safetensors': content }).folder, 'mine.safetensors');

test('loads what was saved, to the precision of a byte', async () => {
  const { vectors, ...exact } = embedding;
  const loaded = await loadEmbedding(saved(bytes));
  expect(loaded).toMatchObject(exact);
  expect(loaded.words.indexOf('hiver')).toBe(1);
  expect([0, 1].flatMap((row) => [...rowAt(loaded.vectors, row)])).toEqual(
    [...vectors.data].map((value) => expect.closeTo(value, 2)),
  );
});

test('loads a file once, and again when it changes', async () => {
  const path = saved(bytes);
  expect(await loadEmbedding(path)).toBe(await loadEmbedding(path));
  writeFileSync(path, encodeEmbedding({ ...embedding, words: WordList.of(['printemps', 'automne']) }));
  expect((await loadEmbedding(path)).words.toArray()).toEqual(['printemps', 'automne']);
});

test.each([
  ['not an embedding in a known format', ''],
  ['not an embedding in a known format', 'Notes on word vectors'],
  ['truncated', bytes.slice(0, -1)],
  ['not an embedding', encodeEmbedding(embedding, { format: 'pt' })],
  ['format version 2', encodeEmbedding(embedding, { version: '2' })],
  ['valid version or language', encodeEmbedding(embedding, { language: '' })],
  ['NaN', encodeEmbedding({ ...embedding, vectors: tableOf(Float32Array.of(NaN, 0, 0, 1), 2) })],
  [
    'no dimensions',
    encodeEmbedding({ ...embedding, vectors: { rows: 2, columns: 0, data: new Float32Array() } }),
  ],
  ['a word twice', encodeEmbedding({ ...embedding, words: WordList.of(['été', 'été']) })],
  ['between 0 and 1', encodeEmbedding({ ...embedding, probabilities: Float32Array.of(0.5, 0) })],
])('names the file and the cause: %s', async (cause, content) => {
  await expect(loadEmbedding(saved(content))).rejects.toThrow(new RegExp(`mine\\.safetensors\\. .*${cause}`));
});

test('names a missing file and a folder', async () => {
  const { folder } = workspace();
  await expect(loadEmbedding(join(folder, 'gone'))).rejects.toThrow('gone. There is no such file or folder.');
  await expect(loadEmbedding(folder)).rejects.toThrow('It is not a file.');
});

test('refuses a huge file of another kind by its start', async () => {
  const path = saved('Notes on word vectors');
  truncateSync(path, 3 * 2 ** 30);
  await expect(loadEmbedding(path)).rejects.toThrow('not an embedding in a known format');
});
