import * as vscode from 'vscode';
import { registerCommand } from './commands';
import { editorsOf } from './current-editor';
import { namespace } from './settings';

/**
 * Opens an untitled copy of the sample and segments it. The walkthrough names a command to run next, so that
 * it acts on the sample and not on a text of the user's.
 */
export function registerSample(extensionUri: vscode.Uri): vscode.Disposable {
  let sample: vscode.TextDocument | undefined;

  async function open(): Promise<vscode.TextDocument> {
    const bytes = await vscode.workspace.fs.readFile(vscode.Uri.joinPath(extensionUri, 'media/sample.txt'));
    const content = new TextDecoder().decode(bytes);
    const document = await vscode.workspace.openTextDocument({ content, language: 'plaintext' });
    await vscode.window.showTextDocument(document, vscode.ViewColumn.Beside);
    if (vscode.workspace.getConfiguration('editor', document).get('wordWrap') === 'off')
      await vscode.commands.executeCommand('editor.action.toggleWordWrap');
    return document;
  }

  return registerCommand('openSample', async (nextCommand: string = 'segment') => {
    if (!sample || sample.isClosed) sample = await open();
    const editor = editorsOf(sample).at(0);
    await vscode.window.showTextDocument(sample, editor?.viewColumn ?? vscode.ViewColumn.Beside);
    await vscode.commands.executeCommand(`${namespace}.${nextCommand}`);
    // Ticks the step. The walkthrough does not hear of a command that an extension runs on itself.
    await vscode.commands.executeCommand('setContext', `${namespace}.tried.${nextCommand}`, true);
  });
}
