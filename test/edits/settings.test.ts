// A move takes the paths in settings along.
import { expect, test } from 'vitest';
import { moved } from './changes';

const pages = { 'docs/.keep': '', 'docs/a.md': '', 'docs/gear/oars.md': '', 'docs/gear/index.md': '' };

test.each([
  ['mkdocs.yml', 'nav:\n- A: %s # ours\n- B: ["%s"]', 'a.md', 'docs/a.md', 'docs/x/b.md', 'x/b.md'],
  ['mkdocs.yml', '\ufeffnav:\r\n- %s\r\n', 'gear/oars.md', 'docs/gear', 'docs/@gear', '"@gear/oars.md"'],
  ['mkdocs.yml', 'nav:\n- %s', 'a.md', 'docs/a.md', 'docs/a #1.md', '"a #1.md"'],
  ['mkdocs.yml', 'docs_dir: %s\nnav: [a.md]', './docs/', 'docs', 'site/pages', './site/pages/'],
  ['docs/_toc.yml', 'chapters:\n- file: %s', 'gear/oars', 'docs/gear/oars.md', 'docs/2024.md', '"2024"'],
  ['docs/.pages', 'nav:\n- ...\n- %s', 'gear', 'docs/gear', 'docs/kit', 'kit'],
  ['docs.json', '{ "navigation": { "pages": ["%s"] } }', 'docs/a', 'docs/a.md', 'guide/b.md', 'guide/b'],
  ['book.toml', '[book]\ntitle = "docs"\nsrc = "%s"', 'docs', 'docs', 'a"b', 'a\\"b'],
  ['speclink.json', '{ "exclude": ["%s/*.md", "**/gear"], "specDirs": ["%s"] }', 'docs/gear', 'docs', 'x', 'x/gear'],
  ['speclink.json', '{ "overrides": [{ "files": ["/%s"], "rules": {} }] }', 'docs/a.md', 'docs/a.md', 'b.md', 'b.md'],
])('%s: %j', (file, form, before, from, to, after) => {
  const files = { ...pages, [file]: form.replaceAll('%s', before) };
  const there = moved(files, from, to);
  expect(there[file]).toBe(form.replaceAll('%s', after));
  expect(moved(there, to, from)).toEqual(files);
});

test('the paths in settings that move stay true', () => {
  const files = { ...pages, 'mkdocs.yml': 'docs_dir: docs\nnav: [a.md]' };
  expect(moved(files, 'mkdocs.yml', 'site/mkdocs.yml')['site/mkdocs.yml']).toBe('docs_dir: ../docs\nnav: [a.md]');
});

test('a page that leaves the content stays in the nav, where it is reported', () => {
  expect(moved({ ...pages, 'mkdocs.yml': 'nav: [a.md]' }, 'docs/a.md', 'a.md')['mkdocs.yml']).toBe('nav: [a.md]');
});

test.each([
  ['nav: [a.md]\n', 'manual', 'nav: [a.md]\ndocs_dir: manual\n'],
  ['nav:\r\n- a.md', '@docs', 'nav:\r\n- a.md\r\ndocs_dir: "@docs"'],
  ['docs_dir: !ENV [DOCS, docs]\n', 'manual', 'docs_dir: !ENV [DOCS, manual]\n'],
  ['docs_dir: !ENV DOCS\n', 'manual', 'docs_dir: !ENV DOCS\n'],
  ['extra:\n  docs_dir: x\n', 'manual', 'extra:\n  docs_dir: x\ndocs_dir: manual\n'],
  ['{ nav: [a.md] }\n', 'manual', '{ nav: [a.md] }\n'],
])('settings that leave the content folder unsaid are told of its move: %j', (before, to, after) => {
  expect(moved({ ...pages, 'mkdocs.yml': before }, 'docs', to)['mkdocs.yml']).toBe(after);
});

test.each([
  ['hugo.toml', 'content', '[params]\nx = 1\n', 'contentDir = "pages"\n[params]\nx = 1\n'],
  ['hugo.yaml', 'content', 'title: A\n', 'title: A\ncontentDir: pages\n'],
  ['book.toml', 'src', '[book]\r\ntitle = "A"\r\n', '[book]\r\nsrc = "pages"\r\ntitle = "A"\r\n'],
  ['book.toml', 'src', '[build]\n', 'book.src = "pages"\n[build]\n'],
])('%s is told that %s has moved: %j', (file, folder, before, after) => {
  expect(moved({ [file]: before, [`${folder}/a.md`]: '' }, folder, 'pages')[file]).toBe(after);
});
