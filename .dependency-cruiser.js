// Which folder may import which, and what each is for.

/** In each list, a folder imports only those before it. `*` stands for folders that may not import each other. */
// prettier-ignore
const LAYERS = {
  'src/core': [
    'base', // Errors, text, stored JSON and its migration, undo history
    'blocks', // Positions, states, chunks, version tables, cell sets and maps, BlockSource
    'light', // Sky and block light
    'edit', // The overlay of unsaved edits; selections, masks, patterns, operations and clips
    'gate', // The gate document, what each target plays of it, and its measurements
    'library', // Listings of gates, and comparing two gates
    'findings', // What a check reports
    'motion', // The Playback type, the clock, easing, rotation and mirroring
    'motion/solid', 'motion/knk', // One playback each: its frames, hinge snapping and own checks
    'frames', // The table of playbacks, a gate's frames and sweep, and a structure's sequence
    'cues', // The game's sounds and particles, and when a cue plays
    'design', // Changing a gate's blocks and ropes, presets, stamping, and its world edits
    'capture/scan', 'capture/infer', // Flood fill and grid; what one click means
    'capture', 'capture/finder', // Blocks to a gate, and recapture; finding gates
    'checks/rules', 'checks', // The rules that all playbacks share; running them and their fixes
    'rehearsal', 'course', // Players and sieges; slalom courses
    'mesh', 'map', // Block models and the mesher; map tiles
    'servers', // The Dialect type, profiles, places and live state
    'servers/spec', 'servers/knk', // One dialect each: a gate as that server stores it, and back
    'servers/sync', // The table of dialects, comparing by hashes, and plans
    'datapack/writing', 'datapack/motion', // The game's command language; a gate's blocks in motion
    'datapack/rules', 'datapack', // Triggers, health and sieges; the whole pack
  ],
  'src/main': [
    'storage', 'nbt', // Files, text, CSV, archives and the home; NBT views, patches and trees
    'blocks', // Source, palettes and packing, which worlds and schematics share
    'anvil', 'anvil/saving', // Reading a world; journalled saving and backups
    'schematics/read', 'schematics/write', // One file for each format
    'sources', // Opening any of them, saving edits, and restoring
    'export', // Pieces of a world, commands and data packs as files
    'packs', 'search', 'library', // Resource packs; the gate search and map tiles; the library and gate files
    'batch', // Capture's options, and batch lists
    'servers', 'servers/spec', 'servers/knk', // HTTP and the Client type; one kind of server each
    'upload', // Plan, send, verify, undo and download
    'app/shell', 'app/workers', // Window, menu and checked calls; worker threads
    'app/handlers', 'app', // Answers to the window's calls; start-up
  ],
  'src/server': ['store', 'routes', 'docs', '.'],
  'src/cli': ['io', 'capture', 'course', 'commands', '.'],
  'src/preload': ['contract', '.'],
  'src/renderer': [
    'ui', // Controls that know nothing of gates
    'state', // What is open: the world, its gates, selections, history and playhead
    'viewport', // The 3D view
    'actions', 'panels', // What several features do; what several features show
    'features/*', // One Feature value each, with its commands, mode or page, and document
    'app', '.', // The list of features, the frame around the pages, the menu and keys, and start-up
  ],
};

const NODE =
  '^(node:)?(fs|path|os|net|http|crypto|zlib|events|module|worker_threads)\\b|/(better-sqlite3|fastify)/';
const ELECTRON = '(^|/)electron(/|$)';
const PAGE = '/(three|react|react-dom|zustand)/';

/** What each process may not import. The first whose name starts a file's path counts. */
const PROCESSES = {
  'src/core': ['^src/(?!core)', NODE, ELECTRON, PAGE],
  'src/preload/contract': ['^src/(?!core|preload)', NODE, ELECTRON, PAGE],
  'src/preload': ['^src/(?!core|preload)', NODE, PAGE],
  'src/renderer': ['^src/(?!core|renderer|preload/contract)', NODE, ELECTRON],
  'src/main/app': ['^src/(?!core|main|server|preload/contract)', PAGE],
  'src/main': ['^src/(?!core|main)', ELECTRON, PAGE],
  'src/server': ['^src/(?!core|server)', ELECTRON, PAGE],
  'src/cli': ['^src/(?!core|cli|server|main/(?!app))', ELECTRON, PAGE],
};

/** @type {(name: string, from: object, to: object) => object} */
const forbid = (name, from, to) => ({ name, severity: 'error', from, to });

/** @param {[string, string[]]} entry */
function layerRules([root, folders]) {
  const files = folders.map((folder) =>
    `^${root}/${folder}/[^/]+$`.replace('/./', '/').replace('*', '([^/]+)'),
  );
  return [
    forbid('unlisted-folder', {}, { path: `^${root}/`, pathNot: files }),
    ...folders.map((folder, index) =>
      forbid(
        folder.endsWith('*') ? 'feature' : 'layer',
        { path: files[index] },
        { path: `^${root}/`, pathNot: [...files.slice(0, index), files[index]?.replace('([^/]+)', '$$1')] },
      ),
    ),
  ];
}

export default {
  forbidden: [
    forbid('circle', {}, { circular: true }),
    ...Object.entries(LAYERS).flatMap(layerRules),
    ...Object.entries(PROCESSES).map(([root, barred], index) => {
      const earlier = Object.keys(PROCESSES).slice(0, index);
      return forbid('process', { path: `^${root}/`, pathNot: `^(${earlier.join('|')})/` }, { path: barred });
    }),
  ],
  options: {
    // An import of a type binds two files as much as any other.
    tsPreCompilationDeps: true,
    doNotFollow: 'node_modules',
    exclude: '\\.test\\.ts$',
    enhancedResolveOptions: { exportsFields: ['exports'], conditionNames: ['import', 'default'] },
  },
};
