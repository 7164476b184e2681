// What a move or a renumbering lists, among the places that are no references.
import { expect, test } from 'vitest';
import { project, repository } from './project';

const placesIn = (out: string) => out.match(/^\S+:\d+(?=:\d+: )/gm) ?? [];

const leftBy = (files: Record<string, string>, from: string, to: string) =>
  placesIn(project(files).run('mv', from, to).out);

test("a moved file's own relative paths are listed where nothing rewrote them", () => {
  const page = [
    '---',
    'image: cover.png',
    '---',
    "import Card from '../src/Card';",
    '',
    '<Image src="./cover.png" /> and ![rewritten](./cover.png)',
    '',
    'Neither cover.png in prose, nor "./never-there.png", nor https://example.com/./cover.png.',
  ].join('\n');
  const files = { 'docs/a.mdx': page, 'docs/cover.png': '', 'src/Card.jsx': '' };
  expect(leftBy(files, 'docs/a.mdx', 'docs/en/a.mdx')).toEqual([
    'docs/en/a.mdx:2',
    'docs/en/a.mdx:4',
    'docs/en/a.mdx:6',
  ]);
  expect(leftBy(files, 'docs', 'pages')).toEqual([]);
});

test('a command in a document from the root is not listed', () => {
  const files = { 'a.md': '```sh\n./build.sh "notes.txt"\n```\n`./build.sh`\n', 'build.sh': '', 'notes.txt': '' };
  expect(leftBy(files, 'a.md', 'docs/a.md')).toEqual([]);
});

test('the links of a file that is not checked are listed when it moves', () => {
  const files = { 'speclink.json': '{ "exclude": ["**/x.md"] }', 'g.md': '', 'old/x.md': '[g](../g.md)\n' };
  expect(leftBy(files, 'old', 'attic/old')).toEqual(['attic/old/x.md:1']);
});

test('a tracked file in a nested root is searched too', () => {
  const top = repository({
    'docs/guide.md': '',
    'svc/speclink.json': '{ "root": true }',
    'svc/api.md': '[g](../docs/guide.md)\n',
  });
  expect(placesIn(top.run('mv', 'docs/guide.md', 'docs/manual.md').out)).toEqual(['svc/api.md:1']);
});

test.each([
  'type docs\\guide.md',
  '见docs/guide.md文件',
  '_docs/guide.md_',
  'see guide.md',
  'open docs/guide now',
  '[[guide]]',
])('the old name is found in %j', (text) => {
  expect(leftBy({ 'docs/guide.md': '', 'a.txt': text }, 'docs/guide.md', 'docs/manual.md')).toEqual(['a.txt:1']);
});

test.each(['my_guide.md', 'guide.md_old', 'the guide', 'https://example.com/guide.md', '[[other/guide]]'])(
  'no old name is found in %j',
  (text) => {
    expect(leftBy({ 'docs/guide.md': '', 'a.txt': text }, 'docs/guide.md', 'docs/manual.md')).toEqual([]);
  },
);

test('a backslash parts folders, unless it is an escape', () => {
  const files = { 'docs/guide/a.md': '', 'a.bat': 'cd docs\\guide\necho "the docs\\n"\n' };
  expect([leftBy(files, 'docs/guide', 'docs/m'), leftBy(files, 'docs', 'm')]).toEqual([['a.bat:1'], ['a.bat:1']]);
});

test('a bare folder is listed where a command or a key says that it is one', () => {
  const files = { 'docs/a.md': '', 'ci.yml': 'name: docs\nworking-directory: docs\nrun: cd docs && make\n' };
  expect(leftBy(files, 'docs', 'manual')).toEqual(['ci.yml:2', 'ci.yml:3']);
});

test.each([
  ['mkdocs.yml', 'exclude_docs: |\n  x.md\n  drafts/*', 'docs/drafts/a.md', 'docs/drafts', 'docs/later', 3],
  ['hugo.toml', 'url = "/gear/oars/"', 'content/gear/oars/index.md', 'content/gear/oars', 'content/gear/poles', 1],
  ['hugo.toml', 'url = "/oars/"', 'content/Oars/_index.md', 'content/Oars', 'content/poles', 1],
  ['hugo.toml', 'logo = "/logo.png"\n# logo.png', 'static/logo.png', 'static/logo.png', 'static/img/logo.png', 1],
  ['docusaurus.config.js', "['gear/oars']", 'docs/gear/01-oars.md', 'docs/gear/01-oars.md', 'docs/oars.md', 1],
  ['docusaurus.config.js', "['gear/own']", 'docs/gear/oars.md', 'docs/gear/oars.md', 'docs/oars.md', 1],
  ['docusaurus.config.js', "dirName: 'gear'", 'docs/gear/oars.md', 'docs/gear', 'docs/kit', 1],
  ['book.toml', '"/a.html" = "gear/oars.html"', 'src/gear/oars.md', 'src/gear/oars.md', 'src/oars.md', 1],
])('%s still holds %j', (marker, settings, page, from, to, line) => {
  const files = {
    [marker]: settings,
    [page]: settings.includes('own') ? '---\nid: own\nslug: /x\n---\n' : '',
    'content/a.md': '',
  };
  const inSettings = leftBy(files, from, to).filter((place) => place.startsWith(marker));
  expect(inSettings[0]).toBe(`${marker}:${line}`);
});

test('a site whose settings cannot be told of its new content folder is listed', () => {
  const { out } = project({ 'docusaurus.config.js': '', 'docs/a.md': '' }).run('mv', 'docs', 'manual');
  expect(out).toContain('docusaurus.config.js:1:1: this site may no longer find its pages, which are in manual');
});

test('when a page leaves its site, a route to it stays and is reported, and a path to it is listed', () => {
  const files = { 'mkdocs.yml': '', 'docs/index.md': '[a](gear/oars/)\n[b](gear/oars.md)\n', 'docs/gear/oars.md': '' };
  const top = project(files);
  const { out } = top.run('mv', 'docs/gear/oars.md', 'notes/oars.md');
  expect(top.read('docs/index.md')).toBe('[a](gear/oars/)\n[b](../notes/oars.md)\n');
  expect(out).toMatch(/index\.md:1:5: .*dangling-link.*\n.*index\.md:2:5: .* now leads out of its site/);
  top.run('mv', 'notes/oars.md', 'docs/gear/oars.md');
  expect(top.files()).toEqual(files);
});

test('renumbering lists the bare old number beside the new link, and the old name', () => {
  const index = [
    '| 0002 | [Lids](0002-lids.md) |',
    '',
    '2. [Lids](0002-lids.md), of 2030-02-02, with 2 parts',
    '',
    '[Lids (#2)](0002-lids.md)',
  ].join('\n');
  const top = project({
    'adr/0001-jars.md': '# Jars\n',
    'adr/0002-lids.md': '---\nnumber: 2\nslug: 0002-lids\n---\n# Lids\n',
    'adr/README.md': index,
  });
  const { out } = top.run('rename', 'ADR 2', '12');
  expect(top.read('adr/0012-lids.md')).toContain('number: 12\n');
  expect(placesIn(out)).toEqual(['adr/0012-lids.md:3', 'adr/README.md:1', 'adr/README.md:5']);
});

test('a wikilink that is typed names its note, and not the heading of that name', () => {
  const top = project({ '.foam/x': '', 'roof.md': '# Roof\n' });
  expect(top.run('rename', '[[roof]]', 'top').err).toContain('Move it with "speclink mv"');
});

test('a path is read from its own folder before that of its site', () => {
  const files = {
    'mkdocs.yml': '',
    'docs/en/index.md': '---\nlink: gear/\n---\n',
    'docs/en/gear/a.md': '',
    'docs/gear/a.md': '',
  };
  expect(leftBy(files, 'docs/en/gear', 'docs/en/kit')).toEqual(['docs/en/index.md:2']);
});

test("an image is listed when its page no longer stands for its folder, and the site reads it from the page's URL", () => {
  const files = { 'hugo.toml': '', 'content/boat/index.md': '![](hull.png)\n', 'content/boat/hull.png': '' };
  expect(leftBy(files, 'content/boat/index.md', 'content/boat/page.md')).toEqual(['content/boat/page.md:1']);
  expect(leftBy(files, 'content/boat', 'content/ship')).toEqual([]);
});

test('a translation is listed when its original moves without it', () => {
  const translated = 'i18n/ja/docusaurus-plugin-content-docs/current';
  const files = {
    'docusaurus.config.js': '',
    'docs/a.md': '',
    [`${translated}/a.md`]: '',
    [`${translated}/own.md`]: '',
  };
  expect(leftBy(files, 'docs/a.md', 'docs/core/a.md')).toEqual([`${translated}/a.md:1`]);
});

test('a relative name without its extension is listed when its target moves', () => {
  const page = '{{< card link="../../guide" >}}\n{{< button relref="../guide" >}}\n{{< card link="./guide" >}}\n';
  const files = { 'hugo.toml': '', 'content/sea/guide.md': '', 'content/sea/ex/a.md': page };
  expect(leftBy(files, 'content/sea/guide.md', 'content/sea/manual.md')).toEqual([
    'content/sea/ex/a.md:1',
    'content/sea/ex/a.md:2',
  ]);
});

test('a route stays when the whole content folder moves, and a word like it is no old name', () => {
  const files = {
    'docusaurus.config.js': '',
    'docs/auth/index.md': '',
    'docs/a.md': "[s](/docs/auth) for CI/CD auth\n\n```ts\nget('/auth', '/auth/login');\n```\n",
    'src/home.js': "link('/docs/auth')",
  };
  const top = project(files);
  top.run('mv', 'docs', 'manual');
  expect(top.read('manual/a.md')).toBe(files['docs/a.md']);
  expect(leftBy(files, 'docs/auth', 'docs/login')).toEqual(['src/home.js:1']);
});

test("a heading's old anchor is listed in a site's settings, and after its page's route", () => {
  const top = project({
    'mkdocs.yml': 'nav:\n- 01-gear/index.md#oars\n',
    'docs/01-gear/index.md': '## Oars\n',
    'help.txt': 'https://example.com/gear/#oars\nhttps://example.com/other/#oars\n',
  });
  expect(placesIn(top.run('rename', 'docs/01-gear/index.md#oars', 'Poles').out)).toEqual([
    'help.txt:1',
    'mkdocs.yml:2',
  ]);
});

test('a route is listed though a file outside the site has its path, and a label or a version is no old name', () => {
  const files = {
    'docs/.vitepress/config.js': "link: '/gear/oars'",
    'docs/gear/oars.md': '[`img/a.png`](img/a.png)\n',
    'docs/gear/img/a.png': '',
    'gear/oars.md': '',
    'v/1.2/a.md': '',
    'notes.txt': 'since 1.2',
  };
  expect(leftBy(files, 'docs/gear/oars.md', 'docs/oars.md')).toEqual(['docs/.vitepress/config.js:1']);
  expect(leftBy(files, 'v/1.2', 'v/old')).toEqual([]);
});
