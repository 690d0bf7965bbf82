import type { SyntaxNode } from '@lezer/common';
import type { Block } from './block';
import { parseBlocks } from './markdown-blocks';
import { writeMarkdownInline } from './markdown-inline';
import { withPlainSpaces } from './markup-lines';
import { MarkupWriter, type Group } from './markup-writer';

/** It must open with a key, or it is the prose between two rules. */
const frontMatter =
  /^\s*(---|\+\+\+)[ \t]*\n(?=(?:[ \t]*(?:#.*)?\n){0,20}[ \t]*(?:[\w"'.-]+(?: \w+)? ?[:=]|\[))[^]*?\n(?:\1|\.\.\.)[ \t]*(?=\n|$)/;
const mdxStatement = /^(?:import (?:[{*'"]|\w+(?:,| from) ['"{])|export (?:const|default|function) )/;
const anchor = /^<(?:a|span) [^<>]*>\s*(?:<\/(?:a|span)>\s*)?$/;
const htmlContainer = /<(\/?)(?:details|aside|div|figure|blockquote|table)\b/gi;

const groupNames = new Set(['BulletList', 'OrderedList', 'ListItem', 'Blockquote']);
const passedOver = new Set(['Document', 'ListMark', 'QuoteMark', 'CommentBlock']);

function headingText(node: SyntaxNode): [from: number, to: number] {
  const marks = node.getChildren('HeaderMark');
  const opening = node.name.startsWith('ATX') ? marks.shift() : undefined;
  return [opening?.to ?? node.from, marks.at(0)?.from ?? node.to];
}

export function readMarkdown(source: string): Block[] {
  const plain = withPlainSpaces(source).replace(frontMatter, (matter) => ' '.repeat(matter.length));
  const writer = new MarkupWriter(source);
  const groups: Group[] = [];
  const htmlGroups: Group[] = [];

  const readLeaf = (node: SyntaxNode, level: number): void => {
    const [from, to] = level ? headingText(node) : [node.from, node.to];
    writer.mark(node.from);
    writeMarkdownInline(writer, plain, from, to);
    // A heading in a quotation or list heads only that.
    if (writer.isInBlock) writer.endBlock(level && groups.length === 0 ? { level } : undefined);
    else writer.skipBlock();
  };
  // A blank line ends an HTML block, so an element can have Markdown between its tags.
  const readHtml = (html: string, from: number): void => {
    if (!html.startsWith('<details')) writer.skipBlock();
    for (const [, isClosing] of html.matchAll(htmlContainer)) {
      const group = isClosing ? htmlGroups.pop() : undefined;
      if (group) writer.closeGroup(group);
      else if (!isClosing) htmlGroups.push(writer.openGroup(from));
    }
    if (htmlGroups.length > 0) writer.mark(from);
  };

  parseBlocks(plain).iterate({
    enter({ name, from, to, node }) {
      if (groupNames.has(name)) groups.push(writer.openGroup(from, name.endsWith('List')));
      if (groupNames.has(name) || passedOver.has(name)) return true;
      const text = plain.slice(from, to);
      if (anchor.test(text)) writer.mark(from);
      else if (name.includes('Heading')) readLeaf(node, Number(name.at(-1)));
      else if (name === 'Paragraph' && !mdxStatement.test(text)) readLeaf(node, 0);
      else if (name === 'HTMLBlock') readHtml(text, from);
      else writer.skipBlock();
      return false;
    },
    leave({ name }) {
      const group = groupNames.has(name) && groups.pop();
      if (group) writer.closeGroup(group);
    },
  });
  return writer.finish();
}
