// Moves and renames keep true what only a site or a vault reads.
import { describe, expect, test } from 'vitest';
import { planMoves } from '../../server/edits/move';
import { findingsOf, MemoryHost, openWorkspace } from '../helpers/memory';
import { destinationsOf, type Files } from '../references/workspace';

/** Moves `from` to `to`, and gives the text of `page` and what is broken afterwards. */
function afterMove(files: Files, from: string, to: string, page: string) {
  const host = new MemoryHost(files);
  expect(findingsOf(openWorkspace(host))).toEqual([]);
  host.apply(planMoves([{ from, to }], openWorkspace(host).index));
  const moved = page === from ? to : page;
  expect(Object.values(destinationsOf(moved, Object.fromEntries(host.files)))).toHaveLength(1);
  expect(findingsOf(openWorkspace(host)).map(({ message }) => message)).toEqual([]);
  return host.readText(moved);
}

describe("Hugo's ref", () => {
  const page = 'content/sea/a.md';
  test.each([
    ['b.md#top-part', 'content/sea/b.md', 'content/sea/c.md', 'c.md#top-part'],
    ['b', 'content/sea/b.md', 'content/land/b.md', '/land/b'],
    ['./b.md', 'content/sea/b.md', 'content/land/b.md', '../land/b.md'],
    ['/sea/b', 'content/sea/b.md', 'content/land/c/index.md', '/land/c'],
    ['b.md', page, 'content/land/a.md', '/sea/b.md'],
    ['/sea/b.md', page, 'content/land/a.md', '/sea/b.md'],
    ['far', 'content/land/far.md', 'content/air/far.md', 'far'],
    ['bay', 'content/news', 'content/log', 'bay'],
    ['bay', 'content/land', 'content/coast', 'bay'],
    ['bay', 'content/land/Bay', 'content/land/cove', '/land/cove'],
  ])('%s, when %s becomes %s', (before, from, to, after) => {
    const tag = (path: string) => `[x]({{< relref "${path}" >}})\n`;
    const files = {
      'hugo.toml': '',
      [page]: tag(before),
      'content/sea/b.md': '## Top part',
      'content/land/far.md': '',
      'content/land/Bay/_index.md': '',
      'content/news/_index.md': '',
    };
    expect(afterMove(files, from, to, page)).toBe(tag(after));
  });
});

test.each([
  ['_config.yml', 'a.md', '[x]({% link sea/b.md %}#part)', 'sea/b.md', 'land/c.md', '[x]({% link land/c.md %}#part)'],
  [
    '_config.yml',
    'a.md',
    '{% post_url 2030-01-02-b %}',
    '_posts/2030-01-02-b.md',
    '_posts/2030-01-02-c.md',
    '{% post_url 2030-01-02-c %}',
  ],
  ['_config.yml', 'a.md', '{% include_relative b.md %}', 'b.md', 'x/b.md', '{% include_relative x/b.md %}'],
  [
    'book.toml',
    'src/a.md',
    '```\n{{#include ../b.rs:2:4}}\n```',
    'b.rs',
    'x/b.rs',
    '```\n{{#include ../x/b.rs:2:4}}\n```',
  ],
  ['mkdocs.yml', 'docs/a.md', '--8<-- "parts/b.md:one"', 'parts/b.md', 'x/b.md', '--8<-- "x/b.md:one"'],
  ['.vitepress/config.ts', 'a.md', '<!--@include: ./b.md{2,}-->', 'b.md', 'x/b.md', '<!--@include: ./x/b.md{2,}-->'],
  ['myst.yml', 'a.md', '```{include} b.md\n```', 'b.md', 'x/b.md', '```{include} x/b.md\n```'],
  ['package.json', 'a.mdx', "import B from './b.mdx';", 'b.mdx', 'x/b.mdx', "import B from './x/b.mdx';"],
  ['zola.toml', 'content/x/a.md', '[x](@/b.md)', 'content/b.md', 'content/y/c.md', '[x](@/y/c.md)'],
  ['docfx.json', 'x/a.md', '[x](~/b.md)', 'b.md', 'y/c.md', '[x](~/y/c.md)'],
  ['_sidebar.md', 'x/a.md', '[x](y/b.md)', 'y/b.md', 'z/c.md', '[x](z/c.md)'],
  ['.obsidian/app.json', 'x/a.md', '[x](Old%20b.md#Part)', 'y/Old b.md', 'z/New c.md', '[x](New%20c.md#Part)'],
  ['.obsidian/app.json', 'x/a.md', '---\nup: "[[b]]"\n---\n', 'y/b.md', 'z/c.md', '---\nup: "[[c]]"\n---\n'],
])('with %s, %s keeps %j true', (marker, page, before, from, to, after) => {
  expect(afterMove({ [marker]: '', [page]: before, [from]: '## Part' }, from, to, page)).toBe(after);
});

describe("a snippet's link", () => {
  const book = {
    'book.toml': '',
    'src/sea/a.md': '{{#include ../parts/note.md}}',
    'src/sea/b.md': '',
    'src/parts/note.md': '[x](./b.md)',
  };
  test.each([
    ['src/sea/b.md', 'src/land/b.md', '[x](../land/b.md)'],
    ['src/sea/a.md', 'src/a.md', '[x](./sea/b.md)'],
    ['src/parts/note.md', 'src/note.md', '[x](./b.md)'],
  ])('starts at its host when %s becomes %s', (from, to, after) => {
    expect(afterMove(book, from, to, 'src/parts/note.md')).toBe(after);
  });
});

test('a link to a MyST label stays as it is', () => {
  const files = { 'myst.yml': '', 'a.md': '[x](rules)', 'b.md': '(rules)=\n# Rules' };
  expect(afterMove(files, 'b.md', 'x/c.md', 'a.md')).toBe('[x](rules)');
});

test.each([
  ['{{< ref b.md#top >}}', '{{< ref "b c.md#top" >}}'],
  ['{{< ref b.md >}}#top', '{{< ref "b c.md" >}}#top'],
])('a ref gets quotes for a space: %s', (before, after) => {
  const files = { 'hugo.toml': '', 'content/a.md': `[x](${before})`, 'content/b.md': '## Top' };
  expect(afterMove(files, 'content/b.md', 'content/b c.md', 'content/a.md')).toBe(`[x](${after})`);
});

test('an include without quotes cannot take a space', () => {
  const files = { 'book.toml': '', 'src/a.md': '{{#include b.rs:2:3}}', 'src/b.rs': '' };
  expect(() => afterMove(files, 'src/b.rs', 'src/b c.rs', 'src/a.md')).toThrow('the include there cannot hold " "');
});

test("a post's route keeps its date as folders", () => {
  const files = { '_config.yml': '', 'a.md': '[p](/2030/01/02/hello.html)', '_posts/2030-01-02-hello.md': '' };
  expect(afterMove(files, '_posts/2030-01-02-hello.md', '_posts/2030-01-03-bye.md', 'a.md')).toBe(
    '[p](/2030/01/03/bye.html)',
  );
});

test('a snippet in quotes takes a space, also before its lines', () => {
  const files = { 'mkdocs.yml': '', 'docs/a.md': '--8<-- "docs/b.md:2:4"', 'docs/b.md': '' };
  expect(afterMove(files, 'docs/b.md', 'docs/b c.md', 'docs/a.md')).toBe('--8<-- "docs/b c.md:2:4"');
});

test("a ref by a folder's name follows its page, when another folder has that name too", () => {
  const files = {
    'hugo.toml': '',
    'content/p.md': '[x]({{< ref "boat" >}})',
    'content/a/boat/index.md': '',
    'content/z/sail/boat/index.md': '',
  };
  expect(afterMove(files, 'content/a/boat', 'content/a/far/away/boat', 'content/p.md')).toBe(
    '[x]({{< ref "/a/far/away/boat" >}})',
  );
});
