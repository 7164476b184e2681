import fs from 'node:fs';
import { expect, test } from 'vitest';
import { fixAllKind, serverCommands } from '../../shared/protocol';
import { project } from '../cli/project';
import { Editor, editorOn } from './editor';
import { sample } from './sample';

const titles = (actions) => actions.map(({ title, isPreferred }) => (isPreferred ? `* ${title}` : title));

const silencing = [
  'Ignore this line',
  'Turn this rule off for this file (unlinked-mention)',
  'Turn this rule off in this workspace (unlinked-mention)',
];

const decisions = { 'adr/0001-a.md': '# A\n', 'adr/0002-b.md': '# B\n' };

test('Convert to link is offered on every mention, with all in the file beside it', async () => {
  const editor = await editorOn({ ...decisions, 'a.md': 'ADR 1, ADR-1 and ADR 2.\n' });
  const actions = await editor.actions('a.md', 'ADR 1');
  expect(titles(actions)).toEqual([
    '* Convert to link: ADR 1 → ./adr/0001-a.md',
    'Convert all first mentions in this file, one for each document (2)',
    'Convert every mention in this file (3)',
    ...silencing,
  ]);
  expect(actions[0].diagnostics).toEqual([editor.diagnostics.get('a.md')[0]]);
  editor.apply(actions[1].edit);
  await editor.shows();
  const repeat = await editor.actions('a.md', 'ADR-1');
  expect(titles(repeat)).toEqual(['* Convert to link: ADR-1 → ./adr/0001-a.md']);
  editor.apply(repeat[0].edit);
  expect(editor.text('a.md')).toBe(
    '[ADR 1](./adr/0001-a.md), [ADR-1](./adr/0001-a.md) and [ADR 2](./adr/0002-b.md).\n',
  );
});

test('a tie offers each candidate and prefers none', async () => {
  const editor = await editorOn({ 'a/adr/0001-a.md': '', 'b/adr/0001-b.md': '', 'x.md': 'ADR 1' });
  expect(titles(await editor.actions('x.md', 'ADR'))).toEqual([
    'Convert to link: ADR 1 → ./a/adr/0001-a.md',
    'Convert to link: ADR 1 → ./b/adr/0001-b.md',
    ...silencing,
  ]);
});

test.each([
  ['See ADR 3.', /Create/],
  ['See ADR 3.', /absent/],
  ['See ADR 3.', /Ignore/],
  ['See [b](0002-b.md).', /adr\/0002-b.md/],
  ['See [b](adr/0002-b.md#c).', /#b/],
])('a quick fix from anywhere on the line mends "%s": %s', async (text, title) => {
  const editor = await editorOn({ ...decisions, 'a.md': `${text}\n` }, { settings: {} });
  expect(editor.shown()).toHaveLength(1);
  editor.apply((await editor.actions('a.md', 'See')).find((action) => title.test(action.title)).edit);
  editor.save('a.md');
  editor.close('a.md');
  await editor.shows();
});

test('two documents with one number are mended by a quick fix', async () => {
  const editor = await editorOn({ ...decisions, 'adr/0002-c.md': '# ADR 0002: C\n', 'a.md': '[c](adr/0002-c.md)\n' });
  editor.apply((await editor.actions('adr/0002-c.md', 'C\n'))[0].edit);
  await editor.shows();
  expect([editor.text('adr/0003-c.md'), editor.text('a.md')]).toEqual(['# ADR 0003: C\n', '[c](adr/0003-c.md)\n']);
});

test('fix-all does what `speclink fix` does', async () => {
  const files = { ...decisions, 'd/a.md': 'ADR 1 [b](adr/0002-b.md) [b](../ADR/0002-b.md) [c](0001-a.md)\n' };
  for (const settings of ['{}', '{ "rules": { "unlinked-mention": "warning" } }']) {
    const editor = await editorOn({ ...files, 'speclink.json': settings });
    const actions = await editor.actions('d/a.md', 'ADR', [fixAllKind]);
    expect(actions.map(({ kind }) => kind)).toEqual([fixAllKind]);
    editor.apply(actions[0].edit);
    editor.disk.run('fix');
    expect(editor.text('d/a.md')).toBe(editor.disk.read('d/a.md'));
    expect(editor.text('d/a.md').startsWith('[ADR 1]')).toBe(settings !== '{}');
  }
});

test('the commands cover one file or all', async () => {
  const editor = await editorOn({ ...decisions, 'a.md': 'ADR 1\n', 'b.md': 'ADR 2\n', 'c.md': '[a](A.md)\n' });
  const run = (command, ...given) => editor.request('workspace/executeCommand', { command, arguments: given });
  await run(serverCommands.convertAll, editor.uri('a.md'));
  await editor.shows('b.md:1 unlinked-mention', 'c.md:1 dangling-link');
  await run(serverCommands.convertAll);
  await run(serverCommands.fixAll);
  await editor.shows();
  await run(serverCommands.fixAll);
  expect(editor.told('window/showMessage')).toEqual([{ type: 3, message: 'There is no safe fix to apply.' }]);
  await expect(run('constructor')).rejects.toThrow('no command');
});

test.each([
  ['docs/terms.md', 'Retry', 'Retry limit', 'Try cap', 'notes.md', '(./docs/terms.md#try-cap)'],
  ['notes.md', '#retry', 'Retry limit', 'Try cap', 'docs/terms.md', '## Try cap\n'],
  ['notes.md', 'terms#‸Lease', 'Lease', 'Hold', 'docs/terms.md', '## Hold\n'],
  ['notes.md', 'LAMPORT78', 'LAMPORT78', 'CLOCKS', 'docs/sources.md', 'id="CLOCKS"'],
  ['notes.md', '[ma‸in]:', 'main', 'entry', 'notes.md', '[code][entry]'],
  ['SPEC.md', 'V2:', 'V2', 'V9', 'SPEC.md', 'V9: one'],
  ['specs/001-cart/tasks.md', 'FR-001', 'FR-001', 'FR-003', 'specs/001-cart/spec.md', '**FR-003**'],
  ['notes.md', 'ADR 0001', 'ADR 0001', 'ADR 7', 'adr/0002-cache.md', '[ADR 0007](./0007-queue.md)'],
  ['adr/0001-queue.md', 'ADR 0001', 'ADR 0001', '7', 'notes.md', 'follow ADR 0007 and'],
  ['adr/0002-cache.md', 'ADR 0001', 'ADR 0001', '7', 'adr/0007-queue.md', '# ADR 0007: Use'],
  ['adr/0002-cache.md', '# ‸2.', '2', '5', 'adr/0005-cache.md', '# 5. Cache'],
  ['notes.md', '(./do‸cs/terms', './docs/terms.md', './words.md', 'notes.md', 'sources: [./words.md]'],
])('a rename in %s at "%s" keeps every reference', async (file, cursor, placeholder, newName, changed, wanted) => {
  const editor = await editorOn(sample);
  expect(await editor.ask('prepareRename', file, cursor)).toMatchObject({ placeholder });
  editor.apply(await editor.ask('rename', file, cursor, { newName }));
  expect(editor.text(changed)).toContain(wanted);
  for (const open of editor.buffers.keys()) editor.save(open);
  expect(editor.disk.findings()).toEqual([]);
});

test('a rename that cannot be done is refused with the reason', async () => {
  const editor = await editorOn(sample);
  await expect(editor.ask('rename', 'SPEC.md', 'V1:', { newName: 'V2' })).rejects.toThrow('already has the row V2');
  await expect(editor.ask('rename', 'notes.md', 'ADR 0001', { newName: '2' })).rejects.toThrow(
    'taken by adr/0002-cache.md',
  );
  await expect(editor.ask('rename', 'notes.md', './adr/', { newName: './SPEC.md' })).rejects.toThrow('already exists');
  await expect(editor.ask('rename', 'notes.md', './adr/', { newName: './.git/a.md' })).rejects.toThrow('out of .git');
  expect(await editor.ask('prepareRename', 'notes.md', 'follow')).toBeNull();
});

test('renumbering lists the mentions that it leaves alone', async () => {
  const editor = await editorOn({ 'adr/0001-a.md': '# ADR 0001: A\n', 'adr/0001-b.md': '# B\n', 'x.md': '\nADR 1\n' });
  editor.apply(await editor.ask('rename', 'adr/0001-a.md', 'ADR', { newName: '2' }));
  expect(editor.text('x.md')).toBe('\nADR 1\n');
  expect(editor.told('window/showMessage')[0].message).toContain('x.md:2');
});

test('moving files rewrites the references to them and in them', async () => {
  const editor = await editorOn(sample);
  const moves = [
    ['notes.md', 'docs/old/notes.md'],
    ['adr', 'docs/adr'],
    ['main.ts', 'src/main.ts'],
  ];
  const files = moves.map(([from, to]) => ({ oldUri: editor.uri(from), newUri: editor.uri(to) }));
  editor.apply(await editor.request('workspace/willRenameFiles', { files }));
  for (const [from, to] of moves) editor.move(from, to);
  expect(editor.text('docs/old/notes.md')).toContain('(../terms.md#retry-limit), `../adr/0002-cache.md`');
  expect(editor.disk.findings()).toEqual([]);
});

test('edits fit an unopened file that changed with no word from the watcher', async () => {
  const disk = project({ 'work/a.md': '# A\n', 'work/b.md': '[a](a.md#a)\n' });
  const editor = await (await new Editor(disk.in('work')).initialize()).type('a.md').idle();
  // A write through a hard link outside the folder raises no event in it.
  fs.linkSync(disk.path('work/b.md'), disk.path('other-name'));
  disk.write({ 'other-name': 'New words before [a](a.md#a)\n' });
  editor.apply(await editor.ask('rename', 'a.md', '# A', { newName: 'Z' }));
  expect(editor.text('b.md')).toBe('New words before [a](a.md#z)\n');
});

const guide = { 'index.md': '[g](guide.md)\n', 'guide.md': '[home](index.md)\n' };

async function planGuideMove() {
  const editor = await editorOn(guide);
  const { documentChanges } = await editor.ask('rename', 'index.md', 'guide.md', { newName: 'docs/guide.md' });
  const followMove = async () =>
    editor.apply(await editor.request('workspace/willRenameFiles', { files: [documentChanges.at(-1)] }));
  return { editor, edits: { documentChanges: documentChanges.slice(0, -1) }, followMove };
}

test('a move that a rename has planned is not planned again when the editor makes it', async () => {
  const { editor, edits, followMove } = await planGuideMove();
  editor.apply(edits);
  await followMove();
  expect(editor.text('guide.md')).toBe('[home](../index.md)\n');
});

test('the same move is planned afresh after that rename was cancelled', async () => {
  const { editor, followMove } = await planGuideMove();
  editor.type('index.md', `More words. ${guide['index.md']}`);
  await followMove();
  expect(editor.text('guide.md')).toBe('[home](../index.md)\n');
});
