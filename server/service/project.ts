import { compareText } from '../base/collections';
import type { Host } from '../base/host';
import { wantsExactReading } from '../host/environment';
import type { Reader } from '../model/reader';
import { isVendored } from '../references/facts/vendored';
import type { CheckResult } from '../rules/check';
import type { Settings } from '../settings/settings';
import type { WorkspaceOptions } from '../workspace/workspace';
import { Workspace } from '../workspace/workspace';
/** One root on the disk, as a use case that runs once sees it. */
export interface Project {
  /** An absolute path with no symlink in it. */
  root: string;
  settings: Settings;
  disk: Host;
  /** Hears of a fault in speclink itself, after which the work goes on. */
  onFault(file: string, error: unknown): void;
  onProgress?: WorkspaceOptions['onProgress'];
}

/** Drops the findings that are not new. */
export type KeepNew = (now: CheckResult[], reader: Reader, project: Project) => CheckResult[];

/** The part of a project that someone asked about. */
export interface Scope extends Project {
  /** The paths that were given, from the root. With none, all of it is meant. */
  paths: string[];
  includes(file: string): boolean;
  /** Present when only new findings count. */
  keepNew?: KeepNew;
}

/** Other people's code, and code that a tool wrote, say nothing of this project's documents. */
const isForeignCode = (file: string): boolean => isVendored(file) || /\.min\.\w+$/.test(file);

/**
 * `project`, with the comments of source files read too: those that its settings name, or else all that git tracks.
 * Outside a repository it is all that the walk finds.
 */
export function withSourceFiles<P extends Project>(project: P): P {
  const { settings, disk } = project;
  if (settings.isSourceFile) return project;
  const files = disk.git?.('tracked');
  const tracked = files?.length ? new Set(files) : undefined;
  const isSourceFile = (file: string): boolean => (tracked?.has(file) ?? true) && !isForeignCode(file);
  return { ...project, settings: { ...settings, isSourceFile } };
}

/** Reads every document, and checks none yet. */
export function openWorkspace(
  { settings, disk, onFault, onProgress }: Project,
  options: Partial<WorkspaceOptions> = {},
  host: Host = disk,
): Workspace {
  return new Workspace(host, {
    settings,
    exact: wantsExactReading,
    once: true,
    onFault,
    onProgress,
    ...options,
  }).read();
}

/** In order of file. */
export const resultsOf = (workspace: Workspace): CheckResult[] =>
  [...workspace.settle().results.values()].sort((a, b) => compareText(a.document.path, b.document.path));
