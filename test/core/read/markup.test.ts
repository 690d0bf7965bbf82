import { describe, expect, it } from 'vitest';
import { formats } from '../../../src/core/read/formats';
import { blocksOf, withCuts } from '../../support/markup';

const samples = {
  markdown:
    '---\na: b\n---\n# Rye 🍞\n\nYou need:\n\n- dark *flour*\n\n```\nbake\n```\n\n| Oven | Tin |\n| --- | --: |\n| hot | deep |\n\n## Oats\n\nMix\nwell.\n',
  latex:
    '\\part{Rye 🍞}\n% note\nYou need:\n\\begin{itemize}\n\\item dark \\emph{flour}\n\\end{itemize}\n\n\\chapter{Oats}\n\nMix\nwell.\n',
  rst: 'Rye 🍞\n======\n\nYou need:\n\n- dark *flour*\n\n::\n\n\tbake\n\nOats\n----\n\nMix\nwell.\n',
  asciidoc: '= Rye 🍞\n\nYou need:\n\n* dark _flour_\n\n----\nbake\n----\n\n== Oats\n\nMix\nwell.\n',
  html: '<h1>Rye 🍞</h1>\n<p>You need:</p>\n<ul><li>dark <i>flour</i></ul>\n<h2>Oats</h2>\n<p>Mix\nwell.</p>\n',
};
const savings = {
  'line feeds': (text) => text,
  CRLF: (text) => text.replaceAll('\n', '\r\n'),
  'lone CR': (text) => text.replaceAll('\n', '\r'),
  'a byte order mark': (text) => `\ufeff${text}`,
  'no-break spaces': (text) => text.replaceAll(' ', '\u00a0'),
  tabs: (text) => text.replaceAll(' ', '\t'),
  'trailing spaces': (text) => text.replaceAll('\n', '  \n'),
};

describe.each(Object.keys(samples))('%s', (format) => {
  it.each(Object.keys(savings))('reads the same with %s, at exact offsets', (saving) => {
    const source = savings[saving](samples[format]);
    expect(blocksOf(source, format)).toEqual([
      '1: Rye 🍞',
      'You need:',
      'dark flour',
      '2: Oats',
      'Mix well.',
    ]);
    for (const block of formats[format].read(source)) {
      expect(block.start).toBeLessThanOrEqual(block.spans[0].start);
      for (const { text, start } of block.spans) expect(source.slice(start, start + text.length)).toBe(text);
    }
  });

  it.each([
    ['> ', ''],
    ['- ', ''],
    ['[', ']'],
    ['*a ', ' b*'],
    ['\\emph{', '}'],
    ['\\begin{quote}', '\\end{quote}'],
    ['<ul><li>', '</ul>'],
  ])('reads on after thousands of nested %s', (open, close) => {
    const source = `${open.repeat(5000)}deep${close.repeat(5000)}\n\nKnead it.`;
    expect(blocksOf(source, format).at(-1)).toMatch(/Knead it\.$/);
  });
});

describe('long constructs', () => {
  it('cuts between the items of a long list even after a lead-in', () => {
    const item = '- Knead the dough until it is smooth.\n';
    const marked = `Notes:\n\n${item}${`¦${item}`.repeat(80)}`;
    expect(withCuts(marked, 'markdown')).toBe(marked);
  });

  it('drops every link target of a paragraph with thousands of links', () => {
    expect(blocksOf('[dark rye](/mill "A title") '.repeat(2000), 'markdown')).toEqual([
      'dark rye '.repeat(2000).trim(),
    ]);
  });
});
