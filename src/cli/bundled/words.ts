// npm run train:words -- DATA
import { writeFile } from 'node:fs/promises';
import { withoutPossessive } from '../../core/language/english';
import { formOf } from '../../core/language/lexicon';
import { forEachWord } from '../../core/language/words';
import { corpusOf } from '../../node/corpus';
import { listFiles } from '../../node/corpus-files';
import { tabulateWords } from '../../training/english-words';
import { reportFailure } from '../report';
import { modelPath, withCorpus } from './data';

withCorpus(async (paths) => {
  const counts = new Map<string, number>();
  for await (const { prose } of corpusOf(await listFiles(paths), console.error)()) {
    forEachWord(prose, (start, end) => {
      const form = withoutPossessive(formOf(prose.slice(start, end)));
      counts.set(form, (counts.get(form) ?? 0) + 1);
    });
  }
  await writeFile(
    modelPath('english-words.json'),
    `${JSON.stringify(tabulateWords(counts), undefined, 1)}\n`,
  );
}).catch(reportFailure);
