// Every method, reader and export, and the trainer, by their commands.
import assert from 'node:assert/strict';
import { existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { mock } from 'node:test';
import { setTimeout } from 'node:timers/promises';
import * as vscode from 'vscode';
import { documentOf, type Layout, layoutNames } from '../layouts';
import { exportsFor, largestRepeat, methodNames, smallestCorpus } from '../plan';
import { configure, nextMarks, plan, run, samples, take, withFile, workspace } from './editor';

const sizes = plan.sizes.filter((words) => words <= largestRepeat);

/** A size for each run. The largest is run once, or the text would not last. */
const runs = sizes.flatMap((words) => Array<number>(words < largestRepeat ? 3 : 1).fill(words));

/** The editor loads a grammar and a language server for a file, and a command would wait behind them. */
const openingTime = 1500;

async function time(row: string, words: number, job: () => Thenable<unknown>) {
  const start = performance.now();
  await job();
  samples.add(row, words, performance.now() - start);
}

async function segment(row: string, words: number) {
  const [marks, start] = [nextMarks(), performance.now()];
  await run('segment');
  samples.add(row, words, (await marks) - start);
}

async function exportAll(layout: Layout, words: number, { document }: vscode.TextEditor) {
  for (const format of layout === 'vtt' ? exportsFor(words) : [])
    await time(`export as ${format}`, words, () => run('exportChapters', { format, to: 'clipboard' }));
  if (layout !== 'markdown') return;
  await time('headings in markdown', words, () => run('insertHeadings'));
  assert.ok(document.isDirty || words < 10_000, 'No heading was inserted.');
}

describe('jobs', function () {
  this.timeout(300_000);
  // Nobody is there to dismiss a message.
  before(() => mock.method(vscode.window, 'showInformationMessage', async () => undefined));
  after(() => mock.restoreAll());

  it('methods', async () => {
    for (const method of methodNames) {
      await configure('method', method);
      await withFile(1000, 'plain', () => run('segment'));
      for (const words of runs) await withFile(words, 'plain', () => segment(method, words));
    }
    await configure('method', undefined);
  });

  it('readers and exports', async () => {
    for (const layout of layoutNames.slice(1)) {
      for (const words of runs) {
        await withFile(words, layout, async (editor) => {
          await setTimeout(openingTime);
          await segment(layout, words);
          await exportAll(layout, words, editor);
        });
      }
    }
  });

  it('trainer', async () => {
    for (const words of sizes.filter((size) => size >= smallestCorpus)) {
      const [corpus, out] = [join(workspace, `corpus-${words}`), join(workspace, `${words}.safetensors`)];
      mkdirSync(corpus);
      writeFileSync(join(corpus, 'text.txt'), documentOf(take(words)).source);
      mock.method(vscode.window, 'showSaveDialog', async () => vscode.Uri.file(out));
      await time('train', words, () => run('trainEmbedding', vscode.Uri.file(corpus)));
      assert.ok(existsSync(out));
    }
  });
});
