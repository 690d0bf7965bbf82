import { Command, Option, type OptionValues } from 'commander';
import { InputError } from '../core/errors';
import type { Setting } from '../core/settings';
import { evaluate, evenlySpaced, noBoundaries, segmenterOf } from '../evaluation/evaluate';
import { readLabelledSet } from '../evaluation/labelled-set';
import { formatResults, type Result, resultOf } from '../evaluation/report';
import { addFlags, addSettingFlags, flagValues, modelsFrom, settingsFrom } from './options';
import { reportFailure } from './report';

const options = {
  knownCount: {
    type: 'boolean',
    default: false,
    description: "Tell the method each document's true number of sections.",
  },
  headingLevel: {
    type: 'integer',
    default: 6,
    minimum: 1,
    description: 'Where headings are the truth, the deepest level that counts as a boundary.',
  },
} as const satisfies Record<string, Setting>;

interface Options {
  readonly knownCount: boolean;
  readonly headingLevel: number;
}

function formatSet(set: string, knownCount: boolean, results: readonly Result[]): string {
  const ks = results[0].documents.map(({ k }) => k).sort((a, b) => a - b);
  const facts = [
    `${ks.length} document${ks.length === 1 ? '' : 's'}`,
    `count ${knownCount ? 'given' : 'not given'}`,
    `k = ${[...new Set([ks[0], ks.at(-1)])].join(' to ')}`,
  ];
  return `${set}: ${facts.join(', ')}\n\n${formatResults(results)}\n`;
}

async function evaluateSets(sets: string[], flags: OptionValues): Promise<void> {
  const settings = settingsFrom(flags);
  const { knownCount, headingLevel } = flagValues<Options>(flags, options);
  if (knownCount && settings.sectionCount > 0)
    throw new InputError('Give --count or --known-count, not both.');
  const segmenter = segmenterOf(settings, modelsFrom(flags), knownCount);
  for (const set of sets) {
    try {
      const documents = await readLabelledSet(set, headingLevel);
      const results = [
        resultOf(settings.method, await evaluate(documents, segmenter)),
        resultOf('no boundaries', await evaluate(documents, noBoundaries)),
        resultOf('evenly spaced', await evaluate(documents, evenlySpaced)),
      ];
      const isJson = flags.format === 'json';
      console.log(
        isJson ? JSON.stringify({ set, knownCount, results }) : formatSet(set, knownCount, results),
      );
    } catch (error) {
      reportFailure(error, set);
    }
  }
}

export function evaluateCommand(): Command {
  const command = new Command('evaluate')
    .description('Score a method on documents whose sections are known.')
    .argument(
      '<set...>',
      "JSON Lines, a file in Choi's format, a document with headings, or a folder of them.",
    )
    .addOption(
      new Option('--format <name>', "What to print. JSON has each document's results too.")
        .choices(['text', 'json'])
        .default('text'),
    );
  return addSettingFlags(addFlags(command, options)).action(evaluateSets);
}
