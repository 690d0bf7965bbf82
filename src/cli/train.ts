import { Command, type OptionValues } from 'commander';
import type { TrainingJob } from '../node/train-embedding';
import { type TrainingOptions, trainingOptions } from '../training/embedding/options';
import type { TrainingProgress } from '../training/embedding/progress';
import { addFlags, flagValues } from './options';

const eraseLine = '\r\x1b[K';

function showProgress({ stage, fraction }: TrainingProgress): void {
  process.stderr.write(`${eraseLine}${Math.round(100 * fraction)}% ${stage}`);
}

/** Trains with progress on a terminal, and prints what was made. */
export async function trainAndReport(job: TrainingJob): Promise<void> {
  const { trainEmbeddingFile } = await import('../node/train-embedding');
  const onProgress = process.stderr.isTTY ? showProgress : undefined;
  const summary = await trainEmbeddingFile({ ...job, onProgress }).finally(() => {
    if (onProgress) process.stderr.write(eraseLine);
  });
  const { terms, dimensions, language, runningWords, skipped } = summary;
  for (const path of skipped) console.error(`Skipped ${path}: it is not a text document.`);
  console.log(
    `Wrote ${job.out}: ${terms.toLocaleString('en')} terms (${language}) in ${dimensions} dimensions, ` +
      `from ${runningWords.toLocaleString('en')} words.`,
  );
}

export function trainCommand(): Command {
  const command = new Command('train')
    .description('Train an embedding on your own texts.')
    .argument('<corpus...>', 'Files and folders of documents or JSON Lines, plain or gzipped.')
    .requiredOption('--out <file>', 'Where to write the embedding, such as mine.safetensors.');
  return addFlags(command, trainingOptions).action((paths: string[], flags: OptionValues) =>
    trainAndReport({
      paths,
      out: flags.out as string,
      options: flagValues<TrainingOptions>(flags, trainingOptions),
    }),
  );
}
