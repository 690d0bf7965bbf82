import { InputError } from '../errors';
import { decodeHeader, decodeSafetensors, encodeSafetensors, tensorOf } from '../safetensors';
import { quantize } from '../table';
import { WordList } from '../word-list';
import type { Embedding } from './embedding';

const format = 'topic-segmenter-embedding';
const version = 1;

/** Stores each vector as bytes and one scale. `notes` go into the metadata. */
export function encodeEmbedding(embedding: Embedding, notes: Record<string, string> = {}): Uint8Array {
  const { language, words, vectors, probabilities } = embedding;
  const { rows, columns, data, scales } = quantize(vectors);
  const wordBytes = new TextEncoder().encode(words.lines);
  return encodeSafetensors({
    metadata: { format, version: String(version), language, ...notes },
    tensors: {
      words: { shape: [wordBytes.length], data: wordBytes },
      vectors: { shape: [rows, columns], data },
      scales: { shape: [words.length], data: scales },
      probabilities: { shape: [words.length], data: probabilities },
    },
  });
}

/** Tells from the start of a safetensors file whether the rest is worth reading, and throws if not. */
export function checkHeader(start: Uint8Array): void {
  const { metadata } = decodeHeader(start);
  if (metadata.format !== format)
    throw new InputError('It is a safetensors file, but not an embedding that Topic Segmenter trained.');
  if (Number(metadata.version) > version) {
    throw new InputError(
      `It has format version ${metadata.version}, and this release reads up to ${version}. Update Topic Segmenter.`,
    );
  }
  if (metadata.version !== String(version) || !metadata.language)
    throw new InputError('Its header lacks a valid version or language.');
}

export function decodeEmbedding(bytes: Uint8Array): Embedding {
  checkHeader(bytes);
  const file = decodeSafetensors(bytes);
  const words = new WordList(new TextDecoder().decode(tensorOf(file, 'words', 'U8', [undefined]).data));
  const { shape, data } = tensorOf(file, 'vectors', 'I8', [words.length, undefined]);
  const scales = tensorOf(file, 'scales', 'F32', [words.length]).data;
  const probabilities = tensorOf(file, 'probabilities', 'F32', [words.length]).data;
  if (shape[1] === 0) throw new InputError('Its vectors have no dimensions.');
  if (words.hasRepeats) throw new InputError('It lists a word twice.');
  if (!probabilities.every((probability) => probability > 0 && probability <= 1))
    throw new InputError('Its word probabilities are not between 0 and 1.');
  return {
    language: file.metadata.language,
    isOrdered: true,
    words,
    vectors: { rows: shape[0], columns: shape[1], data, scales },
    probabilities,
  };
}
