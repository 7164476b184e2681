import { childOf, hasMarkdownExtension, isWithin, join, relativeTo } from '../../base/paths';
import { touches } from '../../base/span';
import { derived } from '../../model/derived';
import type { Kind } from '../../model/kind';
import type { Reader } from '../../model/reader';
import { addReference, type PathReference, type Reference, referencesOfKind } from '../../model/reference';
import { skipped } from '../../model/resolution';
import { encodeLike, isElided, isPlaceholder, parseDestination, unsafeIn } from '../../syntax/destination';
import { type RepositoryUrl, repositoryUrlsIn } from '../../syntax/repository-urls';
import { resolveFile } from './files';
import { resolveFragment } from './fragments';
import { pathFault } from './path-kind';
import { pathOpening } from './path-opening';
import { rewrite } from './spelling';

/** Its span is the path in the repository, with any fragment. */
export interface OwnUrl extends PathReference {
  shown: RepositoryUrl;
}

const usualBranches = ['main', 'master', 'HEAD'];

/** Any other name may be a tag or a commit, whose files are not today's. */
const isOwn = derived((project: string, branch: string, reader: Reader): boolean => {
  const remotes = reader.git('remotes');
  if (reader.settings.repository !== project && !remotes?.projects.includes(project)) return false;
  return usualBranches.includes(branch) || (remotes?.defaultBranches.includes(branch) ?? false);
});

const wayToRoot = (reader: Reader): string => reader.git('remotes')?.wayToRoot ?? '';

/** `https://github.com/acme/shop/blob/main/docs/a.md#b`, where that is this repository and its default branch. */
export const ownUrls: Kind<OwnUrl> = {
  name: 'url',
  plain: false,
  isLink: true,
  paths: { baseOf: () => '', hasDepth: false },
  openings: [
    pathOpening({
      pattern: /https?:\/\/\S+?\/(?:blob|tree)\/[\w.-]+\/([^\s()<>]*)$/g,
      unsafe: unsafeIn.link,
      baseAt({ document, offset, reader }) {
        const url = referencesOfKind(document, ownUrls).find((each) => touches(each, offset))?.shown;
        return url && isOwn(url.project, url.branch, reader) && wayToRoot(reader) === '' ? '' : undefined;
      },
    }),
  ],

  canResolveIn: (reader) =>
    reader.settings.repository !== undefined || (reader.git('remotes')?.projects.length ?? 0) > 0,

  extract({ text, outline, html }, document) {
    for (const url of repositoryUrlsIn(text, outline, html)) {
      const { pathStart: start, end, reach } = url;
      const { path, fragment, pathLength } = parseDestination(text.slice(start, end));
      addReference<OwnUrl>(document, { kind: ownUrls, start, end, reach, shown: url, path, fragment, pathLength });
    }
  },

  resolve({ shown: { project, branch }, path, fragment }, from, reader) {
    if (path === '' || !isOwn(project, branch, reader)) return skipped;
    const [root, fromTop] = [wayToRoot(reader), join('', path)];
    if (!isWithin(root, fromTop)) return skipped;
    const resolution = resolveFragment(resolveFile(relativeTo(root, fromTop), from, reader), fragment, reader);
    if (resolution.status === 'found') return resolution;
    return resolution.status === 'outside' || isPlaceholder(path) || isElided(path) ? skipped : resolution;
  },

  spell(reference, to, from, reader) {
    const path = childOf(wayToRoot(reader), to.file);
    const keepsSlash = reference.path.endsWith('/') && !hasMarkdownExtension(path);
    return rewrite(reference, from, {
      path: join('', reference.path) === path.normalize('NFC') ? reference.path : path + (keepsSlash ? '/' : ''),
      // The page is the repository's, so no site's slugs apply.
      fragment: to.target?.name,
      unsafe: unsafeIn.link,
    });
  },

  spellNew: ({ file, target }, _from, reader) =>
    encodeLike('', childOf(wayToRoot(reader), file), unsafeIn.link) +
    (target ? `#${encodeLike('', target.name, unsafeIn.link)}` : ''),

  faultOf(broken, _from, reader) {
    const { branch } = broken.reference.shown;
    const isOther = reader.git('remotes')?.otherBranches.includes(branch);
    const doubt = isOther ? `${branch} is not the default branch, and may have it` : undefined;
    return { ...pathFault(broken, 'dangling-url'), rule: 'dangling-url', doubt };
  },
};

export const isOwnUrl = (reference: Reference): reference is OwnUrl => reference.kind === ownUrls;
