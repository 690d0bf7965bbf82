import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { describe, expect, test } from 'vitest';
import { ByteReader } from '../../../src/core/embedding/byte-reader';
import { readForeignEmbedding } from '../../../src/core/embedding/foreign-format';
import { neighborsOf } from '../../../src/core/embedding/neighbors';
import { loadEmbedding } from '../../../src/node/embedding-file';
import { workspace } from '../../support/cli';

const entries: [string, number[]][] = [
  ['the', [0.1, 0.2, 0.3]],
  [',', [0.3, 0.1, 0.3]],
  ['Moon', [1, 0.1, 0]],
  ['jury', [0, 1, -0.2]],
  ['moon', [-1, 0, 0]],
  ['planet', [0.9, 0.1, 0.1]],
  ['café', [-0.5, -0.5, 1e-5]],
];
const glove = entries.map(([word, vector]) => `${word} ${vector.join(' ')}\n`).join('');
const binary = (header, between = '', rows = entries) =>
  Buffer.concat([
    Buffer.from(`${header}\n`),
    ...rows.flatMap(([word, vector]) => [
      Buffer.from(`${word} `),
      Buffer.from(Float32Array.from(vector).buffer),
      Buffer.from(between),
    ]),
  ]);

/** In chunks of five bytes, so that every word and number is split somewhere. */
async function* chunksOf(content) {
  const bytes = Buffer.from(content);
  for (let i = 0; i < bytes.length; i += 5) yield bytes.subarray(i, i + 5);
}
const read = (content) => readForeignEmbedding(new ByteReader(chunksOf(content)));

test('folds case to the most frequent spelling, and estimates frequency from rank', async () => {
  const embedding = await read(glove);
  expect(embedding.language).toBe('en');
  expect(embedding.words.toArray()).toEqual(['the', 'moon', 'jury', 'planet', 'café']);
  expect(embedding.probabilities[1]).toBeCloseTo(1 / 36 + 1 / 60, 6);
  expect(neighborsOf(embedding, 'Moons')[0].word).toBe('planet');
  expect(Math.hypot(...embedding.vectors.data.subarray(0, 3))).toBeCloseTo(1, 5);
});

test.each([
  ['word2vec text', `7 3\n${glove}`],
  ['fastText', `7 3\n${glove.replaceAll('\n', ' \n')}`],
  ['word2vec binary', binary('7 3', '\n')],
  ['binary without line feeds', binary('7 3')],
  ['text saved on Windows', `\ufeff7 3\r\n${glove.replaceAll('\n', '\r\n')}\r\n`],
  ['tabs, and no last line feed', glove.replaceAll(' ', '\t').trim()],
  ['a word with spaces', glove.replace(',', '. . .')],
])('%s gives the same embedding', async (_, content) => {
  expect(await read(content)).toEqual(await read(glove));
});

test('loads a gzipped file', async () => {
  const { folder } = workspace({ 'a.bin.gz': gzipSync(binary('7 3')) });
  expect(await loadEmbedding(join(folder, 'a.bin.gz'))).toEqual(await read(glove));
});

test.each([
  ['de', 'der und die in von den mit das im ist für des zu auf ein Jahr Stadt'],
  ['fr', 'de la et le à les des en du un est une pour dans par ville année'],
  ['es', 'de la que el en y a los del se las por un para con ciudad año'],
  ['ru', 'в и на с не по что из к а для от года город'],
  ['en', 'in for that is on The with said was the at not as it be city'],
])('detects %s from the words', async (language, words) => {
  const lines = words.split(' ').map((word, i) => `${word} ${i} 1`);
  expect((await read(lines.join('\n'))).language).toBe(language);
});

test('stops reading an endless file', async () => {
  async function* endless() {
    for (let i = 0; ; i++) yield Buffer.from(`${'ba'[i % 2]}${i} ${i % 7} ${i % 5}\n`);
  }
  expect((await readForeignEmbedding(new ByteReader(endless()))).words).toHaveLength(50_000);
});

describe('names the fault', () => {
  test.each([
    ["7 of its header's 4000000000 words", `4000000000 3\n${glove}`],
    ['more than the 6 words', `6 3\n${glove}`],
    ['states 2000000000 dimensions', `7 2000000000\n${glove}`],
    ['Line 2 has 3 numbers, but line 1 sets 2', `7 2\n${glove}`],
    ['Line 2 has 3 numbers, but line 1 sets 300', `7 300\n${glove}`],
    ['truncated in line 7', glove.slice(0, -10)],
    ['truncated', binary('7 3').subarray(0, -1)],
    ['dimensions', binary('7 2')],
    ['"the" holds NaN', glove.replace('0.2', 'nan')],
    ['"jury" holds NaN', glove.replace('-0.2', '-0,2')],
    ['"moon" holds NaN', binary('1 2', '', [['moon', [NaN, 1]]])],
    ['fewer than two words', '0 3\n'],
    ['alphabetical order', Array.from({ length: 1000 }, (_, i) => `w${1000 + i} 1 2\n`).join('')],
  ])('%s', async (message, content) => {
    await expect(read(content)).rejects.toThrow(message);
  });
});
