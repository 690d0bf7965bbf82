import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { runSuite } from '../editor/harness/suite';
import type { Plan } from './plan';
import { Samples } from './samples';

/** The editor's own slow work on each document and edit. Looking for conflicts blocks the extension host. */
const withoutOthersWork = {
  'workbench.editor.languageDetection': false,
  'merge-conflict.codeLens.enabled': false,
  'merge-conflict.decorators.enabled': false,
};

/** Runs one file of `host` in a new editor. */
export async function runInHost(plan: Plan, scenario: 'jobs' | 'latency' | 'memory') {
  const planFile = join(plan.folder, 'plan.json');
  writeFileSync(planFile, JSON.stringify(plan));
  await runSuite([join(__dirname, 'host', `${scenario}.ts`)], {
    files: [planFile],
    settings: withoutOthersWork,
    log: console.error,
  });
  return new Samples(JSON.parse(readFileSync(join(plan.folder, 'samples.json'), 'utf8')));
}
