import assert from 'node:assert/strict';
import { mock } from 'node:test';
import { Worker } from 'node:worker_threads';
import * as vscode from 'vscode';
import { captions } from '../../support/texts';
import { eventually } from '../harness/eventually';
import { configure, open, run, sample, sampleTopics, watchMessages, workspaceFile } from './editor';

const headingsIn = (document) => document.getText().match(/^#+ .*/gm) ?? [];

describe('using the result', () => {
  describe('Insert Headings', () => {
    it('adds only headings, keeps the line endings, and is one step to undo', async () => {
      const source = sample.replaceAll('\n', '\r\n');
      const file = workspaceFile('windows.md');
      await vscode.workspace.fs.writeFile(file, Buffer.from(source));
      const { document } = await vscode.window.showTextDocument(file);
      await run('insertHeadings');
      assert.equal(headingsIn(document).length, sampleTopics.length);
      assert.equal(document.getText().replace(/^#+ .*\r\n\r\n/gm, ''), source);
      await vscode.commands.executeCommand('undo');
      await eventually(async () => assert.equal(document.getText(), source));
      await run('insertHeadings');
      assert.equal(headingsIn(document).length, sampleTopics.length);
    });

    for (const language of ['markdown', 'plaintext', 'html']) {
      it(`adds nothing to ${language} the second time`, async () => {
        await configure('granularity', 0.7);
        const { document } = await open(language === 'html' ? `<p>${sample}</p>` : sample, language);
        const { version } = document;
        await run('insertHeadings');
        await run('insertHeadings');
        assert.equal(document.version, version + 1);
      });
    }

    it('adds the sections that were found since, if the user agrees', async () => {
      const { document } = await open(sample, 'markdown');
      await run('insertHeadings');
      await run('clear');
      await configure('sectionCount', 8);
      mock.method(vscode.window, 'showInformationMessage', async (_, button) => button);
      await run('insertHeadings');
      await eventually(async () => assert.equal(headingsIn(document).length, 8));
    });

    it('adds them to their own text, though another is in front when the user agrees', async () => {
      const { document } = await open(sample, 'markdown');
      await run('insertHeadings');
      await run('clear');
      await configure('sectionCount', 8);
      let other;
      mock.method(vscode.window, 'showInformationMessage', async (_, button) => {
        other = await open('Another text.');
        return button;
      });
      await run('insertHeadings');
      await eventually(async () => assert.equal(headingsIn(document).length, 8));
      assert.equal(other.document.getText(), 'Another text.');
    });

    it('leaves a file alone that was closed and rewritten before the user agreed', async () => {
      const errors = watchMessages('showErrorMessage');
      const file = workspaceFile('rewritten.md');
      await vscode.workspace.fs.writeFile(file, Buffer.from(sample));
      await vscode.commands.executeCommand('vscode.open', file);
      const { document } = vscode.window.activeTextEditor!;
      await run('insertHeadings');
      await document.save();
      await run('clear');
      await configure('sectionCount', 8);
      const rewritten = `A new opening. ${sample}`;
      mock.method(vscode.window, 'showInformationMessage', async (_, button) => {
        await vscode.commands.executeCommand('workbench.action.closeActiveEditor');
        await eventually(async () => assert.ok(document.isClosed));
        await vscode.workspace.fs.writeFile(file, Buffer.from(rewritten));
        return button;
      });
      await run('insertHeadings');
      await eventually(async () => assert.equal(errors().length, 1));
      assert.equal((await vscode.workspace.openTextDocument(file)).getText(), rewritten);
      assert.match(errors()[0], /was closed/);
    });

    it('says so when the text is read-only', async () => {
      const errors = watchMessages('showErrorMessage');
      const file = workspaceFile('locked.md');
      await vscode.workspace.fs.writeFile(file, Buffer.from(sample));
      const { document } = await vscode.window.showTextDocument(file);
      await vscode.commands.executeCommand('workbench.action.files.setActiveEditorReadonlyInSession');
      await run('insertHeadings');
      assert.equal(document.getText(), sample);
      assert.match(errors()[0], /cannot be edited/);
    });

    it('refuses when the text changes meanwhile', async () => {
      const errors = watchMessages('showErrorMessage');
      const editor = await open(sample, 'markdown');
      // The worker is asked only once the edit is in, however fast it is.
      const { postMessage } = Worker.prototype;
      mock.method(Worker.prototype, 'postMessage', async function (request) {
        if (request.name === 'headings')
          await editor.edit((edit) => edit.insert(new vscode.Position(0, 0), 'New words. '));
        postMessage.call(this, request);
      });
      await run('insertHeadings');
      assert.deepEqual(headingsIn(editor.document), []);
      assert.match(errors()[0], /text changed/);
    });

    it('opens a transcript of captions, and leaves them alone', async () => {
      await configure('sectionCount', 3);
      const { document } = await open(captions, 'srt');
      await run('insertHeadings');
      const transcript = vscode.window.activeTextEditor!.document;
      assert.equal(transcript.languageId, 'markdown');
      assert.match(transcript.getText(), /\n## .+ \(07:00\)\n\nJupiter is .* Sun\. Astronomers/);
      assert.equal(document.getText(), captions);
    });
  });

  describe('Export Chapters', () => {
    it('asks for a format and a place, and copies the chapters', async () => {
      await configure('sectionCount', 3);
      await open(captions, 'srt');
      mock.method(vscode.window, 'showQuickPick', async (items) => items[0]);
      let copied = '';
      const clipboard = { writeText: async (text) => void (copied = text) };
      mock.getter(vscode.env, 'clipboard', () => clipboard);
      await run('exportChapters');
      assert.match(copied, /^00:00 .+\n07:00 .+\n14:00 .+\n$/);
    });

    it('saves chapters of a minimum length', async () => {
      await configure('sectionCount', 3);
      await configure('minimumChapterLength', 415);
      await open(captions, 'srt');
      const to = workspaceFile('talk.chapters.vtt');
      await run('exportChapters', { format: 'vtt', to });
      const saved = String(await vscode.workspace.fs.readFile(to));
      assert.deepEqual(saved.match(/.* --> .*/g), [
        '00:00:00.000 --> 00:07:00.000',
        '00:07:00.000 --> 00:20:50.000',
      ]);
      await vscode.commands.executeCommand('workbench.action.closeEditorsInOtherGroups');
      await vscode.workspace.fs.delete(to);
    });

    it('says that a text has no times, and never writes over the text itself', async () => {
      const errors = watchMessages('showErrorMessage');
      const { document } = await vscode.window.showTextDocument(workspaceFile('sample.txt'));
      await run('exportChapters', { format: 'youtube', to: 'clipboard' });
      await run('exportChapters', { format: 'text', to: document.uri });
      assert.match(errors().join('\n'), /has no times.*\n.*Choose another file/);
      assert.equal(String(await vscode.workspace.fs.readFile(document.uri)), sample);
    });
  });

  describe('the API', () => {
    const activate = () => vscode.extensions.getExtension('topic-segmenter.topic-segmenter')!.activate();

    it('gives the sections of a document, and tells of new ones', async () => {
      const api = await activate();
      const { document } = await open(sample);
      const changed = [];
      const listening = api.onDidChangeSections((which) => changed.push(which));
      const sections = await api.getSections(document);
      listening.dispose();
      assert.deepEqual(
        sections.map(({ range }) => range.start.line),
        sampleTopics,
      );
      assert.equal(sections.map(({ range }) => document.getText(range)).join(''), sample);
      assert.deepEqual(changed, [document]);
    });

    it('rejects with the cause', async () => {
      await configure('granularity', 7);
      const { document } = await open(sample);
      await assert.rejects((await activate()).getSections(document), /granularity must be/);
    });

    it('gives a language model the lines of each section', async () => {
      await vscode.window.showTextDocument(workspaceFile('sample.txt'));
      const options = { input: { file: 'sample.txt' }, toolInvocationToken: undefined };
      const { content } = await vscode.lm.invokeTool('topicSegmenter_getSections', options);
      const { sections } = JSON.parse(content[0].value);
      assert.deepEqual(
        sections.map(({ startLine }) => startLine - 1),
        sampleTopics,
      );
      assert.deepEqual(
        sections.map(({ endLine }) => endLine),
        [...sampleTopics.slice(1), 29],
      );
    });
  });
});
