import { spawnSync } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { expect, test } from 'vitest';
import { decodeHeader } from '../../src/core/safetensors';
import { workspace } from '../support/cli';
import { topicalDocuments, topics } from '../support/corpus';

const corpus = topicalDocuments()
  .map((text) => JSON.stringify({ text }))
  .join('\n');
const train = (path, out) => ['train', path, '--out', out, '--dimensions', '16', '--language', 'en'];

test('trains a file that neighbors can use, and the same file again', () => {
  const { folder, run } = workspace({ 'corpus.jsonl': corpus });
  expect(run(train('.', 'mine')).stdout).toBe(
    'Wrote mine: 30 terms (en) in 16 dimensions, from 12,000 words.\n',
  );
  const first = readFileSync(join(folder, 'mine'));
  expect(JSON.parse(decodeHeader(first).metadata.training)).toMatchObject({
    window: 40,
    dimensions: 16,
    seed: 1,
  });

  const [word, similarity] = run(['neighbors', 'Moons', '--embedding', 'mine', '--count', '1']).stdout.split(
    '\t',
  );
  expect(topics[1]).toContain(word);
  expect(similarity).toMatch(/^[01]\.\d{3}\n$/);

  expect(run(train('.', 'mine')).status).toBe(0);
  expect(readFileSync(join(folder, 'mine'))).toEqual(first);
});

test.each([
  [train('small.txt', 'earlier'), 'The corpus is too small'],
  [train('gone', 'earlier'), 'Cannot read gone. There is no such file'],
  [train('small.txt', 'gone/mine'), 'Cannot write gone/mine. There is no such file or folder'],
  [train('small.txt', '.'), 'It is not a file'],
  [train('.', 'earlier'), 'It is part of the corpus'],
  [[...train('small.txt', 'earlier'), '--window', '1'], '--window must be'],
  [['neighbors', 'zzyzzx'], 'no vector for "zzyzzx"'],
])('%j fails, and changes nothing', (args, message) => {
  const { folder, run } = workspace({ 'small.txt': 'A few words.', earlier: 'kept' });
  expect(run(args)).toMatchObject({ status: 1, stdout: '', stderr: expect.stringContaining(message) });
  expect(readFileSync(join(folder, 'earlier'), 'utf8')).toBe('kept');
});

test.skipIf(process.platform === 'win32')('a write that runs out of room leaves the earlier file', () => {
  const { folder } = workspace({ 'corpus.jsonl': corpus, earlier: 'kept' });
  const command = [process.execPath, resolve('dist/cli.js'), ...train('corpus.jsonl', 'earlier')];
  const { status } = spawnSync('sh', ['-c', 'ulimit -f 1 && exec "$@"', 'sh', ...command], { cwd: folder });
  expect(status).not.toBe(0);
  expect(readFileSync(join(folder, 'earlier'), 'utf8')).toBe('kept');
  expect(readdirSync(folder).sort()).toEqual(['corpus.jsonl', 'earlier']);
});
