import { stemmer } from '@orama/stemmers/english';
import { depthLimit, depths } from '../boundaries/depth';
import { rankMinima } from '../boundaries/minima';
import { findLinks, linkSimilarity, linkWeight, type Occurrences } from '../cohesion/links';
import { movingAverage } from '../cohesion/smoothing';
import { Numbering } from '../language/numbering';
import { stopWordsOf } from '../language/stop-words';
import { tagInContext } from '../language/tagging';
import type { Text } from '../language/text';
import type { Method } from '../method';

/** Joins the English lemmas that have one stem, and gives stop words an empty one. Other languages have stems. */
function stemmed({ language, content }: Text): Occurrences {
  if (language !== 'en') return content;
  const stopWords = stopWordsOf(language);
  const stems = content.terms.map((term) => (stopWords.has(term) ? '' : stemmer(term)));
  const terms = [...new Set(stems)];
  const numbering = new Numbering();
  const stemOf = stems.map((stem) => numbering.numberOf(stem));
  return { terms, term: content.term.map((term) => stemOf[term]), unitStart: content.unitStart };
}

/** LCseg (Galley and others, 2003). */
export const lcseg: Method = async (text, settings) => {
  const count = text.units.length;
  const content = stemmed(await tagInContext(text));
  const chains = findLinks(content, () => settings['lcseg.hiatus']).filter(
    ({ term, first, last }) => content.terms[term] !== '' && last > first,
  );
  const similarity = linkSimilarity(
    chains,
    (chain) => linkWeight(chain, count),
    count,
    settings['lcseg.window'],
  );
  const cohesion = movingAverage(similarity, settings['lcseg.smoothing'], settings['lcseg.smoothing']);
  const depth = depths(cohesion);
  const limit = depthLimit(cohesion, depth, settings['lcseg.minimumDepth'], settings['lcseg.alpha']);
  // The depth peaks exactly where the cohesion has its minima.
  const heights = depth.map((value) => -value);
  return {
    curves: { cohesion },
    rank: (constraints) => rankMinima(heights, { threshold: -limit, distance: 1 }, constraints),
  };
};
