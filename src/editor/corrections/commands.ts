import * as vscode from 'vscode';
import type { Anchor } from '../../core/corrections/anchors';
import { moveCursor, registerEditorCommand } from '../commands';
import type { Store } from '../store';
import { nextTextOffset, registerSectionCommand, type Target } from '../target';
import {
  type Change,
  addBoundary,
  moveBoundary,
  nearestBoundary,
  removeBoundary,
  renameSection,
  shiftBoundary,
} from './changes';
import type { Ledger } from './ledger';
import { showProblem } from './messages';

/** From the end of a sentence, the next one is meant. */
function sentenceAtCursor({ editor }: Target): number {
  return nextTextOffset(editor.document, editor.selection.active);
}

/** The commands that correct a result. */
export function registerCorrections(store: Store, ledger: Ledger): vscode.Disposable {
  async function apply(document: vscode.TextDocument, change: Change, moreSections = 0): Promise<void> {
    await ledger.change(document, change);
    // A fixed count would make up for the change somewhere else.
    const count = store.countOf(document);
    if (count.sectionCount > 0 && moreSections !== 0) {
      const sectionCount = (store.get(document)?.sections.length ?? count.sectionCount) + moreSections;
      store.setCount(document, { ...count, sectionCount });
    } else store.reselect(document);
    if (store.has(document)) await store.ensure(document);
    await ledger.save(document);
  }

  /** `changeFor` gives the change, or else the reason why there is none. */
  function register(
    name: string,
    moreSections: number,
    changeFor: (target: Target) => Change | string,
  ): vscode.Disposable {
    return registerSectionCommand(store, name, async (target) => {
      const change = changeFor(target);
      if (typeof change === 'string') void vscode.window.showInformationMessage(change);
      else await apply(target.editor.document, change, moreSections);
    });
  }

  function registerShift(name: string, step: number): vscode.Disposable {
    return registerSectionCommand(store, name, async ({ editor, result, index }) => {
      const change = shiftBoundary(result, index, step);
      if (typeof change === 'string') return void vscode.window.showInformationMessage(change);
      await apply(editor.document, change);
      // The cursor goes along, so that the command can be repeated.
      const sections = store.get(editor.document)?.sections;
      if (sections && index < sections.length)
        moveCursor(editor, sections.startOf(index), vscode.TextEditorRevealType.Default);
    });
  }

  async function rename({ editor: { document }, result, index }: Target, given: unknown): Promise<void> {
    const { title: value } = result.sections.get(index);
    const prompt = 'Leave it empty to have the title chosen from the text.';
    const title =
      typeof given === 'string'
        ? given
        : await vscode.window.showInputBox({ title: 'Rename Section', value, prompt });
    if (title === undefined) return;
    if (document.version !== result.version)
      throw new Error('The text has changed. Rename the section again.');
    await apply(document, renameSection(result, index, title.replace(/\s+/g, ' ').trim()));
  }

  async function reset(document: vscode.TextDocument): Promise<void> {
    let earlier: readonly Anchor[] = [];
    await apply(document, (anchors) => {
      earlier = anchors;
      return [];
    });
    if (earlier.length === 0) return;
    const restore: Change = (anchors) => [
      ...earlier.map((anchor): Anchor => ({ ...anchor, state: 'unsure' })),
      ...anchors,
    ];
    void vscode.window
      .showInformationMessage('The corrections were reset.', 'Undo')
      .then((undo) => undo && apply(document, restore).catch(showProblem));
  }

  return vscode.Disposable.from(
    register('addBoundary', 1, (target) => addBoundary(target.result, sentenceAtCursor(target))),
    register('removeBoundary', -1, ({ result, index }) => removeBoundary(result, index)),
    register('moveBoundary', 0, (target) => {
      const offset = sentenceAtCursor(target);
      return moveBoundary(target.result, nearestBoundary(target.result, offset), offset);
    }),
    registerShift('moveBoundaryUp', -1),
    registerShift('moveBoundaryDown', 1),
    registerSectionCommand(store, 'renameSection', rename),
    registerEditorCommand('resetCorrections', ({ document }) => reset(document)),
  );
}
