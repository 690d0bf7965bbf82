import { setImmediate } from 'node:timers/promises';
import * as vscode from 'vscode';
import type { Extent } from '../core/read/excerpt';
import type { Count } from '../core/segment';
import type { Explanation } from '../core/titles/explain';
import type { Ask, WorkerClient } from '../worker/client';
import type { Gaps, PackedResult, SegmentJob } from '../worker/protocol';
import { SectionList } from '../worker/section-list';
import { configurationOf } from './configuration';
import type { Ledger } from './corrections/ledger';

export interface Result extends Omit<PackedResult, 'sections'> {
  /** The version of the document that the offsets refer to. */
  readonly version: number;
  readonly sections: SectionList;
  /** The same object for as long as only the count or the corrections change. */
  readonly gaps: Gaps;
}

export interface Order {
  /** Whether a kept analysis, and the corrections as last read, may serve. */
  readonly reuse: boolean;
  /** Takes the place of the settings' count. */
  readonly count?: Count;
  readonly extent?: Extent;
  readonly previous?: Result;
}

/** About a millisecond of copying. */
const pieceLength = 1 << 17;

export async function sendText(ask: Ask, document: vscode.TextDocument): Promise<void> {
  const end = document.lineAt(document.lineCount - 1).range.end;
  let from = new vscode.Position(0, 0);
  for (let index = 0; index === 0 || from.isBefore(end); index++) {
    // Node takes a port's messages in one go, so quick answers alone would let nothing else run.
    if (index > 0) await setImmediate();
    const to = document.positionAt((index + 1) * pieceLength);
    await ask('receive', { index, text: document.getText(new vscode.Range(from, to)) });
    from = to;
  }
}

/** Segments the editor's documents in the worker. */
export class Segmenter {
  constructor(
    private readonly worker: WorkerClient,
    private readonly ledger: Ledger,
  ) {}

  /** The caller must abort if the document changes. */
  async segment(
    document: vscode.TextDocument,
    { reuse, count, extent, previous }: Order,
    signal: AbortSignal,
  ): Promise<Result> {
    const { settings, embeddingPath } = configurationOf(document);
    const { uri, version, fileName, languageId } = document;
    const { ledger } = this;
    const text = { uri: uri.toString(), version, fileName, languageId, extent };
    const method = { settings: { ...settings, ...count }, embeddingPath };

    async function segmentWith(ask: Ask, mayReuse: boolean): Promise<PackedResult> {
      const job: SegmentJob = { ...text, ...method, anchors: ledger.anchorsOf(document) };
      let answer = mayReuse ? await ask('reuse', { job, knownAnalysisId: previous?.analysisId }) : undefined;
      if (!answer) {
        await sendText(ask, document);
        answer = await ask('analyze', job);
      }
      ledger.settle(document, job.anchors, answer.anchors);
      return answer;
    }

    const result = await this.worker.run(async (ask) => {
      if (reuse) return segmentWith(ask, true);
      await ledger.load(document);
      const answer = await segmentWith(ask, false);
      const hasInherited = await ledger.inherit(document, (sets) =>
        ask('recognize', { uri: text.uri, sets }),
      );
      return hasInherited ? segmentWith(ask, true) : answer;
    }, signal);
    const gaps = (result.gaps ?? previous?.gaps) as Gaps;
    return { ...result, version, gaps, sections: new SectionList(result.sections) };
  }

  /** The terms that end and begin at the start of a section, other than the first. */
  explain({ analysisId, sections }: Result, index: number): Promise<Explanation | undefined> {
    const range = {
      previousStart: sections.startOf(index - 1),
      start: sections.startOf(index),
      end: sections.endOf(index),
    };
    return this.worker.run((ask) => ask('explain', { analysisId, range }));
  }

  forget(document: vscode.TextDocument): void {
    // A worker that has stopped has forgotten already.
    this.worker
      .run(async (ask) => (this.worker.isRunning ? ask('forget', document.uri.toString()) : undefined))
      .catch(() => undefined);
  }
}
