import type * as vscode from 'vscode';
import type { Section } from '../../core/segmentation';
import type { SectionList } from '../../worker/section-list';
import { editorsOf } from '../current-editor';
import type { Store } from '../store';

/** The start of a section, as it is drawn. */
export interface Mark {
  readonly section: Section;
  readonly position: vscode.Position;
  /** Whether it is inside a line, where there is no room for a rule and a title above it. */
  readonly isInline: boolean;
}

/** The most marks that are drawn for one editor. With more, they follow its scrolling. */
export const mostMarks = 200;

/** The indexes of at most `count` sections, with `middle` as near to their middle as can be. */
export function indexesAround(sections: SectionList, middle: number, count: number): number[] {
  const first = Math.max(0, Math.min(middle - count / 2, sections.length - count));
  return Array.from({ length: Math.min(count, sections.length) }, (_, i) => first + i);
}

/** The keywords that the title does not already show. */
export function extraKeywords({ title, keywords }: Section): string {
  return keywords.filter((keyword) => !title.toLowerCase().includes(keyword.toLowerCase())).join(', ');
}

function markOf(document: vscode.TextDocument, section: Section): Mark {
  const position = document.positionAt(section.start);
  const isInline = position.character > document.lineAt(position).firstNonWhitespaceCharacterIndex;
  return { section, position, isInline };
}

/** The marks in and around the parts of a document that are on screen. */
export function marksOf(store: Store, document: vscode.TextDocument): Mark[] {
  const sections = store.shown(document);
  if (!sections || sections.length < 2) return [];
  const tops = editorsOf(document).map(
    ({ visibleRanges, selection }) => (visibleRanges.at(0) ?? selection).start,
  );
  const middles = tops.length > 0 ? tops.map((top) => sections.indexAt(document.offsetAt(top))) : [0];
  const indexes = new Set(middles.flatMap((middle) => indexesAround(sections, middle, mostMarks)));
  return (
    Array.from(indexes, (index) => sections.get(index))
      // An edit may have deleted a section since the last result.
      .filter(({ start, end }) => start < end)
      .map((section) => markOf(document, section))
  );
}
