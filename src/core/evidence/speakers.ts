import type { Unit } from '../language/text';
import { meanAndDeviation } from '../vectors';
import { constant, type Column } from './columns';

/** In units. A longer silence says no more. */
const longestSilence = 50;

interface Talk {
  units: number;
  questions: number;
  lastSpoke: number;
}

function talkBySpeaker(units: readonly Unit[], asks: Column): Map<string, Talk> {
  const talks = new Map<string, Talk>();
  for (let i = 0; i < units.length; i++) {
    const { speaker } = units[i];
    if (speaker === undefined) continue;
    let talk = talks.get(speaker);
    if (!talk) talks.set(speaker, (talk = { units: 0, questions: 0, lastSpoke: -longestSilence }));
    talk.units++;
    talk.questions += asks[i];
  }
  return talks;
}

/** Who speaks, by their share of the talk and of the questions, since a host or chair opens most topics. */
export function speakerEvidence(units: readonly Unit[], asks: Column): Column[] {
  const columns = Array.from({ length: 5 }, () => constant(units.length, 0));
  const [isSpoken, takesOver, share, curiosity, silence] = columns;
  const talks = talkBySpeaker(units, asks);
  const asked = meanAndDeviation(asks).mean + 0.02;
  for (let gap = 0; gap < units.length; gap++) {
    const { speaker } = units[gap];
    if (speaker === undefined) continue;
    const talk = talks.get(speaker)!;
    isSpoken[gap] = 1;
    takesOver[gap] = +(talk.lastSpoke !== gap - 1);
    share[gap] = (2 * talk.units) / units.length;
    curiosity[gap] = Math.log((talk.questions / talk.units + 0.02) / asked);
    silence[gap] = Math.log(Math.min(longestSilence, gap - talk.lastSpoke)) / 2;
    talk.lastSpoke = gap;
  }
  return columns;
}
