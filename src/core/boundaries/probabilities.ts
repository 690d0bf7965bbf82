import { evidenceMatrix, type Evidence } from '../evidence/evidence';
import { wordPicks, type WordRows } from '../evidence/words';
import { runNetwork, type Weights } from '../network/network';
import { operations } from '../network/operations';
import type { Picks } from '../network/picks';

/** The network needs 2 KB for a gap, so a long text is taken in pieces of this many. */
const longestPiece = 65_536;
/** How far beyond its piece the network reads. Its slowest memories take thousands of gaps to fade. */
const margin = 4096;

const logistic = (logOdds: number): number => 1 / (1 + Math.exp(-logOdds));
const picksFrom = (picks: Picks, from: number): Picks => ({ ...picks, starts: picks.starts.subarray(from) });

/** The probability that a section starts at each gap. */
export function boundaryProbabilities(
  weights: Weights,
  evidence: Evidence,
  words: WordRows | undefined,
  pieceLength = longestPiece,
): Float32Array {
  const logOdds = new Float32Array(evidence.layout[0].length);
  const all = words && wordPicks(words);
  for (let first = 0; first < logOdds.length; first += pieceLength) {
    const from = Math.max(0, first - margin);
    const input = {
      evidence: evidenceMatrix(evidence, from, first + pieceLength + margin),
      picks: all && { words: picksFrom(all.words, from), cues: picksFrom(all.cues, from) },
    };
    const { data } = runNetwork(weights, input, operations);
    logOdds.set(data.subarray(first - from, first - from + pieceLength), first);
  }
  return logOdds.map(logistic).fill(0, 0, 1);
}
