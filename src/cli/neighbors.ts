import { Command, type OptionValues } from 'commander';
import { describeEmbedding } from '../core/embedding/describe';
import { neighborsOf } from '../core/embedding/neighbors';
import type { Setting } from '../core/settings';
import { addEmbeddingFlag, addFlags, flagValues, modelsFrom } from './options';

const options = {
  count: { type: 'integer', default: 10, minimum: 1, description: 'How many words to print.' },
} as const satisfies Record<string, Setting>;

async function printNeighbors(written: string, flags: OptionValues): Promise<void> {
  const { count } = flagValues<{ count: number }>(flags, options);
  const embedding = await modelsFrom(flags).embedding();
  if (flags.embedding) console.error(`Loaded ${describeEmbedding(embedding)}.`);
  const neighbors = neighborsOf(embedding, written, count);
  console.log(neighbors.map(({ word, similarity }) => `${word}\t${similarity.toFixed(3)}`).join('\n'));
}

export function neighborsCommand(): Command {
  const command = new Command('neighbors')
    .description("Print a word's nearest neighbours in the embedding, with their cosine similarity.")
    .argument('<word>');
  return addFlags(addEmbeddingFlag(command), options).action(printNeighbors);
}
