// What git's history adds to findings and fixes.
import fs from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { lines, type Project, project, repository } from './project';

const body = (name: string) => lines(...Array.from({ length: 8 }, (_, line) => `Line ${line} of ${name}.`));

function move(disk: Project, from: string, to: string) {
  fs.mkdirSync(path.dirname(disk.path(to)), { recursive: true });
  disk.git('mv', from, to);
  return disk;
}

const messagesOf = (disk: Project, ...args: string[]) =>
  disk.json('check', ...args).findings.map(({ severity, message }) => `${severity} ${message}`);

const headOf = (disk: Project) => disk.git('log', '-1', '--format=%h (%as)').trim();

const design = { 'design.md': 'See `src/pay.ts:2-3`.\n', 'src/pay.ts': body('pay') };

test('a path is followed through edited moves, and the message names the commit', () => {
  const disk = move(repository(design), 'src/pay.ts', 'lib/pay.ts').commit({ 'lib/pay.ts': `${body('pay')}More.\n` });
  const commit = headOf(disk);
  move(disk, 'lib/pay.ts', 'lib/charge.ts').commit();
  expect(messagesOf(disk)).toEqual([
    `warning "src/pay.ts:2-3" resolves to src/pay.ts, which does not exist: it was moved in ${commit}, and is now lib/charge.ts`,
  ]);
  disk.run('fix');
  expect(disk.read('design.md')).toBe('See `lib/charge.ts:2-3`.\n');
});

test('after a rename that also changed the file, only a link to a document is repaired safely', () => {
  const text = (code, guide) => `See \`${code}:2-3\`, [it](${code}), \`${guide}\` and [that](${guide}).\n`;
  const disk = repository({
    'a.md': text('src/pay.ts', 'docs/pay.md'),
    'src/pay.ts': body('pay'),
    'docs/pay.md': body('guide'),
  });
  move(move(disk, 'src/pay.ts', 'src/charge.ts'), 'docs/pay.md', 'docs/charge.md').commit({
    'src/charge.ts': `${body('pay')}More.\n`,
    'docs/charge.md': `${body('guide')}More.\n`,
  });
  disk.run('fix');
  expect(disk.read('a.md')).toBe(text('src/pay.ts', 'docs/pay.md').replace('(docs/pay.md)', '(docs/charge.md)'));
  disk.run('fix', '--unsafe');
  expect(disk.read('a.md')).toBe(text('src/charge.ts', 'docs/charge.md'));
});

test('an empty file has moved only if it kept its name', () => {
  const disk = repository({ 'index.md': '[a](a.md) [b](b.md)\n', 'a.md': '', 'b.md': '' });
  move(move(disk, 'a.md', 'other.md').commit(), 'b.md', 'notes/b.md').commit();
  disk.run('fix');
  expect(disk.read('index.md')).toBe('[a](a.md) [b](notes/b.md)\n');
});

test('a change is known before it is committed, and in the index it has its fix', () => {
  const disk = repository(design);
  fs.renameSync(disk.path('src/pay.ts'), disk.path('src/charge.ts'));
  expect(messagesOf(disk)).toEqual([expect.stringMatching(/moved or deleted in a change that is not committed yet$/)]);
  disk.git('add', '--all');
  expect(messagesOf(disk)).toEqual([expect.stringMatching(/not committed yet, and is now src\/charge.ts$/)]);
});

test('a folder is followed as its files were', () => {
  const disk = repository({
    'a.md': '`src/pay/` and [it](src/pay)\n',
    'src/pay/a.ts': body('a'),
    'src/pay/b.ts': body('b'),
  });
  move(disk, 'src/pay', 'lib/billing').commit().run('fix');
  expect(disk.read('a.md')).toBe('`lib/billing/` and [it](lib/billing)\n');
});

test("a link is read from its document's former folder, though a guess would find a namesake", () => {
  const disk = repository({
    'api/guide.md': `[limits](limits.md)\n${body('guide')}`,
    'api/limits.md': body('api'),
    'limits.md': body('top'),
  });
  move(disk, 'api/guide.md', 'docs/guide.md').commit();
  expect(messagesOf(disk)).toEqual([expect.stringMatching(/led to api\/limits.md while this file was api\/guide.md$/)]);
  disk.run('fix');
  expect(disk.read('docs/guide.md')).toContain('(../api/limits.md)');
});

test('a deleted target is dated, and its namesake is no safe fix', () => {
  const disk = repository({ 'docs/a.md': '[x](notes.md)\n', 'docs/notes.md': body('docs'), 'notes.md': body('top') });
  disk.git('rm', 'docs/notes.md');
  disk.commit().run('fix');
  expect(messagesOf(disk)).toEqual([expect.stringContaining(`it was deleted in ${headOf(disk)}`)]);
});

test('a root below the top of the repository has its own paths and URLs', () => {
  const url = 'https://github.com/acme/shop/blob/main';
  const disk = repository({
    'app/speclink.json': '{ "root": true }',
    'app/a.md': `\`src/pay.ts\` ${url}/app/src/pay.ts ${url}/elsewhere.md\n`,
    'app/src/pay.ts': body('pay'),
  });
  disk.git('remote', 'add', 'upstream', 'https://user:secret@github.com/Acme/Shop.git');
  move(disk, 'app/src/pay.ts', 'app/lib/pay.ts').commit().in('app').run('fix');
  expect(disk.read('app/a.md')).toBe(`\`lib/pay.ts\` ${url}/app/lib/pay.ts ${url}/elsewhere.md\n`);
});

test("git's default branch counts in a URL, and another branch does not", () => {
  const url = (branch: string) => `https://github.com/acme/shop/blob/${branch}/gone.md`;
  const disk = repository({ 'a.md': lines(url('trunk'), url('next')) });
  disk.git('remote', 'add', 'origin', 'git@github.com:acme/shop.git');
  disk.git('update-ref', 'refs/remotes/origin/trunk', 'HEAD');
  disk.git('symbolic-ref', 'refs/remotes/origin/HEAD', 'refs/remotes/origin/trunk');
  expect(disk.findings()).toEqual(['a.md:1 dangling-url']);
  disk.write({ 'a.md': lines(url('main'), url('master')) }).git('update-ref', 'refs/remotes/origin/master', 'HEAD');
  expect(messagesOf(disk)).toEqual([
    expect.stringMatching(/^warning/),
    expect.stringMatching(/^info .* master is not the default branch/),
  ]);
});

test('--since reports what went stale after the revision, and nothing older', () => {
  const disk = repository({
    ...design,
    'old.md': '`src/old.ts` https://github.com/acme/shop/blob/main/x.md\n',
    'src/old.ts': '',
  });
  disk.git('remote', 'add', 'origin', 'git@github.com:acme/shop.git');
  disk.git('rm', 'src/old.ts');
  move(disk.commit(), 'src/pay.ts', 'lib/pay.ts');
  expect(disk.findings('--since', 'HEAD')).toEqual(['design.md:1 stale-path']);
});

function cloneOf(origin: Project, ...options: string[]) {
  origin.git('config', 'uploadpack.allowFilter', 'true');
  const clone = project();
  clone.git('clone', ...options, `file://${origin.folder}`, '.');
  return clone;
}

test('a shallow clone knows less, until it is given the revision of --since', () => {
  const origin = repository(design);
  origin.git('tag', 'base');
  const clone = cloneOf(move(origin, 'src/pay.ts', 'lib/pay.ts').commit(), '--depth=1');
  expect(clone.findings()).toEqual([]);
  clone.git('fetch', '--depth=1', 'origin', 'tag', 'base');
  expect(messagesOf(clone, '--since', 'base')).toEqual([
    expect.stringMatching(/moved since base, and is now lib\/pay.ts$/),
  ]);
});

test('a partial clone gives the moves whose files it has', () => {
  const large = body('large').repeat(100);
  const origin = repository({ ...design, 'data/large.txt': large });
  move(origin, 'src/pay.ts', 'lib/pay.ts').commit({ 'lib/pay.ts': `${body('pay')}More.\n` });
  move(origin, 'data/large.txt', 'data/big.txt').commit({ 'data/big.txt': `${large}More.\n` });
  origin.git('rm', 'data/big.txt');
  const clone = cloneOf(origin.commit(), '--filter=blob:limit=2k');
  expect(messagesOf(clone)).toEqual([expect.stringMatching(/is now lib\/pay.ts$/)]);
});

test('what a sparse checkout leaves out is not stale', () => {
  const disk = repository(design);
  disk.git('sparse-checkout', 'set', 'docs');
  expect(fs.existsSync(disk.path('src/pay.ts'))).toBe(false);
  expect(disk.findings()).toEqual([]);
});

test.each([
  ['"history": false', (disk: Project) => disk.write({ 'speclink.json': '{ "history": false }' })],
  ['a broken HEAD', (disk: Project) => disk.write({ '.git/HEAD': 'nonsense' })],
  ['broken settings of git', (disk: Project) => disk.write({ '.git/config': '[[[' })],
  ['no git', (disk: Project) => disk.withEnv({ PATH: disk.path('src') })],
])('with %s, the rest is still checked', (_, spoil) => {
  const disk = move(repository({ ...design, 'a.md': '[x](x.md)' }), 'src/pay.ts', 'lib/pay.ts').commit();
  expect(spoil(disk).findings()).toEqual(['a.md:1 dangling-link']);
});

test('history is read once, and only when something is missing', () => {
  const logsOf = (disk: Project) => {
    const trace = project({ trace: '' });
    disk.withEnv({ GIT_TRACE: trace.path('trace') }).run('check');
    return trace.read('trace').match(/git log /g)?.length ?? 0;
  };
  const disk = repository({ ...design, 'a.md': '[it](design.md), as `text/html`' });
  expect(logsOf(disk)).toBe(0);
  expect(logsOf(disk.write({ 'b.md': '[x](x.md) `src/y.ts`', 'c.md': '[z](z.md)' }))).toBe(1);
});

test("no program that the repository's settings name is run", () => {
  const disk = repository({ ...design, '.gitattributes': '* diff=own filter=own\n' });
  move(disk, 'src/pay.ts', 'lib/pay.ts').commit({ 'lib/pay.ts': `${body('pay')}More.\n` });
  move(disk, 'lib/pay.ts', 'lib/charge.ts').write({ 'lib/charge.ts': `${body('pay')}More still.\n` });
  disk.git('add', '--all');
  for (const key of ['diff.external', 'diff.own.textconv', 'diff.own.command', 'filter.own.clean', 'core.pager'])
    disk.git('config', key, `touch '${disk.path('ran')}'; cat`);
  expect(messagesOf(disk)).toEqual([expect.stringMatching(/is now lib\/charge.ts$/)]);
  expect(fs.existsSync(disk.path('ran'))).toBe(false);
});
