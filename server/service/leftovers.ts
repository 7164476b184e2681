// Rehearses a change in memory, and finds what it would leave.

import type { Host } from '../base/host';
import { textIfReadable } from '../base/host';
import { childOf } from '../base/paths';
import { applyEdits } from '../base/text-edit';
import { type Change, editsByFile, pathsAfter, type Rewrite } from '../edits/change';
import { wantsExactReading } from '../host/environment';
import type { Reader } from '../model/reader';
import { isIgnored } from '../references/facts/ignored';
import { namedSites } from '../references/sites/named';
import { snapshotOf } from '../reports/leftovers/comparison';
import type { Leftover } from '../reports/leftovers/leftover';
import { type Before, leftoverSearch } from '../reports/leftovers/search';
import { readSettings } from '../settings/parse';
import { type Settings, settingsFrom } from '../settings/settings';
import { rehearsalOf } from '../workspace/rehearsal';
import { Workspace } from '../workspace/workspace';
import type { Project } from './project';

export const rewritesOf = ({ edits }: Change, reader: Reader): Map<string, Rewrite> =>
  new Map(
    Array.from(editsByFile(edits), ([file, own]) => {
      const before = reader.document(file)?.text ?? '';
      return [file, { before, after: applyEdits(before, own) }];
    }),
  );

/** A move may rewrite the settings themselves. */
function settingsAfter(settings: Settings, rewrites: ReadonlyMap<string, Rewrite>, rehearsal: Host): Settings {
  const { file } = rewrites.has(settings.file) ? readSettings(rehearsal, settings.file) : {};
  const after = file ? settingsFrom(file, settings.file) : settings;
  return { ...after, isSourceFile: after.isSourceFile ?? settings.isSourceFile };
}

/** Every file in a folder that the walk covers, and any other of `tracked`. In order. */
function filesOf({ index, walk }: Workspace, tracked: ReadonlySet<string>): string[] {
  const walked = [...index.tree.listings()]
    .filter(([folder]) => walk.covers(folder) && !walk.nestedRoots.has(folder))
    .flatMap(([folder, entries]) =>
      [...entries].flatMap(([name, type]) => (type === 'file' ? childOf(folder, name) : [])),
    );
  const files = new Set(walked);
  return [...walked, ...[...tracked].filter((file) => !files.has(file) && index.locate(file).path === file)].sort();
}

function* search(change: Change, before: Before, after: Workspace, host: Host): Generator<Leftover[]> {
  while (after.step()) yield [];
  const leftoversIn = leftoverSearch(change, before, after.index);
  const tracked = new Set(host.git?.('tracked')?.map(pathsAfter(change.moves)));
  for (const file of filesOf(after, tracked)) {
    const result = after.results.get(file);
    const leftovers = leftoversIn(file, result?.document.text ?? textIfReadable(host, file) ?? '', result);
    // A log or a build's output will be written anew.
    yield leftovers.length > 0 && !tracked.has(file) && isIgnored(file, after.index) ? [] : leftovers;
  }
}

/**
 * What `change` will leave in each file of `workspace`, in order. It takes what it needs of the workspace at once, and
 * does the rest in small steps, between which a caller may pause.
 */
export function leftoversOf(
  change: Change,
  workspace: Workspace,
  { disk, onFault }: Pick<Project, 'disk' | 'onFault'>,
): Iterable<Leftover[]> {
  const { index, results } = workspace.settle();
  const documents = new Map(Array.from(results, ([file, result]) => [file, snapshotOf(result, index)]));
  const rewrites = rewritesOf(change, index);
  const rehearsal = rehearsalOf(disk, rewrites, change.moves);
  const after = new Workspace(rehearsal, {
    settings: settingsAfter(index.settings, rewrites, rehearsal),
    exact: wantsExactReading,
    once: true,
    onFault,
    parsed: (file) => documents.get(file)?.document,
  });
  return search(change, { documents, sites: [...namedSites(index).values()] }, after, rehearsal);
}
