import { join } from 'node:path';
import { type Command, Option, type OptionValues } from 'commander';
import type { Models } from '../core/method';
import { resolveValues, settings, type Setting, type Settings } from '../core/settings';
import { modelsIn } from '../node/models';
import { reportNote } from './report';

/** `hybrid.blockSize` is `--hybrid-block-size`. */
function flagOf(name: string): string {
  return name === 'sectionCount' ? '--count' : `--${name.replace(/\.|(?=[A-Z])/g, '-').toLowerCase()}`;
}

function optionOf(name: string, setting: Setting): Option {
  const flag = flagOf(name);
  if (setting.type === 'boolean') return new Option(flag, setting.description);
  const option = new Option(
    `${flag} <${setting.type === 'string' ? 'name' : 'number'}>`,
    setting.description,
  );
  if (setting.type === 'string') return option.choices(Object.keys(setting.choices)).default(setting.default);
  return option
    .argParser((value) => (/\d/.test(value) && !isNaN(+value) ? +value : value))
    .default(setting.default);
}

/** Gives a command one flag for each setting of a table. */
export function addFlags(command: Command, table: Record<string, Setting>): Command {
  for (const [name, setting] of Object.entries(table)) command.addOption(optionOf(name, setting));
  return command;
}

/** The values of those flags, by the settings' names. A bad one is refused under the name of its flag. */
export function flagValues<Values>(
  flags: OptionValues,
  table: Record<keyof Values & string, Setting>,
): Values {
  const entries = Object.entries<Setting>(table).map(([name, setting]) => {
    const flag = flagOf(name);
    const given: unknown = flags[optionOf(name, setting).attributeName()];
    return [name, resolveValues<Record<string, unknown>>({ [flag]: setting }, { [flag]: given })[flag]];
  });
  return Object.fromEntries(entries) as Values;
}

export function addEmbeddingFlag(command: Command): Command {
  return command.option('--embedding <file>', 'Word vectors to use in place of the bundled ones.');
}

export function addSettingFlags(command: Command): Command {
  return addFlags(addEmbeddingFlag(command), settings);
}

export function settingsFrom(flags: OptionValues): Settings {
  return flagValues<Settings>(flags, settings);
}

export function modelsFrom(flags: OptionValues): Models {
  return modelsIn(
    join(__dirname, '..', 'media', 'models'),
    flags.embedding as string | undefined,
    reportNote,
  );
}
