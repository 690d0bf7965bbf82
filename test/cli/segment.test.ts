import { describe, expect, it } from 'vitest';
import { jsonLines, workspace } from '../support/cli';
import { threeTopics, topicStarts } from '../support/texts';

describe('topic-segmenter segment', () => {
  it('prints a line of JSON for each file, and goes on after one that fails', () => {
    const { run } = workspace({ 'a.txt': threeTopics, 'b.md': '# Only a title\n' });
    const { stdout, stderr, status } = run(['segment', 'a.txt', 'missing.txt', 'b.md', '--format', 'json']);
    const [a, b] = jsonLines(stdout);
    expect(a).toMatchObject({ file: 'a.txt', method: 'hybrid-wll' });
    expect(a.sections.map((section) => section.start)).toEqual(topicStarts(threeTopics));
    expect(b.sections).toMatchObject([{ start: 0, end: 15, line: 1, title: 'Only a title' }]);
    expect(stderr).toContain('missing.txt');
    expect(status).toBe(1);
  });

  it("adds each gap's scores on request", () => {
    const { stdout } = workspace({ 'a.txt': threeTopics }).run([
      'segment',
      'a.txt',
      '--format',
      'json',
      '--scores',
    ]);
    const { scores } = JSON.parse(stdout);
    expect(scores).toHaveLength(20);
    expect(scores[6].offset).toBe(topicStarts(threeTopics)[1]);
    expect(scores[6].wll).toBeLessThan(scores[3].wll);
    expect(scores[6].hybrid).toBeLessThan(scores[3].hybrid);
  });

  it('says why there are fewer sections than expected, beside an output that has no room for it', () => {
    const { run } = workspace({ 'a.txt': threeTopics, 'empty.txt': '' });
    const { stdout, stderr, status } = run(['segment', 'a.txt', '--count', '500']);
    expect(status).toBe(0);
    expect(stderr).toContain(
      `a.txt: The text can only be cut into ${stdout.trim().split('\n').length} sections.`,
    );
    expect(run(['segment', 'empty.txt']).stderr).toContain('empty.txt: There is no prose');
    expect(run(['segment', 'empty.txt', '--format', 'json']).stderr).toBe('');
    expect(run(['segment', 'a.txt', '--count', '1']).stderr).toBe('');
  });

  it.each([
    [['--granularity', '2'], 'granularity must be a number from 0 to 1'],
    [['--count', 'many'], '--count must be a whole number'],
    [['--scores'], '--scores needs --format json'],
    [['--method', 'magic'], 'hybrid-wll'],
    [['--embedding', 'lost.safetensors'], 'lost.safetensors'],
  ])('refuses %j', (flags, message) => {
    const { stdout, stderr, status } = workspace({ 'a.txt': threeTopics }).run([
      'segment',
      'a.txt',
      ...flags,
    ]);
    expect({ stdout, status }).toEqual({ stdout: '', status: 1 });
    expect(stderr).toContain(message);
  });

  it('explains its flags', () => {
    expect(workspace().run(['segment', '--help']).stdout).toMatch(/--count[^]*--language/);
  });
});
