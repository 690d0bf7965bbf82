import { languageNames, undetermined } from './language-names';
import { stopWordsOf } from './stop-words';
import { findWords } from './words';

const samples = 8;
const sampleLength = 600;
/** The commonest English words that are not also common elsewhere. They are a tenth of any English prose. */
const englishMarkers = new Set(['the', 'and', 'that', 'with', 'you', 'this', 'it', 'which', 'have', 'they']);
/** Under this share of stop words, a list has only matched by chance. */
const leastShare = 0.15;
/** Fewer words than this can be English without any marker. */
const longEnoughToBeForeign = 150;

/** Words from all over the text, so that a foreign preface or a licence does not decide. */
function sampleWords(prose: string): string[] {
  const step = Math.max(sampleLength, Math.floor(prose.length / samples));
  const words: string[] = [];
  for (let from = 0; from < prose.length; from += step) {
    const sample = prose
      .slice(from, from + sampleLength)
      .normalize()
      .toLowerCase()
      .replace(/['’]/g, ' ');
    const { start, end } = findWords(sample);
    for (let i = 0; i < start.length; i++) {
      const word = sample.slice(start[i], end[i]);
      if (!/\d/.test(word)) words.push(word);
    }
  }
  return words;
}

/** The language whose stop words are the most frequent. Notes and lists with next to none count as English. */
export function detectLanguage(prose: string): string {
  const words = sampleWords(prose);
  const share = (passes: (word: string) => boolean): number => words.filter(passes).length / words.length;
  const markers = share((word) => englishMarkers.has(word));
  if (words.length === 0 || markers > 0.06) return 'en';
  // Korean has few separate stop words, and Japanese shares Chinese ones, but their scripts tell.
  if (share((word) => /\p{sc=Hangul}/u.test(word)) > 0.3) return 'ko';
  if (share((word) => /\p{sc=Hiragana}/u.test(word)) > 0.15) return 'ja';

  let best = { code: 'en', share: 0 };
  for (const code of Object.keys(languageNames)) {
    const stopWords = stopWordsOf(code);
    const found = share((word) => stopWords.has(word));
    if (found > best.share) best = { code, share: found };
  }
  const isAscii = share((word) => /^\w+$/.test(word)) > 0.9;
  if (best.share < leastShare) return isAscii ? 'en' : undetermined;
  // The English list is long enough to match many short words of a language that has none.
  const onlyByChance = best.code === 'en' && markers === 0 && words.length > longEnoughToBeForeign;
  return onlyByChance && !isAscii ? undetermined : best.code;
}
