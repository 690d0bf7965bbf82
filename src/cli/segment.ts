import { Command, Option, type OptionValues } from 'commander';
import { InputError } from '../core/errors';
import { type ChapterFormat, chapterFormats, writeChapters } from '../core/export/chapters';
import { escapeMarkdown } from '../core/export/escape';
import { type ExportSettings, exportSettings } from '../core/export/settings';
import { type Analysis, analyze } from '../core/segment';
import { addInputs, inputsOf, readInput } from './input';
import { addFlags, addSettingFlags, flagValues, modelsFrom, settingsFrom } from './options';
import { reportFailure, reportNote } from './report';

function scoresOf({ text, curves }: Analysis): object[] {
  const gaps = text.units.map(({ start }, gap) => ({
    offset: start,
    cohesion: curves.cohesion[gap],
    hybrid: curves.hybrid?.[gap],
    wll: curves.wll?.[gap],
  }));
  return gaps.slice(1);
}

/** What goes around one file's output, when there are several. */
function labelled(output: string, file: string, format: ChapterFormat): string {
  if (format === 'json') return output;
  return format === 'markdown' ? `## ${escapeMarkdown(file)}\n\n${output}\n` : `${file}:\n${output}\n`;
}

async function segmentFiles(files: string[], flags: OptionValues): Promise<void> {
  const settings = settingsFrom(flags);
  const exporting = flagValues<ExportSettings>(flags, exportSettings);
  const models = modelsFrom(flags);
  const chapterFormat = flags.format as ChapterFormat;
  if (chapterFormat === 'vtt' && files.length > 1)
    throw new InputError('A WebVTT file holds the chapters of one recording. Name one file.');
  if (flags.scores && chapterFormat !== 'json') throw new InputError('--scores needs --format json.');
  for (const file of inputsOf(files)) {
    try {
      const { source, format } = await readInput(file, flags);
      const analysis = await analyze(source, format, settings, models);
      const scores = flags.scores ? scoresOf(analysis) : undefined;
      const report = { file, ...analysis.segment(settings), scores };
      const output = writeChapters(report, chapterFormat, exporting);
      // Unlike a write to the stream, this does not throw when a reader such as `head` has had enough.
      console.log((files.length > 1 ? labelled(output, file, chapterFormat) : output).slice(0, -1));
      const isAsAsked = report.sections.length === settings.sectionCount;
      if (report.note && !isAsAsked && chapterFormat !== 'json') reportNote(report.note, file);
    } catch (error) {
      reportFailure(error, file);
    }
  }
}

export function segmentCommand(): Command {
  const command = new Command('segment')
    .description('Print the sections of each file.')
    .addOption(new Option('--format <name>', 'What to print.').choices(chapterFormats).default('text'))
    .option('--scores', "Add each gap's offset and scores to the JSON.");
  return addSettingFlags(addInputs(addFlags(command, exportSettings))).action(segmentFiles);
}
