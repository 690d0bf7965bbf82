import type { Embedding } from '../../core/embedding/embedding';
import { whiten } from '../../core/embedding/whiten';
import { InputError } from '../../core/errors';
import { tableOf } from '../../core/table';
import { forEachWord } from '../../core/language/words';
import { WordList } from '../../core/word-list';
import { type Cooccurrences, PairCounter } from './cooccurrence';
import { type Eigenpair, leadingEigenpairs } from './lanczos';
import type { TrainingOptions } from './options';
import { positivePmi } from './pmi';
import { type OnProgress, type Report, stageOf } from './progress';
import { type Vocabulary, WordCounter } from './vocabulary';

/** Gives the prose of each document, and the share of the corpus read so far. It is read twice. */
export type Corpus = () => AsyncIterable<{ readonly prose: string; readonly fraction: number }>;

const fewestWords = 10_000;

async function countWords(corpus: Corpus, report: Report): Promise<WordCounter> {
  const counter = new WordCounter();
  for await (const { prose, fraction } of corpus()) {
    counter.add(prose);
    report(fraction);
  }
  return counter;
}

function checkSize({ runningWords, terms }: Vocabulary, { dimensions, minCount }: TrainingOptions): void {
  if (runningWords < fewestWords) {
    throw new InputError(
      `The corpus is too small: it has ${runningWords.toLocaleString('en')} words. Training needs at least ` +
        `${fewestWords.toLocaleString('en')}, and good vectors need a million or more.`,
    );
  }
  if (terms.length <= dimensions) {
    throw new InputError(
      `The corpus is too small for ${dimensions} dimensions: only ${terms.length} terms occur at least ` +
        `${minCount} times. Add text, or ask for fewer dimensions.`,
    );
  }
}

async function countPairs(
  corpus: Corpus,
  { terms, rowOfWritten }: Vocabulary,
  window: number,
  report: Report,
): Promise<Cooccurrences> {
  const counter = new PairCounter(terms.length, window);
  for await (const { prose, fraction } of corpus()) {
    forEachWord(prose, (start, end) => counter.add(rowOfWritten.get(prose.slice(start, end))));
    counter.endDocument();
    report(fraction);
  }
  return counter.finish();
}

/** One row for each term, such that inner products approximate the matrix. */
function termVectors(eigenpairs: readonly Eigenpair[], termCount: number): Float32Array {
  const vectors = new Float32Array(termCount * eigenpairs.length);
  eigenpairs.forEach(({ value, vector }, axis) => {
    const scale = Math.sqrt(Math.max(value, 0));
    for (let row = 0; row < termCount; row++) vectors[row * eigenpairs.length + axis] = scale * vector[row];
  });
  return vectors;
}

/** Generalised latent semantic analysis (Matveeva and Levow, 2007): the leading eigenvectors of the PMI matrix. */
export async function trainEmbedding(
  corpus: Corpus,
  options: TrainingOptions,
  onProgress?: OnProgress,
): Promise<{ embedding: Embedding; runningWords: number }> {
  const { window, dimensions, vocabularySize, seed } = options;
  if (vocabularySize <= dimensions)
    throw new InputError(`The vocabulary size must be greater than the ${dimensions} dimensions.`);

  const vocabulary = await countWords(corpus, stageOf('Counting words', 0, 15, onProgress)).then((counter) =>
    counter.vocabulary(options, stageOf('Choosing the terms', 15, 30, onProgress)),
  );
  checkSize(vocabulary, options);
  const pairs = await countPairs(corpus, vocabulary, window, stageOf('Counting pairs', 30, 60, onProgress));
  const solving = stageOf('Finding the vectors', 60, 95, onProgress);
  const eigenpairs = leadingEigenpairs(positivePmi(pairs), dimensions, seed, solving);
  if (eigenpairs[0].value <= 0)
    throw new InputError('No words of the corpus are associated: its documents are too short or too alike.');

  const finishing = stageOf('Finishing', 95, 100, onProgress);
  const { language, terms, counts, runningWords } = vocabulary;
  const embedding = {
    language,
    words: WordList.of(terms),
    vectors: tableOf(whiten(termVectors(eigenpairs, terms.length), dimensions), dimensions),
    probabilities: Float32Array.from(counts, (count) => count / runningWords),
  };
  finishing(1);
  return { embedding, runningWords };
}
