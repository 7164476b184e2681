// What moves did to a site that shows in none of its references.

import { childOf, isWithin, relativeTo } from '../../base/paths';
import { type Move, pathsAfter, pathsBefore } from '../../edits/change';
import type { Reader } from '../../model/reader';
import { isFile } from '../../references/sites/lookup';
import { namedSiteOf } from '../../references/sites/named';
import type { Site } from '../../references/sites/site';
import type { Spot } from './leftover';

/** A file, and what is to be said of it as a whole. */
type Remark = [file: string, message: string];

type PathMap = (path: string) => string;

function lostContent({ marker, content }: Site, moved: PathMap, reader: Reader): Remark[] {
  const now = moved(content);
  if (marker === undefined || namedSiteOf(childOf(now, 'index.md'), reader)?.content === now) return [];
  return [[moved(marker), `this site may no longer find its pages, which are in ${now || '.'}`]];
}

/** A translation is paired with its original by its path. */
function partedTranslations({ content, original }: Site, moved: PathMap, unmoved: PathMap, reader: Reader): Remark[] {
  if (original === undefined) return [];
  return reader
    .documentFiles()
    .filter((file) => isWithin(content, unmoved(file)))
    .flatMap((file): Remark[] => {
      const source = moved(childOf(original, relativeTo(content, unmoved(file))));
      const isPaired = relativeTo(moved(original), source) === relativeTo(moved(content), file);
      return isPaired || !isFile(source, reader)
        ? []
        : [[file, `this page no longer has the path of its original, ${source}`]];
    });
}

/** By file. `sites` are as they were before the moves, and `reader` is as the moves left it. */
export function siteSpots(sites: readonly Site[], moves: readonly Move[], reader: Reader): Map<string, Spot> {
  if (moves.length === 0) return new Map();
  const [moved, unmoved] = [pathsAfter(moves), pathsBefore(moves)];
  const remarks = sites.flatMap((site) => [
    ...lostContent(site, moved, reader),
    ...partedTranslations(site, moved, unmoved, reader),
  ]);
  return new Map(remarks.map(([file, message]) => [file, { sort: 'changed meaning', start: 0, end: 0, message }]));
}
