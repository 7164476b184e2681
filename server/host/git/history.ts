// The files that have been moved or deleted: in the commits that lead to HEAD, and in the index.
import fs from 'node:fs';
import path from 'node:path';
import type { Departure } from '../../base/git-facts';
import { nameOf } from '../../base/paths';
import type { Inquiry, Repository } from './inquiry';

/** Only the newest are read, so that an enormous history costs seconds and not minutes. */
const maxCommits = 20_000;

/** How often git is run to find the commits whose files a partial clone has. */
const maxRetries = 24;

/** A command line has a limit, which is 32,000 characters on Windows. */
const maxRetriedCommits = 700;

// Each option overrides a setting of the repository's that could change the output, or name a program to run.
const diffOptions = ['--raw', '--diff-filter=DR', '-z', '--relative', '-l1000', '--no-ext-diff', '--no-textconv'];
const logOptions = ['--no-show-signature', '--no-notes', '--no-color', '--encoding=UTF-8', '--format=%x01%h %as'];

// A merge counts as one change to its branch. That is several times faster, and leaves out files that never got there.
const log = ['log', '--first-parent', '--diff-merges=first-parent', ...logOptions, ...diffOptions];

const newestCommits = ['--ignore-missing', 'HEAD', `^HEAD~${maxCommits}`, '--'];

/** Finding a move of a file that was also edited takes its contents. An exact one takes only their hash. */
const [similarFiles, equalFiles] = ['-M', '-M100%'];

/** Compares an abbreviated hash with the empty file's, in SHA-1 and in SHA-256. */
const isEmptyFile = (hash: string): boolean =>
  ['e69de29bb2d1', '473a0f4c3be8'].some((empty) => empty.startsWith(hash.slice(0, empty.length)));

/** Reads `\x01COMMIT DATE`, `:MODES HASHES D PATH` and `:MODES HASHES R087 FROM TO`, whose parts each end in NUL. */
function departuresIn(output: string): Departure[] {
  const departures: Departure[] = [];
  const parts = output.split('\0');
  let [commit, date]: (string | undefined)[] = [];
  for (let at = 0; at < parts.length - 1; ) {
    const head = (parts[at++] as string).trimStart();
    if (head.startsWith('\x01')) [commit, date] = head.slice(1).split(' ');
    else {
      const [, , hash = '', , status = ''] = head.split(' ');
      const [from = '', to] = [parts[at++], status.startsWith('R') ? parts[at++] : undefined];
      // Git pairs any two empty files, which have nothing in common unless it is their name.
      const isChance = to !== undefined && isEmptyFile(hash) && nameOf(from) !== nameOf(to);
      departures.push({
        from,
        to: isChance ? undefined : to,
        wasEdited: status.startsWith('R0') || undefined,
        commit,
        date,
      });
    }
  }
  return departures;
}

/** Git gives up at the first file that it lacks, so the commits are halved until each part can be read. */
function* withEditedMoves(exact: Departure[]): Inquiry<Departure[]> {
  const deleting = new Set(exact.flatMap(({ to, commit = '' }) => (to === undefined ? commit : [])));
  const parts = [[...deleting].slice(0, maxRetriedCommits)];
  const moves = new Map<string, Departure>();
  for (let tries = 0; tries < maxRetries; tries++) {
    const commits = parts.shift();
    if (!commits?.length) break;
    const output = yield [...log, similarFiles, '--no-walk=unsorted', ...commits, '--'];
    for (const departure of departuresIn(output ?? '')) moves.set(`${departure.commit} ${departure.from}`, departure);
    const half = commits.length >> 1;
    if (output === undefined && half > 0) parts.push(commits.slice(0, half), commits.slice(half));
  }
  return exact.map((departure) => moves.get(`${departure.commit} ${departure.from}`) ?? departure);
}

function branchAt(head: string): string | undefined {
  try {
    return fs.statSync(head).isFile() ? /^ref: (.+)/.exec(fs.readFileSync(head, 'utf8'))?.[1] : undefined;
  } catch {
    return undefined;
  }
}

/** A commit, a checkout or a reset changes one of these files. */
function restOnHead({ gitFolder, commonFolder, restsOn }: Repository): void {
  restsOn(path.join(gitFolder, 'HEAD'));
  restsOn(path.join(gitFolder, 'reftable/tables.list'));
  const branch = branchAt(path.join(gitFolder, 'HEAD')) ?? [];
  for (const file of ['packed-refs', 'reftable/tables.list', 'shallow', branch].flat())
    restsOn(path.join(commonFolder, file));
}

export function* history(repository: Repository): Inquiry<Departure[] | undefined> {
  restOnHead(repository);
  const output = yield [...log, similarFiles, ...newestCommits];
  if (output !== undefined) return departuresIn(output);
  const exact = yield [...log, equalFiles, ...newestCommits];
  return exact === undefined ? undefined : yield* withEditedMoves(departuresIn(exact));
}

/** What the index no longer has of a commit's files. The work tree is not looked at, so no filter is run. */
export function* departuresSince(commit: string): Inquiry<Departure[] | undefined> {
  const diff = (likeness: string): string[] => ['diff-index', '--cached', likeness, ...diffOptions, commit, '--'];
  const output = (yield diff(similarFiles)) ?? (yield diff(equalFiles));
  return output === undefined ? undefined : departuresIn(output);
}

export function* staged(repository: Repository): Inquiry<Departure[] | undefined> {
  restOnHead(repository);
  repository.restsOn(path.join(repository.gitFolder, 'index'));
  return yield* departuresSince('HEAD');
}
