// Carries out a move, rename or renumbering, and says what it could not take along.

import fs from 'node:fs';
import path from 'node:path';
import { bestBy } from '../base/collections';
import { childOf, folderOf, isWithin, join, leavesRoot } from '../base/paths';
import { type Change, type Move, pathsAfter, type Rewrite } from '../edits/change';
import { editsFollowing } from '../edits/other-root';
import { fromRoot } from '../host/locations';
import { changeIn } from '../host/moves';
import { writeChanges } from '../host/write';
import { checkedDocuments } from '../model/reader';
import type { Leftover } from '../reports/leftovers/leftover';
import type { Workspace } from '../workspace/workspace';
import { leftoversOf, rewritesOf } from './leftovers';
import { openWorkspace, type Project } from './project';
import { relatedRootsOf } from './related-roots';

/** What a change will do, and what it will leave. */
export interface Outcome {
  change: Change;
  rewrites: Map<string, Rewrite>;
  /** In order of file and place. */
  leftovers: Leftover[];
  /** Documents that could not be read, so that any references in them stay as they are. */
  unread: { file: string; problem: string }[];
  brokenSymlinks: string[];
}

/** Symlinks are not references, so nothing rewrites them. */
function symlinksBrokenBy(moves: readonly Move[], { root, disk }: Project, { index }: Workspace): string[] {
  const symlinks = [...index.tree.listings()].flatMap(([folder, entries]) =>
    [...entries].flatMap(([name, type]) => (type === 'symlink' ? childOf(folder, name) : [])),
  );
  const moved = pathsAfter(moves);
  return symlinks.filter((symlink) => {
    const [target, written] = [disk.readLink(symlink), fs.readlinkSync(path.join(root, symlink))];
    if (target === undefined) return false;
    const leadsTo = (from: string): string => (path.isAbsolute(written) ? target : join(folderOf(from), written));
    return leadsTo(moved(symlink)) !== moved(leadsTo(symlink));
  });
}

interface OpenRoot {
  project: Project;
  workspace: Workspace;
}

/** `change` of the root at `here`, as far as it concerns the files of another. */
function partOf(change: Change, here: string, { project }: OpenRoot): Change {
  const seen = changeIn(project.root, change, here);
  return { ...seen, edits: seen.edits.filter(({ file }) => !leavesRoot(file)) };
}

/**
 * Nothing is written: the change is rehearsed in memory, so that a dry run can say all that a real one would. A path in
 * the outcome starts with `..` when it is in a root around the project's.
 */
export function outcomeOf(planned: Change, project: Project, workspace: Workspace): Outcome {
  const { root } = project;
  const others = relatedRootsOf(planned, project, workspace).map((other) => ({
    project: other,
    workspace: openWorkspace(other),
  }));
  const fromHere = (file: string, other: OpenRoot): string => fromRoot(root, path.join(other.project.root, file));
  const further = others.flatMap((other) =>
    editsFollowing(partOf(planned, root, other), other.workspace.index).map((edit) => ({
      ...edit,
      file: fromHere(edit.file, other),
    })),
  );
  const change = { ...planned, edits: [...planned.edits, ...further] };
  const { index } = workspace;
  const rewrites = new Map<string, Rewrite>();
  const leftovers: Leftover[] = [];
  const open = [{ project, workspace }, ...others];
  for (const each of open) {
    // A root that is open knows its own files best.
    const inner = open
      .map((other) => fromRoot(each.project.root, other.project.root))
      .filter((way) => way && !leavesRoot(way));
    const part = partOf(change, root, each);
    for (const [file, rewrite] of rewritesOf(part, each.workspace.index)) {
      if (each.workspace.index.isChecked(file)) rewrites.set(fromHere(file, each), rewrite);
    }
    for (const found of leftoversOf(part, each.workspace, each.project)) {
      for (const leftover of found) {
        if (!inner.some((folder) => isWithin(folder, leftover.file)))
          leftovers.push({ ...leftover, file: fromHere(leftover.file, each) });
      }
    }
  }
  return {
    change,
    rewrites,
    leftovers,
    unread: checkedDocuments(index).flatMap(({ path: file, problem }) => (problem ? { file, problem } : [])),
    brokenSymlinks: symlinksBrokenBy(change.moves ?? [], project, workspace),
  };
}

export function carryOut({ change, rewrites }: Outcome, { root }: Project): void {
  // The outermost root that has a file to write.
  const [wayOut = ''] = bestBy(
    Array.from(rewrites.keys(), (file) => /^(?:\.\.\/)*/.exec(file)?.[0] ?? ''),
    ({ length }) => length,
  );
  const top = path.resolve(root, wayOut);
  const fromTop = Array.from(rewrites, ([file, rewrite]) => [fromRoot(top, path.join(root, file)), rewrite] as const);
  writeChanges(top, new Map(fromTop), changeIn(top, change, root).moves);
}
