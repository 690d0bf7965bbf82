import type { Block } from '../read/block';
import { indexContent } from './content';
import { languageOf } from './languages';
import { endTimeOf, proseOf } from './prose';
import type { Text } from './text';
import { tokenize } from './tokenize';
import { findUnits } from './units';

/** Finds the words, units and terms of a document. `languageCode` is an ISO 639-1 code or `auto`. */
export function analyzeBlocks(blocks: readonly Block[], languageCode: string): Text {
  const prose = proseOf(blocks);
  const language = languageOf(languageCode, prose.text);
  const tokens = tokenize(prose.text, language);
  const units = findUnits(blocks, prose, tokens, language.code);
  return {
    language: language.code,
    prose: prose.text,
    tokens,
    units,
    content: indexContent(tokens, units),
    endTime: endTimeOf(prose),
  };
}
