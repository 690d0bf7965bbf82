import { decode } from '../boundaries/decode';
import { buildIndex } from '../cohesion/hybrid-index';
import { wllSimilarity } from '../cohesion/links';
import { boundaryPosteriors } from '../cohesion/posteriors';
import { linkPrior } from '../cohesion/prior';
import { hybridCurve } from '../cohesion/windows';
import type { Method } from '../method';

const belief = { temperature: 0.15, shift: 0 };
const beamWidth = 16;

/** Segment likelihoods over the hybrid index, with weak lexical links as each gap's prior. */
export const unsupervised: Method = async (text, _settings, models) => {
  const index = buildIndex(text, await models.embeddingFor(text.language));
  const wll = wllSimilarity(text.content);
  const [probability] = boundaryPosteriors(index, linkPrior(text, wll), [belief], beamWidth);
  return {
    curves: { cohesion: probability.map((p) => 1 - p), hybrid: hybridCurve(index), wll },
    rank: (constraints) => decode(probability, constraints),
  };
};
