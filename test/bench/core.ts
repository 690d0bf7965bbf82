import { execSync, fork } from 'node:child_process';
import { join } from 'node:path';
import { buildSync } from 'esbuild';
import { root } from '../../scripts/programs';
import { layoutNames } from './layouts';
import { methodNames, type Plan } from './plan';
import { Samples } from './samples';

const roundsOf = { 1000: 9, 10_000: 7, 100_000: 9, 1_000_000: 1 };
const warmUp = [10_000, 10_000, 100_000];

/** Bundled as the product is, since tsx slows hot loops. */
function bundle(folder: string) {
  const outfile = join(folder, 'contender.js');
  const entryPoints = [join(__dirname, 'contender.ts')];
  const options = { bundle: true, minifySyntax: true, external: ['@chonkiejs/core'] };
  buildSync({ ...options, entryPoints, outfile, platform: 'node' });
  return outfile;
}

function start(script: string, args: string[]) {
  const child = fork(script, args, { cwd: root, execArgv: [] });
  const run = (words: number) =>
    new Promise<[row: string, cpu: number, elapsed: number][]>((resolve, reject) => {
      child.removeAllListeners('exit').once('exit', () => reject(new Error(`${args.at(-1)} failed.`)));
      child.once('message', resolve).send(words);
    });
  return { run, stop: () => child.kill() };
}

/** The contenders take turns on the same passages, which spreads the machine's noise over all of them. */
async function race({ text, sizes, folder }: Plan, entrants: string[][], rounds = roundsOf, first = warmUp) {
  const script = bundle(folder);
  const contenders = entrants.map((entrant) => start(script, [text, ...entrant]));
  const samples = { cpu: new Samples(), elapsed: new Samples() };
  try {
    for (const words of first) await Promise.all(contenders.map(({ run }) => run(words)));
    for (const words of sizes.flatMap((size) => Array(rounds[size]).fill(size))) {
      for (const { run } of contenders) {
        for (const [row, cpu, elapsed] of await run(words)) {
          samples.cpu.add(row, words, cpu);
          samples.elapsed.add(row, words, elapsed);
        }
      }
    }
  } finally {
    for (const { stop } of contenders) stop();
  }
  return samples;
}

export function timeMethods(plan: Plan) {
  // The peer is no dependency of the project, because its optional parsers are large and cannot be locked everywhere.
  execSync('npm install --prefix . --omit=optional --silent @chonkiejs/core@0.0.11', { cwd: plan.folder });
  return race(plan, [
    ['peer', 'chonkie'],
    ['peer', 'wink-nlp'],
    ...methodNames.map((name) => ['method', name]),
  ]);
}

export const timeFormats = (plan: Plan) =>
  race(
    plan,
    layoutNames.map((name) => ['layout', name]),
  );

export const timeTrainer = (plan: Plan) =>
  race(plan, [['trainer', 'train']], { 1000: 0, 10_000: 1, 100_000: 1, 1_000_000: 1 }, []);
