import * as vscode from 'vscode';

let lastActive: vscode.TextEditor | undefined;

/**
 * The editor of the text that the user is working on. VS Code has no active one while a preview, a
 * walkthrough or the settings have the focus, so the last one serves for as long as it stays in view.
 */
export function currentEditor(): vscode.TextEditor | undefined {
  const { activeTextEditor, visibleTextEditors, tabGroups } = vscode.window;
  if (activeTextEditor) return activeTextEditor;
  const editor = visibleTextEditors.find((visible) => visible === lastActive);
  // A text that is too large for extensions has no editor either, and must not be taken for the one beside it.
  const front = tabGroups.activeTabGroup.activeTab?.input;
  const isOtherText =
    front instanceof vscode.TabInputText && front.uri.toString() !== editor?.document.uri.toString();
  return isOtherText ? undefined : editor;
}

export function editorsOf(document: vscode.TextDocument): vscode.TextEditor[] {
  return vscode.window.visibleTextEditors.filter((editor) => editor.document === document);
}

/** Fires whenever `currentEditor` may have changed. */
export function onDidChangeCurrentEditor(listener: () => unknown): vscode.Disposable {
  return vscode.Disposable.from(
    vscode.window.onDidChangeActiveTextEditor(listener),
    vscode.window.onDidChangeVisibleTextEditors(listener),
    vscode.window.tabGroups.onDidChangeTabGroups(listener),
    vscode.window.tabGroups.onDidChangeTabs(listener),
  );
}

export function registerCurrentEditor(): vscode.Disposable {
  lastActive = vscode.window.activeTextEditor;
  return vscode.window.onDidChangeActiveTextEditor((editor) => (lastActive = editor ?? lastActive));
}
