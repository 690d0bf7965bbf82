import { basename } from 'node:path';
import * as vscode from 'vscode';
import { messageOf } from '../../core/errors';
import { withoutLinks } from '../plain-text';
import type { Store } from '../store';
import type { Ledger } from './ledger';

export function showProblem(error: unknown): void {
  void vscode.window.showWarningMessage(withoutLinks(messageOf(error)));
}

/** Tells the user, when a document is first segmented, of corrections whose text is gone. */
export function registerLostCorrections(store: Store, ledger: Ledger): vscode.Disposable {
  const checked = new WeakSet<vscode.TextDocument>();

  async function check(document: vscode.TextDocument): Promise<void> {
    if (!store.has(document)) checked.delete(document);
    if (!store.get(document) || checked.has(document)) return;
    checked.add(document);
    const anchors = ledger.anchorsOf(document);
    const lost = anchors.filter(({ state }) => state === 'lost').length;
    if (lost === 0) return;
    const message = `The text of ${lost} of the ${anchors.length} corrections to ${basename(document.fileName)} is gone. They are kept in case it comes back.`;
    if (!(await vscode.window.showWarningMessage(withoutLinks(message), 'Discard Them'))) return;
    await ledger.change(document, (all) => all.filter(({ state }) => state !== 'lost'));
    await ledger.save(document);
  }

  return store.onDidChange((document) => void check(document).catch(showProblem));
}
