import { wordFact } from '../language/facts';
import type { Text } from '../language/text';
import type { Column } from './columns';

const yearsOf = wordFact(({ form }) => (form.length === 4 && /^(1\d|20)\d\d$/.test(form) ? Number(form) : 0));

/** How far the first year in each unit lies from the last one before it. Accounts go back in time to start anew. */
export function timeJumps({ units, tokens }: Text): Column[] {
  const years = yearsOf(tokens);
  const back = new Float32Array(units.length);
  const forth = new Float32Array(units.length);
  for (let unit = 0, latest = 0; unit < units.length; unit++) {
    for (let token = units[unit].firstToken, before = latest; token < units[unit].endToken; token++) {
      const year = years[tokens.word[token]];
      if (year === 0) continue;
      if (before > 0)
        (year < before ? back : forth)[unit] = Math.log(1 + Math.min(50, Math.abs(year - before))) / 2;
      before = 0;
      latest = year;
    }
  }
  return [back, forth];
}
