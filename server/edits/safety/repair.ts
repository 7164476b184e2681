// Whether a path's one likely correction is also a safe one.
import { hasMarkdownExtension } from '../../base/paths';
import type { Document } from '../../model/document';
import type { Reader } from '../../model/reader';
import type { PathReference } from '../../model/reference';
import { found, isBroken } from '../../model/resolution';
import { isRecordByPath } from '../../references/facts/records';
import { isInSpecDir } from '../../references/paths/files';
import { isLineFragment, resolveFragment } from '../../references/paths/fragments';
import { isOwnUrl } from '../../references/paths/own-urls';
import { isInHtml } from '../../references/sites/routes';
import { siteOf } from '../../references/sites/sites';
import { isDistinctive } from './distinctive';
import { isForAnotherFile } from './for-another-file';
import { worksOnSite } from './on-site';
import { leavesPackage } from './packages';

export const isInlineCode = ({ reach = -1 }: PathReference, { text }: Document): boolean => text[reach] === '`';

/** A plan quotes paths as they were before its work, and as they are to be written in other files. */
export const isPlan = ({ path }: Document): boolean => /(?:^|[\W_])plan(?:s|ning)?[\W_]/i.test(path);

/** Whether `file`, which the reference names with another number of `../`, is surely what it meant. */
export function isSureDepth(reference: PathReference, file: string, from: Document, reader: Reader): boolean {
  // `../../base.json` may be quoted from settings or from code, and start there. In `specDirs` it must not.
  const mayBeQuoted = !hasMarkdownExtension(file) || isPlan(from);
  if (isInlineCode(reference, from) && mayBeQuoted && !isInSpecDir(from.path, reader)) return false;
  // Most sites leave HTML as it is, so its paths start at the page's URL.
  if (isInHtml(reference, from) && siteOf(from.path, reader)) return false;
  // The path may be written for where the skill is installed.
  if (leavesPackage(from, file, reader)) return false;
  return file !== from.path && isDistinctive(file, reference.path, reader);
}

/** In a record, a URL that stands bare is a part of what it records. */
const isRecordedUrl = (reference: PathReference, { path }: Document): boolean =>
  isOwnUrl(reference) && reference.shown.form !== 'destination' && isRecordByPath(path);

/** Whether the reference will lead its readers all the way, once it names `file`. */
export function worksForReaders(reference: PathReference, file: string, from: Document, reader: Reader): boolean {
  const { kind, path, fragment, start } = reference;
  if (isForAnotherFile(start, from) || (kind.plain && !worksOnSite(path, file, from, reader))) return false;
  if (isRecordedUrl(reference, from)) return false;
  if (!kind.isLink) return true;
  // Nobody has kept the line numbers of a broken link current.
  return !isLineFragment(fragment ?? '') && !isBroken(resolveFragment(found(file), fragment, reader));
}
