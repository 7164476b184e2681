// Two ways for a skill to name its own files, besides the paths of `paths/resources.ts`.

import { childOf, isWithin, join, nameOf, relativeTo } from '../../base/paths';
import { byStart, spanAt } from '../../base/span';
import type { Document } from '../../model/document';
import type { Kind } from '../../model/kind';
import type { Reader } from '../../model/reader';
import { addReference, type PathReference } from '../../model/reference';
import { movedPath, skipped } from '../../model/resolution';
import { isElided, isPlaceholder, parsePlainPath, unsafeIn } from '../../syntax/destination';
import { matchesIn, spanOfMatch } from '../../syntax/scan';
import { resolveFile } from '../paths/files';
import { followFragment, fragmentFor } from '../paths/fragments';
import { newDestination, pathFault } from '../paths/path-kind';
import { pathOpening } from '../paths/path-opening';
import { rewrite } from '../paths/spelling';
import { hasSkills, skillFolderOf } from './skills';

/** What the two kinds share: a path from the skill's folder. */
const fromSkill: Omit<Kind<PathReference>, 'openings' | 'extract' | 'resolve'> = {
  name: 'resource',
  plain: false,
  paths: {
    baseOf: (_reference, from, reader) => skillFolderOf(from.path, reader) ?? '',
    hasDepth: false,
    unwritableAt: () => /[\s`"'()[\],;|#\p{Cc}]/u,
  },

  canResolveIn: hasSkills,

  spell(reference, to, from, reader) {
    const skill = movedPath(to, skillFolderOf(from.path, reader) ?? '');
    // A document that leaves its skill has no way left to say where that is.
    if (!isWithin(skill, movedPath(to, from.path))) return [];
    return rewrite(reference, from, {
      path: relativeTo(skill, to.file) + (reference.path.endsWith('/') ? '/' : ''),
      fragment: fragmentFor(to, reference.fragment, from, reader),
      unsafe: unsafeIn.verbatim,
    });
  },

  spellNew(to, from, reader) {
    const skill = skillFolderOf(from.path, reader);
    return skill === undefined
      ? skill
      : newDestination(relativeTo(skill, to.file), unsafeIn.verbatim, to, from, reader);
  },

  faultOf: (broken) => pathFault(broken, 'dangling-resource'),
};

/** The variable, and the path after it without a sentence's last mark. */
const afterVariable = /(\$(?:\{CLAUDE_SKILL_DIR\}|CLAUDE_SKILL_DIR)"?\/)([\p{L}\p{M}\p{N}_./+#{}<>*$…-]{1,300})/gu;

/** A skill about skills shows the variable in examples, with folders that it does not have. */
function isExample({ path, start }: PathReference, skill: string, from: Document, reader: Reader): boolean {
  if (isPlaceholder(path) || isElided(path)) return true;
  return (
    spanAt(from.fences, start) !== undefined && reader.locate(join(skill, path.split('/')[0] ?? '')).type === 'missing'
  );
}

/** `${CLAUDE_SKILL_DIR}/scripts/a.py`. Claude Code fills the variable in everywhere, so it counts in a code block too. */
export const skillVariables: Kind<PathReference> = {
  ...fromSkill,
  openings: [
    pathOpening({
      pattern: /\$\{CLAUDE_SKILL_DIR\}\/([^\s`]*)$/g,
      unsafe: unsafeIn.verbatim,
      baseAt: ({ document, reader }) => skillFolderOf(document.path, reader),
    }),
  ],

  extract({ text, html }, document) {
    if (!text.includes('CLAUDE_SKILL_DIR')) return;
    for (const { index: reach, 1: variable = '', 2: rest = '' } of text.matchAll(afterVariable)) {
      const [start, written] = [reach + variable.length, rest.replace(/(?<=\w)(?:\.|(?<=\.\w+)\*\*\.?)$/, '')];
      if (spanAt(html.comments, reach)) continue;
      addReference(document, {
        kind: skillVariables,
        reach,
        start,
        end: start + written.length,
        ...parsePlainPath(written),
      });
    }
  },

  resolve(reference, from, reader) {
    const skill = skillFolderOf(from.path, reader);
    if (skill === undefined) return skipped;
    const resolution = resolveFile(join(skill, reference.path), from, reader);
    if (resolution.status === 'found') return followFragment(resolution, reference.fragment, reader);
    return isExample(reference, skill, from, reader) ? skipped : resolution;
  },
};

/** `FORMS.md`, as a word of its own. The dot comes first, so that the search can skip to it. */
const documentName = /\.md(?<=(?<![^\s`("'*])([\w-]{1,100})\.md)(?![\w/-]|\.\w)(?:#[\p{L}\p{N}_-]{1,200})?/gu;

/** These name a sort of file, in the project that the skill works on. */
const commonName = /^(?:readme|skill|agents?|claude|gemini|changelog|contributing|security|spec|design|todo)\.md$/i;

/** The name of a document beside `SKILL.md`. One that is not there is a fault only if its letter case alone is wrong. */
export const skillDocuments: Kind<PathReference> = {
  ...fromSkill,
  openings: [],

  extract({ text, outline }, document) {
    if (text.search(documentName) < 0) return;
    const code = outline.codeSpans.filter(({ inLabel }) => !inLabel);
    for (const match of matchesIn(text, [...outline.prose, ...code].sort(byStart), documentName)) {
      const [start, { end }] = [match.index - (match[1]?.length ?? 0), spanOfMatch(match)];
      const destination = parsePlainPath(text.slice(start, end));
      if (!commonName.test(destination.path))
        addReference(document, { kind: skillDocuments, start, end, ...destination });
    }
  },

  resolve({ path, fragment }, from, reader) {
    const skill = skillFolderOf(from.path, reader);
    const spellings = skill === undefined ? [] : reader.spellingsOf(skill, path);
    if (skill === undefined || spellings.length === 0) return skipped;
    const isAnother = !spellings.includes(path) && reader.named(path).some((file) => nameOf(file) === path);
    return isAnother ? skipped : followFragment(resolveFile(childOf(skill, path), from, reader), fragment, reader);
  },
};
