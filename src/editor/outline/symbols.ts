import * as vscode from 'vscode';
import { editorsOf } from '../current-editor';
import { withoutIcons } from '../plain-text';
import { proseLanguages } from '../settings';
import type { Store } from '../store';
import { debounced } from '../throttle';
import { rangeOf, topicsAround, type Topic } from './topics';

interface Manifest {
  readonly main?: string;
  readonly activationEvents?: readonly string[];
  readonly contributes?: { readonly languages?: readonly { readonly id: string }[] };
}

/** Topics would split a markup language's own outline and cross its folds, so any extension for it comes first. */
function lacksOutline(language: string): boolean {
  if (['plaintext', 'srt', 'vtt', 'sbv'].includes(language)) return true;
  if (language === 'markdown' || !proseLanguages.includes(language)) return false;
  return !vscode.extensions.all.some(({ packageJSON }) => {
    const { main, activationEvents, contributes } = packageJSON as Manifest;
    const declares = contributes?.languages?.some(({ id }) => id === language);
    return main && (declares || activationEvents?.includes(`onLanguage:${language}`));
  });
}

function symbolOf(document: vscode.TextDocument, topic: Topic): vscode.DocumentSymbol {
  const range = rangeOf(document, topic);
  const name = withoutIcons(topic.section.title) || 'Untitled';
  const symbol = new vscode.DocumentSymbol(
    name,
    '',
    vscode.SymbolKind.String,
    range,
    range.with({ end: range.start }),
  );
  symbol.children = topic.children.map((child) => symbolOf(document, child));
  return symbol;
}

function foldOf(document: vscode.TextDocument, topic: Topic): vscode.FoldingRange {
  const { start, end } = rangeOf(document, topic);
  const line = document.lineAt(end);
  // A line stays in view if the next topic starts inside it, or if it is the blank one that carries the rule.
  const isShared = end.character < line.text.length - 1 || line.isEmptyOrWhitespace;
  return new vscode.FoldingRange(start.line, isShared ? end.line - 1 : end.line);
}

/** Gives the Outline, breadcrumbs, sticky scroll and folding their topics, where the language has nothing. */
export function registerSymbols(store: Store): vscode.Disposable {
  let providers: vscode.Disposable | undefined;

  /** An empty list would turn folding by indentation off. */
  function topicsOf(document: vscode.TextDocument): Topic[] | undefined {
    const sections = store.shown(document);
    if (!sections || sections.length < 2) return undefined;
    const cursor = editorsOf(document).at(0)?.selection.active;
    return topicsAround(store, document, cursor ? sections.indexAt(document.offsetAt(cursor)) : 0);
  }

  // Registering again is the only way to tell the editor that symbols have changed.
  function register(): void {
    providers?.dispose();
    const languages = [...new Set(store.documents.map(({ languageId }) => languageId))].filter(lacksOutline);
    providers = vscode.Disposable.from(
      ...languages.flatMap((language) => [
        vscode.languages.registerDocumentSymbolProvider(language, {
          provideDocumentSymbols: (document) =>
            topicsOf(document)?.flatMap((topic) => (topic.parent ? [] : symbolOf(document, topic))),
        }),
        vscode.languages.registerFoldingRangeProvider(language, {
          provideFoldingRanges: (document) =>
            topicsOf(document)
              ?.map((topic) => foldOf(document, topic))
              .filter(({ start, end }) => end > start),
        }),
      ]),
    );
  }

  const update = debounced(register);
  return vscode.Disposable.from(
    update,
    store.onDidChange((document) => store.isBehind(document) || update.request()),
    new vscode.Disposable(() => void providers?.dispose()),
  );
}
