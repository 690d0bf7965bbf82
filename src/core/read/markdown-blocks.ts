import type { Tree } from '@lezer/common';
import { parser, Table, type BlockParser } from '@lezer/markdown';

const deepestNesting = 40;
const definition = /^\[(?!\^)[^\]]+\]:\s*(?!\s)(?:(?:<[^>]*>|\S+)(?:\s+["'(].*|\s*))?$/;
/** A target or title on a line of its own. */
const definitionRest = /^\s*(?:<?(?:https?:)?\/\S*|"[^"]*")\s*$/;

/** Each level of nesting rereads its line, so past a depth that nobody writes the rest is a paragraph. */
const tooDeep: BlockParser = {
  name: 'TooDeep',
  before: 'FencedCode',
  parse(context, line) {
    if (context.depth < deepestNesting) return false;
    const { lineStart } = context;
    context.addElement(context.elt('Paragraph', lineStart + line.pos, lineStart + line.text.length));
    context.nextLine();
    return true;
  },
};

/** Without this, a line of a formula that starts with a minus sign would open a list. */
const displayMaths: BlockParser = {
  name: 'DisplayMaths',
  before: 'FencedCode',
  parse(context, line) {
    if (!line.text.startsWith('$$', line.pos) || line.text.includes('$$', line.pos + 2)) return false;
    const from = context.lineStart + line.pos;
    while (context.nextLine() && line.pos < line.text.length && !line.text.includes('$$'));
    context.addElement(context.elt('DisplayMaths', from, context.lineStart + line.text.length));
    context.nextLine();
    return true;
  },
  endLeaf: (_, line) => line.text.trim() === '$$',
};

/** Stands in for the library's rule, which is quadratic in the lines of a paragraph that opens with a bracket. */
const linkDefinition: BlockParser = {
  name: 'LinkDefinition',
  before: 'FencedCode',
  parse(context, line) {
    if (!definition.test(line.text.slice(line.pos))) return false;
    const from = context.lineStart + line.pos;
    while (context.nextLine() && definitionRest.test(line.text));
    context.addElement(context.elt('LinkDefinition', from, context.prevLineEnd()));
    return true;
  },
};

const blockParser = parser.configure([
  Table,
  {
    remove: ['LinkReference'],
    defineNodes: ['DisplayMaths', 'LinkDefinition'],
    parseBlock: [tooDeep, displayMaths, linkDefinition],
    parseInline: [{ name: 'Unparsed', before: 'Escape', parse: (context) => context.end }],
  },
]);

/** Parses the block structure only: the text of paragraphs and headings is left whole. */
export function parseBlocks(plain: string): Tree {
  // The library sees no table if a space follows its row of dashes, as one does in place of a carriage return.
  return blockParser.parse(plain.replace(/([-:][ \t]*)\|([ \t]+)$/gm, '$1$2|'));
}
