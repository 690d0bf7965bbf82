import { layoutNames } from './layouts';
import { allSizes, methodNames } from './plan';
import { markdownTable, number, Samples } from './samples';

const [defaultMethod, , ...publishedMethods] = methodNames;
const ratio = (value: number) => `${value.toFixed(2)} times`;
const ms = (value: number) => `${number(value)} ms`;

/** The largest of several rows' values, and whose it is. */
function worst(rows: readonly string[], valueOf: (row: string) => number, show = ratio) {
  const row = rows.reduce((a, b) => (valueOf(b) > valueOf(a) ? b : a));
  return `${show(valueOf(row))} (${row})`;
}

/** A row for each target. A part that was not run leaves its rows unmeasured. */
export function targetsTable(results: Record<string, Samples>) {
  const samplesOf = (part: string) => results[part] ?? new Samples();
  const of = (part: string) => (row: string, words: number) => samplesOf(part).median(row, words);
  const [method, peak, latency, memory, screen] = ['methods', 'peak', 'latency', 'memory', 'screen'].map(of);
  const growth = (name: string) =>
    Math.max(...allSizes.slice(1).map((words) => method(name, words) / method(name, words / 10)));
  const withControl = (timeOf: (row: string) => number, row: string) =>
    `${ms(timeOf(row))} (control: ${ms(timeOf(`${row}, control`))})`;
  const byBothClocks = (figure: (samples: Samples) => string) =>
    `CPU: ${figure(samplesOf('methods'))}; elapsed: ${figure(samplesOf('elapsed'))}`;
  const atStart = (row: string) => screen(row, 10_000);
  const level = (from: string, to: string) =>
    `${number(memory(`MB after ${from}`, 1000))} MB after ${from}, ${number(memory(`MB after ${to}`, 1000))} MB after ${to}`;

  const rows = [
    [
      "Default method's throughput on 100,000 words, against chonkie's",
      'At least 1; the goal is 2',
      byBothClocks((samples) => ratio(samples.ratio('chonkie', defaultMethod, 100_000))),
    ],
    [
      'Slowest published method on 100,000 words, against tagging alone',
      'At most 2 times',
      byBothClocks((samples) => worst(publishedMethods, (name) => samples.ratio(name, 'wink-nlp', 100_000))),
    ],
    [
      'Slowest format on 100,000 words, against plain text',
      'At most 2 times',
      worst(layoutNames, (name) => samplesOf('formats').ratio(name, 'plain', 100_000)),
    ],
    ['Ten times the text, default method', 'At most 12 times', ratio(growth(defaultMethod))],
    ['Ten times the text, worst method', 'At most 12 times', worst(methodNames, growth)],
    [
      'Peak memory on 1,000,000 words, worst method or format',
      'At most 600 MB',
      worst(
        [...methodNames, ...layoutNames.slice(1)],
        (name) => peak(name, 1_000_000),
        (value) => `${number(value)} MB`,
      ),
    ],
    [
      'First command on 10,000 words, to marks on screen',
      '500 ms',
      `${withControl(atStart, 'first command to rules')}; titles at ${withControl(atStart, 'first command to titles')}`,
    ],
    ['Marks after an edit, 10,000 words', '20 ms', ms(latency('edit to marks', 10_000))],
    ['Marks after an edit, 100,000 words', '100 ms', ms(latency('edit to marks', 100_000))],
    [
      'A step of the slider, 100,000 words',
      '16 ms',
      `${ms(latency('granularity to marks', 100_000))} in the extension; from the panel and back, ${withControl((row) => screen(row, 100_000), 'slider to panel')}`,
    ],
    [
      'Longest block of the extension host, at any size',
      '16 ms',
      withControl((row) => Math.max(...allSizes.map((words) => latency(row, words))), 'longest block'),
    ],
    [
      'Activation',
      '20 ms',
      `${ms(atStart('activation, alone'))} alone; among the others at start-up, ${withControl(atStart, 'activation')}`,
    ],
    ['Memory over 1,000 edits', 'Level', level('100 edits', '1,000 edits')],
    ['Memory over 200 documents opened and closed', 'Level', level('20 documents', '200 documents')],
  ];
  return markdownTable([
    ['What', 'Target', 'Measured'],
    ...rows.map(([what, target, value]) => [what, target, value.includes('NaN') ? 'Not measured' : value]),
  ]);
}
