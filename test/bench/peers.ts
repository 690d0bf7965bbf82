// What the product is compared with. Each function loads a peer, and gives the job to time.
import type { Embedding } from '../../src/core/embedding/embedding';
import { rowAt } from '../../src/core/table';

export async function tagger() {
  const [{ default: winkNLP }, { default: model }] = await Promise.all([
    import('wink-nlp'),
    import('wink-eng-lite-web-model'),
  ]);
  const nlp = winkNLP(model, ['pos']);
  return (source: string) => {
    const tokens = nlp.readDoc(source).tokens();
    return [tokens.out(nlp.its.pos), tokens.out(nlp.its.lemma)];
  };
}

/** At its defaults. A text's vector is the sum of its words' vectors, with no lemmas or weights to pay for. */
export async function chunker({ words, vectors: table }: Embedding) {
  const rows = new Map(words.toArray().map((word, row) => [word, row]));
  const dimensions = table.columns;
  const vectors = new Float32Array(words.length * dimensions);
  rows.forEach((row) => vectors.set(rowAt(table, row), row * dimensions));
  function embed(text: string) {
    const sum = new Float32Array(dimensions);
    for (const word of text.toLowerCase().match(/[a-zà-ÿ]+/g) ?? []) {
      const row = rows.get(word);
      if (row === undefined) continue;
      for (let i = 0, at = row * dimensions; i < dimensions; i++) sum[i] += vectors[at + i];
    }
    return sum;
  }
  const { SemanticChunker } = await import('@chonkiejs/core');
  const instance = await SemanticChunker.create({ embeddings: async (texts) => texts.map(embed) });
  return (source: string) => instance.chunk(source);
}
