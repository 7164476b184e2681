import { expect, test } from 'vitest';
import { project, refusal, repository } from './project';

const files = {
  'speclink.json': '{}',
  'README.md': '[a](./docs/a.md#a "Title") and [b](/docs/b.md)\n',
  'docs/a.md': '# A\n\n[home](../README.md) [b](b.md)\n',
  'docs/b.md': '# B\n',
  'old/keep.txt': '',
};

test('a file: the references to it and in it follow, in their own style', () => {
  const top = project(files);
  expect(top.run('mv', 'docs/a.md', 'new/deep/c.md')).toEqual({
    status: 0,
    out: 'Moved docs/a.md to new/deep/c.md, and rewrote 3 references in 2 files.\n',
    err: '',
  });
  expect(top.files()).toEqual({
    ...files,
    'README.md': '[a](./new/deep/c.md#a "Title") and [b](/docs/b.md)\n',
    'docs/a.md': undefined,
    'new/deep/c.md': '# A\n\n[home](../../README.md) [b](../../docs/b.md)\n',
  });
});

test.each([
  ['docs/a.md', 'old', 'old/a.md'],
  ['docs/a.md', 'new/', 'new/a.md'],
  ['docs/a.md', 'docs/A.md', 'docs/A.md'],
  ['docs', 'new/guide', 'new/guide/a.md'],
  ['docs/', 'guide/', 'guide/a.md'],
  ['docs', 'old/', 'old/docs/a.md'],
])('mv %s %s gives %s, and leaves no finding or draft', (from, to, moved) => {
  const top = project(files);
  expect(top.run('mv', from, to).status).toBe(0);
  expect(top.read(moved)).toMatch(/^# A/);
  expect(Object.keys(top.files())).toHaveLength(5);
  expect(top.findings()).toEqual([]);
});

test('paths are from the current folder, and references from above it follow', () => {
  const top = project(files);
  expect(top.in('docs').run('mv', 'b.md', 'c.md').out).toMatch(/^Moved b\.md to c\.md/);
  expect(top.read('README.md')).toContain('(/docs/c.md)');
});

test('--dry-run shows the diff and changes nothing', () => {
  const top = project(files);
  const { out } = top.run('mv', '--dry-run', 'docs/b.md', 'docs/c.md');
  expect(out).toContain('-[home](../README.md) [b](b.md)\n+[home](../README.md) [b](c.md)\n');
  expect(out).toMatch(/\nWould move docs\/b\.md to docs\/c\.md, and rewrite 2 references in 2 files\.\n$/);
  expect(top.files()).toEqual(files);
});

test.each([
  ['docs/a.md', 'docs/b.md', 'docs/b.md already exists.'],
  ['docs', 'old', 'old already exists.'],
  ['docs', 'docs/inner', 'docs cannot be moved into itself.'],
  ['docs/a.md', 'README.md/a.md', 'README.md is a file, not a folder.'],
  ['docs/a.md', '../a.md', '../a.md is outside the root.'],
  ['docs/a.md', 'up/a.md', '../a.md is outside the root.'],
  ['docs/a.md', '.git/a.md', 'Nothing is moved into or out of .git.'],
  ['docs/a.md', 'dangling.md', 'Cannot move docs/a.md: dangling.md already exists. Nothing was changed.'],
  ['docs/a.md', 'x'.repeat(300), 'Cannot move docs/a.md: name too long. Nothing was changed.'],
  ['gone.md', 'a.md', 'gone.md does not exist.'],
  ['up/', 'down', 'up/ is a symlink, which a move could break. Move what it leads to.'],
])('mv %s %s is refused', (from, to, message) => {
  const outer = project();
  const top = outer.in('root').write(files).link('up', '..').link('dangling.md', 'nowhere');
  expect(top.run('mv', from, to)).toEqual(refusal(message));
  expect(top.files()).toEqual(files);
});

/** What a move lists as left, after its first line. A dry run must list the same. */
function leftBy(top, from, to) {
  const listIn = ({ out }) => out.match(/^\S+:\d+:\d+: .*|^\S+: .*/gm) ?? [];
  const foreseen = listIn(top.run('mv', '--dry-run', from, to));
  expect(listIn(top.run('mv', from, to))).toEqual(foreseen);
  return foreseen;
}

test('it names the symlinks that it breaks, and no others', () => {
  const top = project(files).link('b.md', 'docs/b.md').link('docs/home.md', '../README.md').link('docs/c.md', 'b.md');
  expect(top.run('mv', 'docs', 'guide').err).toBe('speclink: the move breaks the symlink b.md; make it again.\n');
});

test('it lists each new finding, though as many old ones go', () => {
  const top = project({
    'adr/adr-120-a.md': '# ADR 120: Seats\n',
    'adr/adr-120-b.md': '# ADR 120: Holds\n\n[a](adr-120-a.md#gone) [b](gone.md)\n',
  });
  expect(leftBy(top, 'adr/adr-120-b.md', 'adr/old/adr-121-b.md')).toEqual([
    expect.stringMatching(/^adr\/old\/adr-121-b\.md:1:3: warning: .* \[mismatched-id\]$/),
  ]);
});

test('it lists each place that still holds the old path, and no path that only looks like it', () => {
  const top = project({
    ...files,
    Makefile: 'pdf:\n\tpandoc docs/b.md $(TOP)/docs/b.md docs/b.md.bak mydocs/b.md other/docs/b.md\n',
    'docs/build.sh': 'cat b.md\n',
    'old/notes.md': 'See docs/b.md.\n\n```sh\ncat ../docs/b.md b.md\n```\n',
    'other/docs/b.md': '',
    'logo.png': '\0docs/b.md',
  });
  expect(leftBy(top, 'docs/b.md', 'docs/c.md').map((line) => line.split(': ')[0])).toEqual([
    'Makefile:2:9',
    'Makefile:2:26',
    'docs/build.sh:1:5',
    'old/notes.md:1:5',
    'old/notes.md:4:5',
  ]);
});

test("it lists the old routes in a site's code and URLs, and no word that only looks like one", () => {
  const site = {
    'web/docusaurus.config.js': '',
    'web/sidebars.js': "['intro', 'gear/oars',\n'gear/sails'] // intro\n",
    'web/docs/intro.md': '',
    'web/docs/gear/oars.md': '',
    'help.go': '"https://example.com/gear/oars#grip", "intro", "kit/gear/oars"\n',
  };
  const placesLeftBy = (from: string, to: string) =>
    leftBy(project(site), `web/docs/${from}`, `web/docs/${to}`).map((line) => line.split(': ')[0]);
  expect(placesLeftBy('gear', 'kit/gear')).toEqual(['help.go:1:22', 'web/sidebars.js:1:12', 'web/sidebars.js:2:2']);
  expect(placesLeftBy('intro.md', 'start.md')).toEqual(['web/sidebars.js:1:3']);
});

test('a folder that has a plain word for its name is listed only where it is a path', () => {
  const top = project({ ...files, 'ci.yml': '# Builds the docs.\npaths: [docs/**, "docs", site/docs/a.md]\n' });
  expect(leftBy(top, 'docs', 'site/docs').map((line) => line.split(': ')[0])).toEqual(['ci.yml:2:9', 'ci.yml:2:19']);
});

test('it lists the mentions that a collision makes ambiguous', () => {
  const top = project({
    'a/adr/0001-x.md': '# X\n',
    'b/adr/0002-y.md': '# Y\n',
    'c.md': '[x](a/adr/0001-x.md) ADR 1\n',
  });
  expect(leftBy(top, 'b/adr/0002-y.md', 'b/adr/0001-y.md')).toContain(
    'c.md:1:22: "ADR 1" meant a/adr/0001-x.md, and may now mean a/adr/0001-x.md or b/adr/0001-y.md',
  );
});

test('it names a document whose references it cannot read', () => {
  const top = project({ ...files, 'binary.md': '\0' });
  expect(top.run('mv', 'docs/b.md', 'b.md').err).toMatch(/^speclink: any references in binary\.md stay as they are/);
});

test('a dry run prints a patch that makes the whole move, whatever marks and names the files have', () => {
  const odd = {
    'a.md': '\ufeff[b](docs/b%20c.md)\r\nend',
    'docs/b c.md': '\ufeff[a](../a.md)\n',
    'docs/é "x".md': '[a](../a.md)\n',
    'docs/logo.png': new Uint8Array([0, 1, 2]),
    Makefile: 'cat docs/logo.png\n',
  };
  const [patched, real] = [repository(odd), repository(odd)];
  const { out } = patched.in('docs').run('mv', '--dry-run', '../docs', '../site/pages');
  expect(out).toContain('It would leave 1 old name.');
  patched.write({ '.git/move.patch': out }).git('apply', '.git/move.patch');
  real.run('mv', 'docs', 'site/pages');
  const treeOf = (top) => top.commit().git('rev-parse', 'HEAD^{tree}');
  expect(treeOf(patched)).toBe(treeOf(real));
});

test('a move that fails leaves no new folder', () => {
  const top = project(files);
  for (const to of [`new/deep/${'x'.repeat(300)}`, `new/${'x'.repeat(300)}/a.md`]) {
    expect(top.run('mv', 'docs/a.md', to).status).toBe(2);
    expect(top.shell('ls').out).toBe('README.md\ndocs\nold\nspeclink.json\n');
  }
});

test('the settings follow a move, and what is left is judged by the new ones', () => {
  const top = project({ 'speclink.json': '{ "exclude": ["old/**"] }', 'old/a.md': '[x](gone.md)\n' });
  expect(top.run('mv', 'old', 'attic').out).toBe('Moved old to attic, and rewrote 1 reference in 1 file.\n');
  expect(top.read('speclink.json')).toBe('{ "exclude": ["attic/**"] }');
});

test('an old path is listed in each file that git tracks, and in no log that it ignores', () => {
  const top = repository({ 'docs/a.md': '', 'out/kept.txt': 'docs/a.md\n' });
  top.commit({ '.gitignore': 'out/\n*.log\n', 'run.log': 'docs/a.md\n' });
  expect(top.run('mv', 'docs/a.md', 'b.md').out.match(/^\S+(?=:1:1)/gm)).toEqual(['out/kept.txt']);
});

test('the old route of a README below a moved folder is listed', () => {
  const top = project({
    'docusaurus.config.js': '',
    'sidebars.js': "['guide/setup']\n",
    'docs/guide/setup/README.md': '',
  });
  expect(top.run('mv', 'docs/guide', 'docs/manual').out).toMatch(/sidebars\.js:1:3: still holds guide\/setup/);
});

const nested = {
  'a.md': '[b](inner/b.md)\n',
  Makefile: 'cat inner/b.md\n',
  'inner/speclink.json': '{ "root": true }',
  'inner/b.md': '[c](c.md) [a](../a.md)\n',
  'inner/c.md': '[b](b.md)\n',
};

test('a move in a nested root is followed in the root around it', () => {
  const top = repository(nested);
  const { out } = top.in('inner').run('mv', 'b.md', 'd.md');
  expect([top.read('a.md'), top.read('inner/c.md')]).toEqual(['[b](inner/d.md)\n', '[b](d.md)\n']);
  expect(out).toMatch(/rewrote 2 references in 2 files[\s\S]*\.\.\/Makefile:1:5: still holds[\s\S]*left 1 old name\./);
});

test('a move out of a nested root is followed in it', () => {
  const top = repository(nested);
  top.run('mv', '--root', '.', 'inner/b.md', 'x/b.md');
  expect(['a.md', 'x/b.md', 'inner/c.md'].map(top.read)).toEqual([
    '[b](x/b.md)\n',
    '[c](../inner/c.md) [a](../a.md)\n',
    '[b](../x/b.md)\n',
  ]);
});
