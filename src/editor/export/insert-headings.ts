import * as vscode from 'vscode';
import type { WorkerClient } from '../../worker/client';
import type { HeadingEdits } from '../../worker/export';
import { registerEditorCommand, showFailure } from '../commands';
import { editorsOf } from '../current-editor';
import { counted } from '../plain-text';
import { sendText } from '../segmenter';
import type { Store } from '../store';
import { FinishedTexts } from './finished-texts';

const staleMessage = 'The text changed while its headings were being prepared, so none were inserted.';

const enclosedNote = (count: number): string =>
  `No heading fits inside a list or quotation, so ${counted(count, 'section')} got none.`;

/** The command that writes the sections' titles into the text or, for captions, into a new transcript. */
export function registerInsertHeadings(
  store: Store,
  worker: WorkerClient,
  memento: vscode.Memento,
): vscode.Disposable {
  const finished = new FinishedTexts(memento);

  async function apply(document: vscode.TextDocument, version: number, plan: HeadingEdits): Promise<void> {
    // Opened again, the file is another document, and may hold another text.
    if (document.isClosed) throw new Error('The text was closed, so no headings were inserted.');
    // A workspace edit would change a text that the user has made read-only.
    const editor = editorsOf(document).at(0) ?? (await vscode.window.showTextDocument(document));
    if (document.version !== version) throw new Error(staleMessage);
    const isApplied = await editor.edit((builder) => {
      for (const { start, end, text } of plan.edits)
        builder.replace(new vscode.Range(document.positionAt(start), document.positionAt(end)), text);
    });
    // A read-only editor reports success.
    if (!isApplied || document.version === version) throw new Error('This document cannot be edited now.');
    await finished.add(plan.after);
    if (plan.enclosed > 0) void vscode.window.showInformationMessage(enclosedNote(plan.enclosed));
  }

  async function offerMore(
    document: vscode.TextDocument,
    version: number,
    plan: HeadingEdits,
  ): Promise<void> {
    const more = counted(plan.edits.length, 'more section');
    const message = `This text has had its headings inserted. Segmenting it again found ${more}.`;
    if (await vscode.window.showInformationMessage(message, 'Insert More'))
      await apply(document, version, plan);
  }

  async function insert(document: vscode.TextDocument): Promise<void> {
    const { fileName, languageId, version } = document;
    const result = await store.ensure(document);
    if (document.version !== version) throw new Error(staleMessage);
    if (!result) return;
    const { method, language, sections } = result;
    const plan = await worker.run(async (ask) => {
      await sendText(ask, document);
      if (document.version !== version) throw new Error(staleMessage);
      return ask('headings', { fileName, languageId, method, language, sections: sections.packed });
    });

    if ('transcript' in plan) {
      const content = plan.transcript;
      await vscode.window.showTextDocument(
        await vscode.workspace.openTextDocument({ language: 'markdown', content }),
      );
    } else if (plan.edits.length === 0) {
      const reason = sections.length > 1 ? 'Every section has a heading.' : 'There is only one section.';
      void vscode.window.showInformationMessage(
        plan.enclosed > 0 ? enclosedNote(plan.enclosed) : `There are no headings to insert. ${reason}`,
      );
    } else if (finished.has(plan.before)) offerMore(document, version, plan).catch(showFailure);
    else await apply(document, version, plan);
  }

  return registerEditorCommand('insertHeadings', ({ document }) => insert(document));
}
