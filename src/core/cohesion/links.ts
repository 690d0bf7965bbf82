import type { Content } from '../language/text';

/** The units that a term's repetitions span, both ends included. */
export interface Link {
  readonly term: number;
  readonly first: number;
  last: number;
  occurrences: number;
}

export type Occurrences = Pick<Content, 'terms' | 'term' | 'unitStart'>;

/** Joins the repetitions of each term that lie at most its hiatus apart, in units. */
export function findLinks(
  { terms, term, unitStart }: Occurrences,
  hiatusOf: (term: number) => number,
): Link[] {
  const links: Link[] = [];
  const lastUnit = new Int32Array(terms.length).fill(-1);
  const open = new Int32Array(terms.length);
  for (let unit = 0; unit + 1 < unitStart.length; unit++) {
    for (let i = unitStart[unit]; i < unitStart[unit + 1]; i++) {
      const t = term[i];
      const before = lastUnit[t];
      lastUnit[t] = unit;
      if (before < 0 || unit - before > hiatusOf(t)) {
        open[t] = -1;
      } else if (open[t] < 0) {
        open[t] = links.push({ term: t, first: before, last: unit, occurrences: 2 }) - 1;
      } else {
        links[open[t]].last = unit;
        links[open[t]].occurrences++;
      }
    }
  }
  return links;
}

/** Sitbon and Bellot (2007), equation 1, without the category's weight. */
export function linkWeight({ first, last, occurrences }: Link, unitCount: number): number {
  return occurrences * Math.log(unitCount / (last - first + 1));
}

/**
 * Sitbon and Bellot (2007), equation 2: at each gap, the cosine of the weights of the links that are active
 * within `reach` units on either side.
 */
export function linkSimilarity(
  links: readonly Link[],
  weightOf: (link: Link) => number,
  unitCount: number,
  reach: number,
): Float32Array {
  // Each link adds its squared weight over a range of gaps, so only the ranges' ends are written.
  const before = new Float64Array(unitCount + reach + 1);
  const after = before.slice();
  const both = before.slice();
  for (const link of links) {
    const square = weightOf(link) ** 2;
    before[link.first + 1] += square;
    before[link.last + reach + 1] -= square;
    after[Math.max(0, link.first - reach + 1)] += square;
    after[link.last + 1] -= square;
    both[link.first + 1] += square;
    both[link.last + 1] -= square;
  }
  const similarity = new Float32Array(unitCount);
  for (let gap = 0, left = 0, right = 0, shared = 0; gap < unitCount; gap++) {
    left += before[gap];
    right += after[gap];
    shared += both[gap];
    if (shared > 1e-6) similarity[gap] = shared / Math.sqrt(left * right);
  }
  return similarity;
}

/** Weighted lexical links: two units on either side of a gap and, unless one is given, no hiatus. */
export function wllSimilarity(content: Content, hiatus = Infinity): Float32Array {
  const unitCount = content.unitStart.length - 1;
  const links = findLinks(content, () => hiatus);
  return linkSimilarity(links, (link) => linkWeight(link, unitCount), unitCount, 2);
}
