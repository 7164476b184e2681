// What a move, rename or renumbering left for a person to look at. It compares the workspace before and after.

import { Lines } from '../../base/lines';
import { byStart, overlapsAny, type Span, textOf } from '../../base/span';
import { oneLine, shortened } from '../../base/words';
import { type Change, editsByFile, type FormerName, pathsAfter, pathsBefore } from '../../edits/change';
import type { Reader } from '../../model/reader';
import { reached } from '../../model/resolution';
import { documentAt } from '../../references/facts/folder-document';
import { familyOf } from '../../references/ids/family-meant';
import { type LabelId, labelIds } from '../../references/ids/label-ids';
import type { Site } from '../../references/sites/site';
import type { CheckResult } from '../../rules/check';
import { changedMeanings, filesMeantBy, newFindings, offsetsAfter, type Snapshot, snapshotOf } from './comparison';
import { formerPageSearch } from './former-pages';
import { formerPathSearch } from './former-paths';
import type { Leftover, NameSearch, Spot } from './leftover';
import { siteSpots } from './sites';
import { strandedPathSearch } from './stranded-paths';

/** What is kept of the workspace as it was. */
export interface Before {
  /** Every checked document, by its former path. */
  documents: ReadonlyMap<string, Snapshot>;
  sites: readonly Site[];
}

/** The IDs in labels that are those of the documents that their links lead to, as in `[ADR 3](0003-jars.md)`. */
function trueLabelsIn({ document, resolved }: Snapshot, reader: Reader): Span[] {
  const files = new Map(resolved.map(({ reference, resolution }) => [reference.start, reached(resolution)?.file]));
  const isTrue = (id: LabelId): boolean => {
    const file = documentAt(files.get(id.destination.start) ?? '', reader);
    return familyOf(id, document, reader)?.byFile.get(file)?.number === id.number;
  };
  return (document.details.get(labelIds) ?? []).filter(isTrue).sort(byStart);
}

const excerptLength = 100;

/** The line of `span`, cut down to what is near it. */
function excerptOf(text: string, span: Span, lines: Lines): string {
  const line = lines.around(span.start);
  const start = Math.max(line.start, span.start - excerptLength / 2);
  const words = oneLine(textOf(text, { start, end: Math.min(line.end, start + 2 * excerptLength) }));
  return (start > line.start ? '…' : '') + shortened(words, excerptLength);
}

const formerNameSearch =
  ({ name, pattern }: FormerName): NameSearch =>
  (_file, text) =>
    Array.from(text.matchAll(pattern), ({ index, 0: written }) => ({
      start: index,
      end: index + written.length,
      name,
    }));

/** Gives what `change` left in any one file, which need not be a document. `reader` is the workspace after the change. */
export function leftoverSearch(
  change: Change,
  before: Before,
  reader: Reader,
): (file: string, text: string, result: CheckResult | undefined) => Leftover[] {
  const { moves = [], formerName } = change;
  const [moved, unmoved, edits] = [pathsAfter(moves), pathsBefore(moves), editsByFile(change.edits)];
  const ofMoves = [formerPathSearch, formerPageSearch, strandedPathSearch];
  const searches = [
    ...(moves.length > 0 ? ofMoves.map((search) => search(moves, reader)) : []),
    ...(formerName ? [formerNameSearch(formerName)] : []),
  ];
  const ofSites = siteSpots(before.sites, moves, reader);

  return (file, text, result) => {
    const after = result && snapshotOf(result, reader);
    const shifted = offsetsAfter(edits.get(unmoved(file)) ?? []);
    const comparison = after && { before: before.documents.get(unmoved(file)), after, moved, shifted };
    const compared = comparison ? [...changedMeanings(comparison), ...newFindings(comparison)] : [];
    const changed = compared.concat(ofSites.get(file) ?? []);
    const occurrences = searches
      .flatMap((search) => search(file, text))
      .sort((a, b) => a.start - b.start || b.end - a.end);
    if (changed.length + occurrences.length === 0) return [];

    // An old name in a reference that still leads somewhere now means something else. A place is listed once.
    const sound = after?.resolved.filter((each) => filesMeantBy(each).length > 0).map(({ reference }) => reference);
    const explained = [sound ?? [], after ? trueLabelsIn(after, reader) : [], changed.sort(byStart)];
    const lines = new Lines(text);
    const oldNames = occurrences
      .filter((span, index) => span.start >= (occurrences[index - 1]?.end ?? 0))
      .filter((span) => !explained.some((spans) => overlapsAny(spans, { start: span.end - 1, end: span.end })))
      .map(({ start, end, name }): Spot => {
        const message = `still holds ${name}: ${excerptOf(text, { start, end }, lines)}`;
        return { sort: 'old name', start, end, message };
      });
    return [...changed, ...oldNames]
      .sort(byStart)
      .map(({ start, end, ...rest }) => ({ ...rest, file, range: lines.rangeOf({ start, end }) }));
  };
}
