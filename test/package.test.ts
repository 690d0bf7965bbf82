// Installs the tarball outside the checkout. Packing builds dist anew, so this cannot run beside other tests.
import assert from 'node:assert/strict';
import { execFileSync, execSync } from 'node:child_process';
import { copyFileSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, sep } from 'node:path';
import { name, version } from '../package.json';
import { root } from '../scripts/programs';

describe('the npm package', () => {
  let folder;
  const installed = (...path) => join(folder, 'node_modules', name, ...path);
  const shell = (command, cwd = folder) => execSync(command, { cwd, encoding: 'utf8', stdio: 'pipe' });
  const command = (args) => shell(`"${join(folder, 'node_modules', '.bin', name)}" ${args}`);
  const sectionsOf = (flags = '') =>
    JSON.parse(command(`segment sample.txt --format json ${flags}`)).sections;
  const node = (...args) => execFileSync(process.execPath, args, { cwd: folder, encoding: 'utf8' });
  const evaluate = (expression, type = 'commonjs') => {
    const names = '{ analyze, formatOf, InputError, segment }';
    const script = `${type === 'module' ? `import ${names} from '${name}'` : `const ${names} = require('${name}')`};
      import('node:fs').then(async (fs) => {
        const text = fs.readFileSync('sample.txt', 'utf8');
        console.log(JSON.stringify(await (${expression})));
      });`;
    return JSON.parse(node(`--input-type=${type}`, '--eval', script));
  };

  before(() => {
    folder = mkdtempSync(join(tmpdir(), 'topic segmenter '));
    writeFileSync(join(folder, 'package.json'), '{}');
    copyFileSync(join(root, 'media', 'sample.txt'), join(folder, 'sample.txt'));
    shell(`npm pack --pack-destination "${folder}"`, root);
    shell(`npm install --offline --no-audit --no-fund ./${name}-${version}.tgz`);
  });
  after(() => rmSync(folder, { recursive: true, force: true }));

  it('holds only what is needed', () => {
    const files = readdirSync(installed(), { recursive: true }).map((path) => path.replaceAll(sep, '/'));
    // Some versions of npm always pack the manifest's `main`, which is the extension.
    assert.deepEqual(
      files
        .filter((path) => !/^(dist|media|media.models|dist.chunks.*|dist.extension.js)$/.test(path))
        .sort(),
      [
        'LICENSE',
        'README.md',
        'dist/THIRD-PARTY-NOTICES.md',
        'dist/cli.js',
        'dist/index.d.ts',
        'dist/index.js',
        'media/models/boundaries.safetensors',
        'media/models/english.safetensors',
        'package.json',
      ],
    );
  });

  it('has notices for its packages and for every model', () => {
    const notices = readFileSync(installed('dist', 'THIRD-PARTY-NOTICES.md'), 'utf8');
    const models = readdirSync(join(root, 'media', 'models'));
    for (const part of [...models, '### commander', '### wink-nlp', '### uplot', 'OpenStax', 'PostgreSQL'])
      assert.ok(notices.includes(part), part);
    assert.doesNotMatch(notices, /### (esbuild|typescript)|<year>/);
  });

  for (const type of ['module', 'commonjs']) {
    it(`gives the command's sections through the library, as ${type}`, () => {
      const sections = sectionsOf();
      assert.ok(sections.length > 1);
      assert.deepEqual(evaluate('segment(text)', type).sections, sections);
    });
  }

  it('loads the tagger and the readers of foreign embeddings only when they are needed', () => {
    const loaded = `Object.keys(require.cache).join().match(/wink(?=-)|foreign-format|train-embedding/g)`;
    writeFileSync(join(folder, 'own.vec'), 'the 1 0\nand 0 1\nroof 1 1\nslate 2 1\n');
    const loadedBy = (options) => evaluate(`segment(text, ${JSON.stringify(options)}).then(() => ${loaded})`);
    assert.equal(loadedBy({}), null);
    assert.deepEqual(loadedBy({ method: 'wll' }), ['wink']);
    assert.deepEqual(loadedBy({ embedding: 'own.vec' }), ['foreign-format']);
  });

  it('has the stop words of other languages', () => {
    const french =
      'Le toit de la maison est en ardoise, et nous avons mis des tuiles sur celui de la grange.';
    assert.equal(evaluate(`segment('${french}')`).language, 'fr');
  });

  it('cuts an analysis again', () => {
    const cut = `analyze(text, { sectionCount: 2 }).then((it) => [it.segment(), it.segment({ sectionCount: 3 })])`;
    const [two, three] = evaluate(cut);
    assert.deepEqual(two.sections, sectionsOf('--count 2'));
    assert.deepEqual(three.sections, sectionsOf('--count 3'));
  });

  it('names what is wrong with a call', () => {
    const calls = `[[Buffer.from(text)], [text, { format: 'doc' }], [text, { count: 2 }], [text, { granularity: 2 }],
      [text, { sectionCount: NaN }], [text, 'markdown'], [text, { embedding: new URL('file:///a.vec') }]]`;
    const failure = `(call) => segment(...call).catch((error) => error instanceof InputError && error.message)`;
    assert.deepEqual(evaluate(`Promise.all(${calls}.map(${failure}))`), [
      'The text must be a string.',
      'There is no format "doc".',
      'There is no option "count".',
      'granularity must be a number from 0 to 1, not 2.',
      'sectionCount must be a whole number of at least 0, not NaN.',
      'The options must be an object.',
      'The embedding must be a path, as a string.',
    ]);
  });

  it('names what is wrong with a count', () => {
    const failure = `(count) => analyze(text).then((it) => it.segment(count)).catch((error) => error.message)`;
    assert.deepEqual(evaluate(`Promise.all([3, { count: 3 }].map(${failure}))`), [
      'The options must be an object.',
      'There is no option "count".',
    ]);
  });

  it('type-checks in a strict project that has no other types', () => {
    const consumer = `import { formatOf, segment, type Section } from '${name}';
      export const first: Promise<Section> = segment('', { format: formatOf('a.md') }).then((it) => it.sections[0]);
      // @ts-expect-error
      segment('', { method: 'unknown' });`;
    const files = ['consumer.mts', 'consumer.cts'];
    for (const file of files) writeFileSync(join(folder, file), consumer);
    const compilerOptions = { strict: true, module: 'node16', lib: ['es2022'], types: [], noEmit: true };
    writeFileSync(join(folder, 'tsconfig.json'), JSON.stringify({ compilerOptions, files }));
    assert.equal(node(require.resolve('typescript/bin/tsc')), '');
  });
});
