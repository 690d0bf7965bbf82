import { createHash, randomUUID } from 'node:crypto';
import { join } from 'node:path';
import * as vscode from 'vscode';
import type { Anchor } from '../../core/corrections/anchors';
import type { Edit } from '../edits';
import { CorrectionsFile } from './file';
import { isAbandoned, orphansIn } from './orphans';

interface Page {
  readonly file: CorrectionsFile;
  anchors: readonly Anchor[];
}

/** The corrections of each open document, in step with its text and with their file. */
export class Ledger {
  private readonly pages = new WeakMap<vscode.TextDocument, Page>();

  constructor(
    private readonly folder: string,
    private readonly onProblem: (error: unknown) => void,
  ) {}

  anchorsOf(document: vscode.TextDocument): readonly Anchor[] {
    return this.pages.get(document)?.anchors ?? [];
  }

  /** Takes up what is stored. A document is still segmented if that cannot be read. */
  async load(document: vscode.TextDocument): Promise<void> {
    await this.read(document).catch(this.onProblem);
  }

  /** Throws if the stored corrections cannot be read. The change is stored once its anchors are placed. */
  async change(
    document: vscode.TextDocument,
    change: (anchors: readonly Anchor[]) => Anchor[],
  ): Promise<void> {
    const page = await this.read(document);
    page.anchors = change(page.anchors);
  }

  /** Gives a document without corrections those of one that is gone, if `recognize` picks a set of them. */
  async inherit(
    document: vscode.TextDocument,
    recognize: (sets: (readonly Anchor[])[]) => Promise<number>,
  ): Promise<boolean> {
    if (this.anchorsOf(document).length > 0) return false;
    const untitled = vscode.workspace.textDocuments.filter((open) => open.isUntitled && !isAbandoned(open));
    const inUse = untitled.map((open) => this.pageOf(open).file.path);
    const orphans = await orphansIn(this.folder, document.uri, inUse);
    const index = orphans.length > 0 ? await recognize(orphans.map(({ anchors }) => anchors)) : -1;
    if (index < 0) return false;
    const { file, anchors } = orphans[index];
    if (!(await this.save(document, anchors))) return false;
    this.pageOf(document).anchors = anchors;
    await file.write({ document: '', anchors: [] }).catch(this.onProblem);
    return true;
  }

  /** Replaces anchors by the same ones, placed. They are dropped if the text or the corrections have changed. */
  settle(document: vscode.TextDocument, sent: readonly Anchor[], placed: readonly Anchor[]): void {
    const page = this.pageOf(document);
    if (page.anchors !== sent) return;
    page.anchors = placed;
    // Unsaved edits may yet be discarded, so the stored quotes wait for them, unless a correction is new.
    if (!document.isDirty || document.isUntitled || sent.some(({ quote }) => !quote))
      void this.save(document);
  }

  /** Gives false if the file could not be written, or is no longer this window's to write. */
  async save(document: vscode.TextDocument, anchors = this.anchorsOf(document)): Promise<boolean> {
    if (anchors.some(({ quote }) => !quote)) return false;
    const { file } = this.pageOf(document);
    return file.write({ document: document.uri.toString(), anchors }).catch((error) => {
      this.onProblem(error);
      return false;
    });
  }

  follow(document: vscode.TextDocument, edit: Edit, isUndoOrRedo: boolean): void {
    const page = this.pages.get(document);
    if (!page) return;
    page.anchors = page.anchors.map((anchor) => {
      const { offset, state } = anchor;
      // Text that Undo puts back at a boundary could belong on either side of it.
      const isUnsure = state === 'exact' && (isUndoOrRedo ? edit.touches(offset) : edit.deletes(offset));
      return { ...anchor, offset: edit.move(offset), state: isUnsure ? 'unsure' : state };
    });
  }

  private async read(document: vscode.TextDocument): Promise<Page> {
    const page = this.pageOf(document);
    const stored = await page.file.readChanges();
    if (stored) page.anchors = stored.anchors;
    return page;
  }

  private pageOf(document: vscode.TextDocument): Page {
    let page = this.pages.get(document);
    if (!page) {
      // The names of untitled documents are used again and again, so theirs are found by their text.
      const name = document.isUntitled
        ? randomUUID()
        : createHash('sha256').update(document.uri.toString()).digest('hex');
      page = { file: new CorrectionsFile(join(this.folder, `${name}.json`)), anchors: [] };
      this.pages.set(document, page);
    }
    return page;
  }
}
