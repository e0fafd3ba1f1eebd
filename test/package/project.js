import { execFileSync } from 'node:child_process';
import { cpSync, mkdirSync, symlinkSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fileURLToPath, pathToFileURL } from 'node:url';

const ROOT = fileURLToPath(new URL('../..', import.meta.url));
const FRAMEWORKS = ['react', 'react-dom', '@types/react', 'vue', 'svelte'];

/** An npm script passes this repository's settings on, and a user's project would not have them. */
const env = Object.fromEntries(
  Object.entries({ ...process.env, ASTRO_TELEMETRY_DISABLED: '1', npm_config_prefer_offline: 'true' }).filter(
    ([name]) => !/^npm_(package_|lifecycle_|config_local_prefix)/.test(name),
  ),
);

/** Gives what a program prints, and shows that too if it fails. */
export function run(cwd, program, ...args) {
  try {
    return execFileSync(program, args, { cwd, env, encoding: 'utf8', stdio: 'pipe' });
  } catch (error) {
    throw new Error(`${error.message}\n${error.stdout}`, { cause: error });
  }
}

export function packedFile(folder) {
  const [{ filename }] = JSON.parse(run(ROOT, 'npm', 'pack', '--json', '--pack-destination', folder));
  return join(folder, filename);
}

/** A repository with the working tree's built files and no sources, so that nothing can be built from it. */
export function gitUrl(folder) {
  const repository = join(folder, 'repository');
  for (const name of [
    'package.json',
    'package-lock.json',
    '.npmrc',
    '.gitignore',
    'LICENSE',
    'README.md',
    'dist',
  ]) {
    cpSync(join(ROOT, name), join(repository, name), { recursive: true });
  }
  const git = (...args) =>
    run(repository, 'git', '-c', 'user.name=Test', '-c', 'user.email=test@example.com', ...args);
  git('init');
  git('add', '.');
  git('commit', '--no-gpg-sign', '-m', 'Add the package');
  return `git+${pathToFileURL(repository)}`;
}

/** An empty project that installs the package from `source`. */
export function installInNewProject(project, source) {
  mkdirSync(project);
  writeFileSync(join(project, 'package.json'), JSON.stringify({ private: true, type: 'module' }));
  run(project, 'npm', 'install', '--no-audit', '--no-fund', source);
}

/** Adds the sample apps, and the frameworks that this repository pins. */
export function addApps(project) {
  cpSync(fileURLToPath(new URL('apps', import.meta.url)), project, { recursive: true });
  for (const name of FRAMEWORKS) {
    const link = join(project, 'node_modules', name);
    mkdirSync(dirname(link), { recursive: true });
    symlinkSync(join(ROOT, 'node_modules', name), link, 'junction');
  }
}

export function checkTypes(project, files, options) {
  const compilerOptions = {
    strict: true,
    noEmit: true,
    skipLibCheck: false,
    target: 'es2022',
    types: [],
    ...options,
  };
  writeFileSync(join(project, 'tsconfig.json'), JSON.stringify({ compilerOptions, files }));
  run(project, process.execPath, join(ROOT, 'node_modules/typescript/bin/tsc'));
}

/**
 * Builds the Astro site with the package from `source`, and gives the folder of its pages.
 * Its package.json holds unifont back, since later versions need Node 22.
 */
export function buildAstroSite(project, source) {
  cpSync(fileURLToPath(new URL('astro', import.meta.url)), project, { recursive: true });
  run(project, 'npm', 'ci', '--no-audit', '--no-fund');
  run(project, 'npm', 'install', '--no-audit', '--no-fund', source);
  run(project, 'npm', 'run', 'build');
  return join(project, 'dist');
}
