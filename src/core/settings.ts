import { InputError } from './errors';
import { languageNames, undetermined } from './language/language-names';
import { publishedSettings } from './published-settings';

export interface Described<Value> {
  readonly default: Value;
  readonly description: string;
}

export type Setting =
  | (Described<number> & {
      readonly type: 'number' | 'integer';
      readonly minimum: number;
      readonly maximum?: number;
    })
  | (Described<boolean> & { readonly type: 'boolean' })
  /** `choices` maps each value to its description. */
  | (Described<string> & { readonly type: 'string'; readonly choices: Readonly<Record<string, string>> });

/** Every setting of the core. The manifest's settings and the command line's flags are made from this. */
export const settings = {
  method: {
    type: 'string',
    default: 'hybrid-wll',
    description: 'How to find the topics.',
    choices: {
      'hybrid-wll': 'The most accurate: both published methods, weighed by a fitted model.',
      'hybrid-wll-unsupervised': 'The same two signals with nothing fitted.',
      hybrid: 'Hybrid document indexing (Matveeva and Levow, 2007).',
      glsa: 'Word vectors alone (Matveeva and Levow, 2007).',
      tfidf: 'Matching terms alone (Matveeva and Levow, 2007).',
      wll: 'Weighted lexical links (Sitbon and Bellot, 2007).',
      wlc: 'Weighted lexical chains (Sitbon and Bellot, 2007).',
      lc: 'Unweighted lexical chains (Sitbon and Bellot, 2007).',
      lcseg: 'LCseg, the baseline of both papers (Galley and others, 2003).',
    },
  },
  granularity: {
    type: 'number',
    default: 0.5,
    minimum: 0,
    maximum: 1,
    description: 'From a few broad parts (0) to many fine ones (1). At 0.5 the method chooses.',
  },
  sectionCount: {
    type: 'integer',
    default: 0,
    minimum: 0,
    description: 'How many sections to make, whatever the granularity. 0 lets the method choose.',
  },
  language: {
    type: 'string',
    default: 'auto',
    description: 'The language that the text is written in.',
    choices: { auto: 'Detect it.', ...languageNames, [undetermined]: 'Any other language' },
  },
  ignoreHeadings: {
    type: 'boolean',
    default: false,
    description: 'Segment by topic alone, to see where the headings and the topics disagree.',
  },
  ...publishedSettings,
} as const satisfies Record<string, Setting>;

export type SettingName = keyof typeof settings;

type ValueOf<S> = S extends { choices: infer Choices }
  ? keyof Choices
  : S extends { type: 'boolean' }
    ? boolean
    : number;

export type Settings = { readonly [Name in SettingName]: ValueOf<(typeof settings)[Name]> };
export type MethodName = Settings['method'];

/** What a setting accepts, in words, if `value` is not among it. */
function unmetRule(setting: Setting, value: unknown): string | undefined {
  if (setting.type === 'boolean') return typeof value === 'boolean' ? undefined : 'true or false';
  if (setting.type === 'string') {
    const choices = Object.keys(setting.choices);
    return choices.includes(value as string) ? undefined : `one of ${choices.join(', ')}`;
  }
  const { type, minimum, maximum } = setting;
  const isNumber = type === 'integer' ? Number.isInteger(value) : Number.isFinite(value);
  if (isNumber && (value as number) >= minimum && (value as number) <= (maximum ?? Infinity))
    return undefined;
  const range = maximum === undefined ? `of at least ${minimum}` : `from ${minimum} to ${maximum}`;
  return `a ${type === 'integer' ? 'whole ' : ''}number ${range}`;
}

/** Checks the given values against a table of settings, and fills in the defaults. */
export function resolveValues<Values>(
  table: Record<keyof Values & string, Setting>,
  given: { readonly [Name in keyof Values]?: unknown },
): Values {
  const entries = Object.entries<Setting>(table).map(([name, setting]) => {
    const value = given[name as keyof Values] ?? setting.default;
    const rule = unmetRule(setting, value);
    // JSON would call NaN null.
    const shown = typeof value === 'number' ? value : JSON.stringify(value);
    if (rule) throw new InputError(`${name} must be ${rule}, not ${shown}.`);
    return [name, value];
  });
  return Object.fromEntries(entries) as Values;
}

export function resolveSettings(given: { readonly [Name in SettingName]?: unknown } = {}): Settings {
  return resolveValues<Settings>(settings, given);
}
