import { basename } from 'node:path';
import { isDeepStrictEqual } from 'node:util';
import type * as vscode from 'vscode';
import type { ToPanel } from '../../panel/messages';
import type { Gaps } from '../../worker/protocol';
import { countSettingOf } from '../configuration';
import { counted } from '../plain-text';
import type { Result } from '../segmenter';
import type { Store } from '../store';

/** Says why there is nothing to plot. */
export function noticeFor(store: Store, document: vscode.TextDocument | undefined): ToPanel {
  if (!document) return { type: 'notice', text: 'Open a text to see its topics.', canSegment: false };
  const name = basename(document.fileName);
  const error = store.errorOf(document);
  if (store.has(document) && !error)
    return { type: 'notice', text: `Segmenting ${name}…`, canSegment: false };
  return { type: 'notice', text: error ?? `${name} is not segmented.`, canSegment: true };
}

/** A published method decides by its one signal, which need not be plotted twice. */
function withoutRepeats(gaps: Gaps): Gaps {
  const { cohesion, hybrid, wll } = gaps.curves;
  return cohesion === hybrid || cohesion === wll ? { ...gaps, curves: { cohesion } } : gaps;
}

/** Describes a result to a page that has `knownGaps` already. */
export function contentOf(
  store: Store,
  document: vscode.TextDocument,
  { version, sections, gaps, method, note }: Result,
  knownGaps?: Gaps,
): ToPanel {
  const summary = [basename(document.fileName), counted(sections.length, 'section'), note]
    .filter(Boolean)
    .join(' · ');
  if (gaps.offsets.length < 2) return { type: 'notice', text: summary, canSegment: false };
  const count = store.countOf(document);
  const isOwnCount = !isDeepStrictEqual(count, countSettingOf(document));
  return {
    type: 'result',
    subject: { uri: document.uri.toString(), count: isOwnCount ? count : undefined },
    version,
    summary,
    method,
    granularity: count.granularity,
    sections: sections.packed,
    gaps: gaps === knownGaps ? undefined : withoutRepeats(gaps),
  };
}
