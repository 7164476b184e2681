// What a change did to the findings and references of one checked document.

import { groupBy } from '../../base/collections';
import { folderOf, hasMarkdownExtension, isWithin, join } from '../../base/paths';
import { indexAt } from '../../base/span';
import type { TextEdit } from '../../base/text-edit';
import { listed } from '../../base/words';
import type { Reader } from '../../model/reader';
import type { Resolved } from '../../model/reference';
import { meanings } from '../../model/resolution';
import { resolveAll } from '../../references/resolve';
import { namedSiteOf } from '../../references/sites/named';
import { isRelativeAsset, startsBelowFolder } from '../../references/sites/routes';
import type { Site } from '../../references/sites/site';
import type { CheckResult } from '../../rules/check';
import { type Finding, quoted } from '../../rules/rule';
import type { Spot } from './leftover';

/** What a checked document said at one moment. Later changes to the workspace do not reach it. */
export interface Snapshot extends CheckResult {
  resolved: readonly Resolved[];
  site: Site | undefined;
}

export const snapshotOf = (result: CheckResult, reader: Reader): Snapshot => ({
  ...result,
  resolved: resolveAll(result.document, reader),
  site: namedSiteOf(result.document.path, reader),
});

/** Gives the place of an offset after `edits`, which are in order. One inside an edit goes to that edit's start. */
export function offsetsAfter(edits: readonly TextEdit[]): (offset: number) => number {
  let growth = 0;
  const placed = edits.map(({ start, end, text }) => {
    const newStart = start + growth;
    growth += text.length - (end - start);
    return { start, end, newStart, growth };
  });
  return (offset) => {
    const edit = placed[indexAt(placed, offset)];
    if (!edit) return offset;
    return offset < edit.end || offset === edit.start ? edit.newStart : offset + edit.growth;
  };
}

/** One document on both sides of a change, with the way from the one to the other. */
interface Comparison {
  before: Snapshot | undefined;
  after: Snapshot;
  moved(path: string): string;
  shifted(offset: number): number;
}

/** A finding is old when its rule reported the same place before, about no other files than now. */
export function newFindings({ before, after, moved, shifted }: Comparison): Spot[] {
  const earlier = groupBy(before?.findings ?? [], ({ rule, start }) => `${rule} ${shifted(start)}`);
  const isOld = ({ rule, start, related }: Finding): boolean => {
    const old = earlier.get(`${rule} ${start}`)?.shift();
    const files = new Set(old?.related.map(({ file }) => moved(file)));
    return old !== undefined && related.every(({ file }) => files.has(file));
  };
  return after.findings
    .filter((finding) => !isOld(finding))
    .map(({ start, end, message, rule, severity }) => ({ sort: 'new finding', start, end, message, rule, severity }));
}

export const filesMeantBy = ({ resolution }: Resolved): string[] => meanings(resolution).map(({ file }) => file);

/** Why a link that works among the files may not work on the site. */
function troubleOnSite({ site, document }: Snapshot, resolved: Resolved): string | undefined {
  const { reference } = resolved;
  const [file = ''] = filesMeantBy(resolved);
  if (!site || !reference.kind.plain) return undefined;
  if (hasMarkdownExtension(file)) return isWithin(site.content, file) ? undefined : 'now leads out of its site';
  const isFromFolder = isRelativeAsset(reference) && join(folderOf(document.path), reference.path) === file;
  return isFromFolder && startsBelowFolder(document.path, site)
    ? "starts at the page's folder, and the site may now read it from the page's own URL"
    : undefined;
}

/** References that still lead somewhere, but not as they did: a collision has tied or captured them, or a site may not follow. */
export function changedMeanings({ before, after, moved, shifted }: Comparison): Spot[] {
  if (!before) return [];
  const earlier = new Map(
    before.resolved.map((old) => [`${old.reference.kind.name} ${shifted(old.reference.start)}`, old]),
  );
  const changeOf = (old: Resolved, resolved: Resolved): string | undefined => {
    const [then, now] = [filesMeantBy(old).map(moved), filesMeantBy(resolved)];
    if (then.length === 0 || now.length === 0) return undefined;
    if (then.length === now.length && now.toSorted().join() === then.toSorted().join())
      return troubleOnSite(before, old) ? undefined : troubleOnSite(after, resolved);
    const was = `${then.length > 1 ? 'may have meant' : 'meant'} ${listed(then, 'or')}`;
    return `${was}, and ${now.length > 1 ? 'may now mean' : 'now means'} ${listed(now, 'or')}`;
  };
  return after.resolved.flatMap((resolved): Spot[] => {
    const { kind, start, end } = resolved.reference;
    const old = earlier.get(`${kind.name} ${start}`);
    const change = old && changeOf(old, resolved);
    if (!change) return [];
    return [
      { sort: 'changed meaning', start, end, message: `${quoted(after.document, resolved.reference)} ${change}` },
    ];
  });
}
