// What only the editor's window can show. Times are taken inside the page.
import { cpSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { FrameLocator, Page } from 'playwright-core';
import { root } from '../../scripts/programs';
import { openFile, panelOf, runCommand, titlesOf } from '../editor/harness/actions';
import { openWorkbench } from '../editor/harness/workbench';
import { documentOf } from './layouts';
import { passagesOf } from './passages';
import type { Plan } from './plan';
import { Samples } from './samples';

const segmentCommand = 'Topic Segmenter: Segment Current Document';

/** How many editors are started. Each gives one activation and one first command. */
const editors = 5;

/** In milliseconds. What does not appear by then is not measured. */
const patience = 15_000;

/** The editor goes on starting for a while after it is first drawn. */
const startingTime = 3000;

/** Tall enough to list every running extension. */
const viewport = { width: 1280, height: 1200 };

/** The editor's own figure, which includes loading the code. */
async function activationTime(page: Page, name: RegExp) {
  const row = page.locator('.runtime-extensions-editor .monaco-list-row', { hasText: name });
  const text = await row.filter({ hasText: /\dms/ }).innerText();
  return Number(/(\d+)ms/.exec(text)![1]);
}

// The page's functions are strings, because tsx adds calls to helpers of its own that the page lacks.
const timeFromClick = (selector: string) => `new Promise((resolve) => {
  setTimeout(resolve, ${patience}, NaN);
  let clicked;
  addEventListener('click', () => (clicked = performance.now()), true);
  new MutationObserver((_, observer) => {
    if (!document.querySelector('${selector}')) return;
    observer.disconnect();
    resolve(performance.now() - clicked);
  }).observe(document.body, { childList: true, subtree: true });
})`;

const timeSliderStep = (value: number) => `new Promise((resolve) => {
  setTimeout(resolve, ${patience}, NaN);
  const start = performance.now();
  addEventListener('message', ({ data }) => data.granularity === ${value} && resolve(performance.now() - start));
  Object.assign(document.getElementById('granularity'), { value: ${value} }).dispatchEvent(new Event('input'));
})`;

/** From the click on a command until the first rule, and the first title, are in the page. */
async function timeMarks(page: Page, file: string, command: string) {
  await openFile(page, file);
  await page.waitForTimeout(startingTime);
  const marks = ['.view-overlays [class*=TextEditorDecorationType]', '.codelens-decoration a'];
  const waits = marks.map((selector) => page.evaluate<number>(timeFromClick(selector)));
  await runCommand(page, command);
  return Promise.all(waits);
}

async function timeSlider(page: Page, webview: FrameLocator) {
  const frame = (await (await webview.locator('#granularity').elementHandle())!.ownerFrame())!;
  await page.waitForTimeout(1000);
  const times = [];
  for (let step = 52; step <= 68; step += 2)
    times.push(await frame.evaluate<number>(timeSliderStep(step / 100)));
  return times;
}

/** Each figure is followed by the same for `control`, an extension that does no work. */
async function timeEditor(page: Page, samples: Samples) {
  await runCommand(page, 'Developer: Show Running Extensions');
  samples.add('activation', 10_000, await activationTime(page, /topic.segmenter/i));
  samples.add('activation, control', 10_000, await activationTime(page, /benchmark.control/i));

  const [rules, titles] = await timeMarks(page, '10000.txt', segmentCommand);
  await panelOf(page).locator('canvas').waitFor();
  const [controlRules, controlTitles] = await timeMarks(page, 'control.txt', 'Control: Mark');
  samples.add('first command to rules', 10_000, rules);
  samples.add('first command to rules, control', 10_000, controlRules);
  samples.add('first command to titles', 10_000, titles);
  samples.add('first command to titles, control', 10_000, controlTitles);

  await openFile(page, '100000.txt');
  await runCommand(page, segmentCommand);
  await titlesOf(page).first().waitFor();
  await panelOf(page).locator('canvas').waitFor();
  for (const time of await timeSlider(page, panelOf(page))) samples.add('slider to panel', 100_000, time);
  await runCommand(page, 'Control: Echo');
  const echo = page.frameLocator('iframe.webview.ready[src*=control]').frameLocator('#active-frame');
  for (const time of await timeSlider(page, echo)) samples.add('slider to panel, control', 100_000, time);
}

/** A copy of the extension that only a command activates. */
function copyWithoutStartUp(folder: string) {
  const copy = join(folder, 'on-demand');
  for (const name of ['dist', 'media']) cpSync(join(root, name), join(copy, name), { recursive: true });
  const manifest = JSON.parse(readFileSync(join(root, 'package.json'), 'utf8'));
  writeFileSync(join(copy, 'package.json'), JSON.stringify({ ...manifest, activationEvents: [] }));
  return copy;
}

/** At start-up, the editor's figure includes the other extensions that load meanwhile. */
async function timeActivationAlone(page: Page) {
  await page.waitForTimeout(2 * startingTime);
  await runCommand(page, 'Topic Segmenter: Choose Method...');
  await page.getByPlaceholder('Choose how to find the topics').waitFor();
  await page.keyboard.press('Escape');
  await runCommand(page, 'Developer: Show Running Extensions');
  return activationTime(page, /topic.segmenter/i);
}

export async function timeScreen({ text, folder }: Plan) {
  const take = passagesOf(text);
  const samples = new Samples();
  const sizes = { '10000.txt': 10_000, 'control.txt': 10_000, '100000.txt': 100_000 };
  for (let run = 0; run < editors; run++) {
    for (const [name, words] of Object.entries(sizes))
      writeFileSync(join(folder, name), documentOf(take(words)).source);
    const { page, close } = await openWorkbench({
      files: Object.keys(sizes).map((name) => join(folder, name)),
      otherExtension: join(__dirname, 'control'),
      open: 'sample.txt',
      viewport,
    });
    await timeEditor(page, samples).finally(close);
  }
  const developmentPath = copyWithoutStartUp(folder);
  for (let run = 0; run < editors; run++) {
    const { page, close } = await openWorkbench({ developmentPath, open: 'sample.txt', viewport });
    samples.add('activation, alone', 10_000, await timeActivationAlone(page).finally(close));
  }
  return samples;
}
