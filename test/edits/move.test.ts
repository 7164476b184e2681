import { expect, test } from 'vitest';
import { planMoves } from '../../server/edits/move';
import { changed, moved } from './changes';

test.each([
  ['[a](a.md)', '[a](sub/new%20é.md)'],
  ['[a](./a.md#a "Title")', '[a](./sub/new%20é.md#a "Title")'],
  ['[a](/docs/a.md?plain=1#L1)', '[a](/docs/sub/new%20é.md?plain=1#L1)'],
  ['[a](<a.md>)', '[a](<sub/new é.md>)'],
  ['[a](a.md#gone)', '[a](sub/new%20é.md#gone)'],
  ["<img src='a.md'>", "<img src='sub/new%20é.md'>"],
  ['[a]: a.md', '[a]: sub/new%20é.md'],
  ['`./a.md:3`', '`./sub/new é.md:3`'],
  ['---\nsources: [docs/a.md, a.md note]\n---', '---\nsources: [docs/sub/new%20é.md, sub/new%20é.md note]\n---'],
  ['\ufeff[a](a.md)\r\n\r\n[b](a.md)', '\ufeff[a](sub/new%20é.md)\r\n\r\n[b](sub/new%20é.md)'],
])('%j keeps its style', (before, after) => {
  expect(moved({ 'docs/a.md': '# A', 'docs/b.md': before }, 'docs/a.md', 'docs/sub/new é.md')['docs/b.md']).toBe(after);
});

test('a link that encodes accents goes on doing so', () => {
  expect(moved({ 'é.md': '', 'a.md': '[a](%C3%A9.md)' }, 'é.md', 'ü.md')['a.md']).toBe('[a](%C3%BC.md)');
});

test('in a moved folder, only the paths that leave it change', () => {
  const text = (up) =>
    `[in](./x/../b.md) [self](#top) [out](${up}c.md) [folder](${up}img/) [beyond](${up}../n.md) [gone](z.md)`;
  const files = { 'docs/a.md': text('../'), 'docs/b.md': '', 'c.md': '[d](docs/) [e](docs)', 'img/x.png': '' };
  expect(moved(files, 'docs', 'site/docs')).toMatchObject({
    'site/docs/a.md': text('../../'),
    'c.md': '[d](site/docs/) [e](site/docs)',
  });
});

test('a route stays a route', () => {
  const files = { 'mkdocs.yml': '', 'docs/a.md': '[b](../b/#x) [c](/b/) [d](b.md)', 'docs/b.md': '# X\n[a](../a/)' };
  expect(moved(files, 'docs/b.md', 'docs/more/c.md')).toMatchObject({
    'docs/a.md': '[b](../more/c/#x) [c](/more/c/) [d](more/c.md)',
    'docs/more/c.md': '# X\n[a](../../a/)',
  });
});

test('a wikilink by name changes only with the name', () => {
  const files = { '.foam/x': '', 'a.md': '[[note]] [[x/note|text]]', 'x/note.md': '' };
  expect(moved(files, 'x', 'y')['a.md']).toBe('[[note]] [[y/note|text]]');
  expect(moved(files, 'x/note.md', 'x/memo.md')['a.md']).toBe('[[memo]] [[x/memo|text]]');
});

test('a file that takes its name does not capture a wikilink', () => {
  const files = { '.foam/x': '', 'a.md': '[[plan]] [[notes]]', 'docs/plan.md': '', 'notes.md': '' };
  expect(moved(files, 'notes.md', 'plan.md')['a.md']).toBe('[[docs/plan]] [[plan]]');
});

test('a path through a symlink stays one', () => {
  const files = { 'real/a.md': '', 'b.md': '[a](alias/a.md)' };
  expect(moved(files, 'b.md', 'x/b.md', { alias: 'real' })['x/b.md']).toBe('[a](../alias/a.md)');
});

test("a fragment of a folder's README follows that file", () => {
  const files = { 'x/README.md': '# Part', 'x/other.md': '', 'a.md': '[a](x#part) [b](x)' };
  expect(moved(files, 'x/README.md', 'x/guide.md')['a.md']).toBe('[a](x/guide.md#part) [b](x)');
});

test.each([
  ['a.md', 'docs/b.md', 'docs/b.md already exists'],
  ['a.md', 'docs/B.md', 'docs/b.md already exists, and on macOS and Windows docs/B.md is the same name'],
  ['a.md', 'Docs/a.md', 'docs already exists'],
  ['docs', 'docs/in', 'cannot be moved into itself'],
  ['a.md', '../a.md', 'outside the root'],
  ['a.md', 'docs/b.md/a.md', 'docs/b.md is a file'],
  ['', 'new', 'The root itself'],
])('%j cannot move to %j', (from, to, reason) => {
  expect(() => moved({ 'a.md': '', 'docs/b.md': '' }, from, to)).toThrow(reason);
});

test.each([
  ['[b](../docs/b.md)', '[b](b.md)'],
  ['[b](../docs/b.md) [c](./c.md)', '[b](./b.md) [c](../x/c.md)'],
  ['[b](../docs/b.md) [c](c.md)', '[b](b.md) [c](../x/c.md)'],
  ['[d](../docs) [e](../docs/)', '[d](.) [e](./)'],
  ['`../docs/b.md`', '`./b.md`'],
  ['[detour](../x/../docs/b.md)', '[detour](../x/../docs/b.md)'],
])('%j comes out shortest, with ./ where the file has it', (before, after) => {
  expect(moved({ 'x/a.md': before, 'x/c.md': '', 'docs/b.md': '' }, 'x/a.md', 'docs/a.md')['docs/a.md']).toBe(after);
});

test.each([
  ['`./scripts/build.sh` `./gradlew` `./tools/gen.py`', '`./scripts/build.sh` `./gradlew` `./tools/gen.py`'],
  ['`./src/main.ts` `./scripts/` `./scripts/build.sh:3`', '`../src/main.ts` `../scripts/` `../scripts/build.sh:3`'],
  ['[`./gradlew`](./gradlew)', '[`../gradlew`](../gradlew)'],
  ['[x](../../issues/new) [y](../../wiki)', '[x](../../../issues/new) [y](../../../wiki)'],
  ['[x](api/index.html) [y](dist/app.js) [z](lib/a.md)', '[x](../api/index.html) [y](../dist/app.js) [z](../lib/a.md)'],
  ['[x](gone.md) [y](www.example.com) [z](dist/{name}.js)', '[x](gone.md) [y](www.example.com) [z](dist/{name}.js)'],
  ['[LICENSE.txt](LICENSE.txt) [./src/](./src/)', '[LICENSE.txt](../LICENSE.txt) [../src/](../src/)'],
  ['---\nsources: [src/main.ts]\n---', '---\nsources: [src/main.ts]\n---'],
])('%j leaves the root as %j', (before, after) => {
  const files = {
    'a.md': before,
    '.gitignore': 'api/\n',
    '.gitmodules': 'path = lib\n',
    'LICENSE.txt': '',
    gradlew: '',
    'scripts/build.sh': '',
    'src/main.ts': '',
    'tools/gen.py': '#!/usr/bin/env python3\n',
  };
  expect(moved(files, 'a.md', 'docs/a.md')['docs/a.md']).toBe(after);
});

test('a command follows its program', () => {
  const files = { 'a.md': '`./scripts/build.sh`', 'scripts/build.sh': '' };
  expect(moved(files, 'scripts', 'tools')['a.md']).toBe('`./tools/build.sh`');
});

test.each([
  ['[../plans/lift.md](../plans/lift.md)', '[../done/a_b.md](../done/a_b.md)'],
  ['[`plans/lift.md`](../plans/lift.md#x)', '[`done/a_b.md`](../done/a_b.md#x)'],
  ['[**lift.md#x**](/plans/lift.md#x)', '[**a_b.md#x**](/done/a_b.md#x)'],
  ['<a href="../plans/lift.md">lift.md</a>', '<a href="../done/a_b.md">a_b.md</a>'],
  ['[lift](../plans/lift.md) [other.md](../plans/lift.md)', '[lift](../done/a_b.md) [other.md](../done/a_b.md)'],
  ['[lift.md][l]\n\n[l]: ../plans/lift.md', '[a_b.md][l]\n\n[l]: ../done/a_b.md'],
  ['[lift.md] [x][lift.md]\n\n[lift.md]: ../plans/lift.md', '[a_b.md] [x][a_b.md]\n\n[a_b.md]: ../done/a_b.md'],
  ['# [lift.md](../plans/lift.md)\n[up](#liftmd)', '# [a_b.md](../done/a_b.md)\n[up](#a_bmd)'],
])('a label that spells the path follows it: %j', (before, after) => {
  expect(moved({ 'docs/a.md': before, 'plans/lift.md': '# X' }, 'plans/lift.md', 'done/a_b.md')['docs/a.md']).toBe(
    after,
  );
});

test.each(['[PATH](URL)', '[`PATH`][l]\n\n[l]: URL', '<a href="URL">PATH</a>', '[URL](URL) and [**URL#x**](URL#x)'])(
  "a label follows the repository's own URL too: %j",
  (form) => {
    const repository = 'https://github.com/acme/shop';
    const text = (path) => form.replaceAll('URL', `${repository}/blob/main/PATH`).replaceAll('PATH', path);
    const files = {
      'speclink.json': JSON.stringify({ repository }),
      'a.md': text('plans/lift.md'),
      'plans/lift.md': '# X',
    };
    expect(moved(files, 'plans/lift.md', 'done/hoist.md')['a.md']).toBe(text('done/hoist.md'));
  },
);

test("Foam's definitions follow their wikilinks, with or without an extension", () => {
  const text = (path, name) =>
    `[[${path}]] [[${name}|it]]\n\n[${path}]: ${path}.md "Roof"\n[${name}|it]: ${path} "Roof"`;
  const files = { '.foam/x': '', 'in/roof.md': '', 'a.md': text('in/roof', 'roof') };
  expect(moved(files, 'in/roof.md', 'out/top.md')['a.md']).toBe(text('out/top', 'top'));
});

test('a source gets quotes while YAML needs them', () => {
  const files = { 'docs/t.md': '', 'a.md': "---\nsources:\n  - docs/t.md a note\n  - 'docs/t.md'\n---" };
  const after = moved(files, 'docs', '@docs');
  expect(after['a.md']).toBe(`---\nsources:\n  - "@docs/t.md a note"\n  - '@docs/t.md'\n---`);
  expect(moved(after, '@docs', 'docs')).toEqual(files);
});

test.each([
  ['[[note]]', 'c#d.md', 'a.md:1 could not refer to c#d.md: the wikilink there cannot hold "#"'],
  ["---\nup: '[[note]]'\n---", "Bob's.md", `a.md:2 could not refer to Bob's.md: the wikilink there cannot hold "'"`],
  ['---\nup: "[[note]]"\n---', 'a"b.md', 'a.md:2 could not refer to a"b.md'],
  ['`note.md`', 'c|d.md', 'a.md:1 could not refer to c|d.md'],
  ['\n`./note.md`', 'c`d.md', 'a.md:2 could not refer to c`d.md'],
])('%j cannot be made to name %s', (text, to, reason) => {
  const files = { '.foam/x': '', 'a.md': text, 'b.md': '[n](note.md)', 'note.md': '' };
  expect(() => moved(files, 'note.md', to)).toThrow(reason);
  const after = changed(files, (index) => planMoves([{ from: 'note.md', to }], index, 'leave'));
  expect([after['a.md'], decodeURIComponent(after['b.md'])]).toEqual([text, `[n](${to})`]);
});
