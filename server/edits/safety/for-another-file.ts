// Text that is written for another file, from where its paths are right or wrong.

import { indexAt, textOf } from '../../base/span';
import type { Document } from '../../model/document';
import { isGeneratorInput, isTemplate } from '../../references/facts/templates';
import { isVendored } from '../../references/facts/vendored';

/** How many inner fences a quotation is taken to have at most. */
const maxInnerFences = 20;

/** An inner fence opens in it, for which the closing line was meant. */
function isCutShort(fence: string): boolean {
  const marker = /`{3,}|~{3,}/.exec(fence)?.[0] ?? '';
  return new RegExp(`[\\r\\n] *${marker}\\w`).test(fence);
}

/** A fence that quotes a document ends early if it holds a fence as long as its own. The rest then looks like prose. */
function isInSpiltQuotation(offset: number, { text, fences }: Document): boolean {
  const end = indexAt(fences, offset) + 1;
  // The line that was meant to close the quotation opens a fence with no language.
  const last = fences
    .slice(Math.max(0, end - maxInnerFences), end)
    .findLast((fence) => fence.language === '' || isCutShort(textOf(text, fence)));
  return last !== undefined && isCutShort(textOf(text, last));
}

/** Where tools such as unclog, Changesets and towncrier collect the entries of the next changelog. */
const changelogEntry = /(?:^|\/)(?:\.change(?:log|set|s)|changelog\.d|changelogs?\/unreleased|newsfragments)\//i;

/** Whether the text at `offset` is of a template, an entry for a changelog, a vendored copy, or a quotation that has spilt. */
export function isForAnotherFile(offset: number, document: Document): boolean {
  const { path } = document;
  const isWholeFile = isTemplate(path) || isGeneratorInput(path) || changelogEntry.test(path) || isVendored(path);
  return isWholeFile || isInSpiltQuotation(offset, document);
}
