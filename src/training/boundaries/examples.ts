import { buildIndex } from '../../core/cohesion/hybrid-index';
import { wllSimilarity } from '../../core/cohesion/links';
import type { Embedding } from '../../core/embedding/embedding';
import { evidenceMatrix, gatherEvidence, type Evidence } from '../../core/evidence/evidence';
import { vocabularyForm, wordRows, type WordRows } from '../../core/evidence/words';
import type { Text } from '../../core/language/text';
import { WordList } from '../../core/word-list';
import type { LabelledDocument } from '../../evaluation/labelled-document';
import { labelledText } from '../../evaluation/labelled-text';
import type { Kind } from './recipe';
import type { Random } from './random';

/** A document as the model sees it. */
export interface Example {
  /** The data of the evidence matrix, in single precision since all examples are held at once. */
  readonly evidence: Float32Array;
  readonly columnKinds: readonly (keyof Evidence)[];
  readonly words: WordRows | undefined;
  readonly hasEmbedding: boolean;
  /** For each gap, 1 or 0. */
  readonly isBoundary: Uint8Array;
}

/** The examples of one kind of text, and its part of the fitting. */
export interface Pool {
  readonly share: number;
  readonly examples: readonly Example[];
}

const vocabularySize = 16_000;
/** How many gaps of each kind choose the vocabulary, for each percent of its share. */
const sampledGaps = 4000;
/** The share of English documents that are seen without vectors, as other languages are. */
const withoutEmbedding = 0.13;
/** The share that are seen through more axes than usual, as with a user's embedding in a foreign format. */
const withAllAxes = 0.08;

export function read(document: LabelledDocument): { text: Text; boundaries: number[] } {
  const { text, gapOf } = labelledText(document);
  return { text, boundaries: document.boundaries.map(gapOf) };
}

function* documentsOf(kind: Kind, gapCount: number, random: Random): Generator<ReturnType<typeof read>> {
  for (let gaps = 0; gaps < gapCount;) {
    const document = read(kind.make(random));
    gaps += document.text.units.length;
    if (document.text.units.length > 2) yield document;
  }
}

/** The words that the most documents use, with repeats in one document counting for little. */
export function chooseVocabulary(kinds: readonly Kind[], random: Random): WordList {
  const counts = new Map<string, number>();
  for (const kind of kinds) {
    for (const { text } of documentsOf(kind, kind.share * sampledGaps, random)) {
      if (text.language !== 'en') continue;
      const uses = new Float32Array(text.tokens.words.length).fill(1);
      for (const word of text.tokens.word) uses[word] += 0.05;
      text.tokens.words.forEach((word, i) => {
        const form = vocabularyForm(word.form);
        counts.set(form, (counts.get(form) ?? 0) + uses[i]);
      });
    }
  }
  return WordList.of(
    [...counts]
      .sort(([, a], [, b]) => b - a)
      .slice(0, vocabularySize)
      .map(([form]) => form),
  );
}

function exampleOf(
  { text, boundaries }: ReturnType<typeof read>,
  vocabulary: WordList,
  embedding: Embedding | undefined,
): Example {
  const isEnglish = text.language === 'en';
  const index = buildIndex(text, isEnglish ? embedding : undefined);
  const isBoundary = new Uint8Array(text.units.length);
  for (const gap of boundaries) isBoundary[gap] = 1;
  const evidence = gatherEvidence(text, index, wllSimilarity(text.content));
  return {
    evidence: new Float32Array(evidenceMatrix(evidence).data),
    columnKinds: (Object.keys(evidence) as (keyof Evidence)[]).flatMap((kind) =>
      evidence[kind].map(() => kind),
    ),
    words: isEnglish ? wordRows(text, vocabulary) : undefined,
    hasEmbedding: index.dimensions > 0,
    isBoundary,
  };
}

/** Makes `gapCount` gaps' worth of one kind of text, through the same readers and evidence as the editor. */
export function poolOf(
  kind: Kind,
  gapCount: number,
  vocabulary: WordList,
  embedding: Embedding,
  random: Random,
): Pool {
  const examples = Array.from(documentsOf(kind, gapCount, random), (document) => {
    const vectors = { ...embedding, isOrdered: !random.chance(withAllAxes) };
    return exampleOf(document, vocabulary, random.chance(withoutEmbedding) ? undefined : vectors);
  });
  return { share: kind.share, examples };
}
