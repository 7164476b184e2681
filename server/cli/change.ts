// The end of every command that moves, renames or renumbers: it makes or shows the change, and says what that left.

import { counted } from '../base/words';
import { type Leftover, summaryOf } from '../reports/leftovers/leftover';
import { carryOut, type Outcome } from '../service/change';
import type { Project } from '../service/project';
import type { TiedOutcome } from '../service/rename';
import { formatDiff } from './formats/diff';
import { colours, inert, print, shownPath, warn } from './terminal';

const pastTenses = { move: 'Moved', rename: 'Renamed', renumber: 'Renumbered' };

export interface ChangeOptions {
  verb: keyof typeof pastTenses;
  /** What follows the verb: "a.md to b.md". */
  what: string;
  dryRun?: boolean;
}

function describe({ file, range: { start }, message, rule, severity }: Leftover, root: string): string {
  const place = colours.bold(`${inert(shownPath(root, file))}:${start.line + 1}:${start.character + 1}`);
  return `${place}: ${rule ? `${severity}: ${inert(message)} ${colours.dim(`[${rule}]`)}` : inert(message)}`;
}

function formatLeftovers(leftovers: readonly Leftover[], root: string, dryRun: boolean): string[] {
  if (leftovers.length === 0) return [];
  return [
    '',
    ...leftovers.map((leftover) => describe(leftover, root)),
    '',
    colours.bold(`It ${dryRun ? 'would leave' : 'left'} ${summaryOf(leftovers)}.`),
  ];
}

export function printLeftovers({ leftovers }: Outcome, root: string): void {
  print(formatLeftovers(leftovers, root, false));
}

export function printSettled({ settled: { own, others } }: TiedOutcome): void {
  const mentions = counted(own + others, 'bare mention');
  if (own + others > 0)
    print([`Place or history settled ${mentions}: ${own} for this document, and ${others} for another.`]);
}

export function finishChange(outcome: Outcome, project: Project, { verb, what, dryRun = false }: ChangeOptions): void {
  const { change, rewrites, leftovers, unread, brokenSymlinks } = outcome;
  const { root } = project;
  if (dryRun) print(formatDiff(root, rewrites, change.moves));
  else carryOut(outcome, project);

  for (const { file, problem } of unread)
    warn(`any references in ${shownPath(root, file)} stay as they are: ${problem}`);
  for (const symlink of brokenSymlinks) warn(`the move breaks the symlink ${shownPath(root, symlink)}; make it again.`);
  const count = `${counted(change.edits.length, 'reference')} in ${counted(rewrites.size, 'file')}`;
  print([
    inert(
      dryRun ? `Would ${verb} ${what}, and rewrite ${count}.` : `${pastTenses[verb]} ${what}, and rewrote ${count}.`,
    ),
    ...formatLeftovers(leftovers, root, dryRun),
  ]);
}
