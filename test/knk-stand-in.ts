// The Knights and Kings API of generation 3, as strict and as quirky as its source code is.
// It shares no code with the client, so that a misreading in one does not hide in the other.
import { listen, readBody } from './http.ts';

export const ACCOUNT = { login: 'Steve', password: 'correct horse', apiKey: 'shared-key' };

export const NODES = ['knk.admin.world', 'knk.admin.content', 'knk.admin.delete', 'knk.gate.admin'];
const LOGINS_A_MINUTE = 10;
const OVERRIDES = ['isActive', 'isDestroyed', 'isInvincible', 'openedState'];

const SHOWN = ['ALWAYS', 'NEVER', 'SIEGE_ONLY'];
const ENUMS = {
  gateType: ['SLIDING', 'TRAP', 'DRAWBRIDGE', 'DOUBLE_DOORS'],
  motionType: ['VERTICAL', 'LATERAL', 'ROTATION'],
  geometryDefinitionMode: ['PLANE_GRID', 'FLOOD_FILL', 'REGION'],
  faceDirection: ['NORTH', 'NORTH_EAST', 'EAST', 'SOUTH_EAST', 'SOUTH', 'SOUTH_WEST', 'WEST', 'NORTH_WEST'],
  tileEntityPolicy: ['DECORATIVE_ONLY', 'NONE', 'ALL'],
  openedState: ['CLOSED', 'OPENING', 'OPEN', 'CLOSING', 'JAMMED'],
  healthDisplayMode: [...SHOWN, 'DAMAGED_ONLY'],
  gateNameDisplayMode: SHOWN,
  doorNameDisplayMode: SHOWN,
  statusDisplayMode: SHOWN,
  defaultPassThroughMethod: [null, 'Default', 'InstantOpen', 'Teleport', 'Snap'],
  // Stands for the fields of newer servers, which the client has never heard of.
  passThroughStyle: ['DEFAULT', 'TELEPORT'],
};
const DOOR = {
  ...Object.fromEntries(Object.entries(ENUMS).map(([key, [first]]) => [key, first])),
  name: '',
  geometryWidth: 0,
  geometryHeight: 0,
  geometryDepth: 0,
  motionDistanceBlocks: 0,
  clipToGeometryBounds: false,
  rotationMaxAngleDegrees: 90,
  mirrorRotation: true,
  animationDurationTicks: 60,
  animationTickRate: 1,
  seedBlocks: '',
  scanMaxBlocks: 500,
  scanMaxRadius: 20,
  scanMaterialWhitelist: '',
  scanMaterialBlacklist: '',
  scanPlaneConstraint: false,
  closedRegionData: '',
  openedRegionData: '',
  fallbackMaterialRefId: null,
  isActive: false,
  isInvincible: true,
  isDestroyed: false,
  canRespawn: true,
  respawnRateSeconds: 300,
  healthMax: 500,
  healthCurrent: null,
  allowPassThrough: false,
  passThroughDurationSeconds: 4,
  passThroughConditionsJson: '',
  allowAnimatedPassThrough: true,
  allowWalkPathPassThrough: true,
  allowTeleportPassThrough: true,
  allowSnapPassThrough: false,
  showHealthDisplay: true,
  healthDisplayYOffset: 2,
  allowContinuousDamage: true,
  continuousDamageMultiplier: 1,
  continuousDamageDurationSeconds: 5,
};
const STRUCTURE = {
  name: '',
  description: '',
  wgRegionId: '',
  houseNumber: 0,
  createdAt: '0001-01-01T00:00:00',
  allowEntry: false,
  allowExit: false,
  districtId: 0,
  streetId: 0,
  worldName: null,
  iconMaterialRefId: null,
  guardCount: 0,
  guardNpcTemplateId: null,
  isOverridable: true,
  animateDuringSiege: true,
  currentSiegeId: null,
  isSiegeObjective: false,
};
const SNAPSHOT = {
  relativeX: 0,
  relativeY: 0,
  relativeZ: 0,
  worldX: 0,
  worldY: 0,
  worldZ: 0,
  materialName: '',
  blockDataJson: '{}',
  tileEntityJson: '{}',
  sortOrder: 0,
};
const POINTS = [
  'anchorPoint',
  'referencePoint1',
  'referencePoint2',
  'openAnchorPoint',
  'hingeAxis',
  'leftDoorSeedBlock',
  'rightDoorSeedBlock',
  'infoDisplayLocation',
];
const LENGTHS = {
  name: 191,
  materialName: 191,
  blockDataJson: 1000,
  tileEntityJson: 2000,
  seedBlocks: 2000,
  passThroughConditionsJson: 2000,
  worldName: 64,
};
const PLACES = {
  Districts: [
    { id: 7, name: 'Old Town', townId: 1, townName: 'Cinix' },
    { id: 8, name: 'Harbour', townId: 1, townName: 'Cinix' },
  ],
  Streets: Array.from({ length: 120 }, (_, index) => ({
    id: index + 1,
    name: index === 110 ? 'Keep Road' : `Lane ${index + 1}`,
  })),
};

function refuse(status, body, headers = {}) {
  throw Object.assign(new Error(`${status}`), { status, body, headers });
}

/** A 32-bit float, in the few digits that .NET writes for one. */
const single = (value) => Number(Math.fround(value).toPrecision(8));

function rule(holds, message) {
  if (!holds) refuse(400, `${message} (Parameter 'dto')`);
}

/** As .NET binds JSON: unknown keys are dropped, missing ones take defaults, and wrong types are refused. */
function bind(defaults, body) {
  const bound = {};
  for (const [key, fallback] of Object.entries(defaults)) {
    const value = body[key] === undefined ? fallback : body[key];
    const isFraction =
      typeof value === 'number' && !Number.isInteger(value) && !/^health(Max|Current)|Multiplier/.test(key);
    if (
      (fallback !== null && typeof value !== typeof fallback) ||
      isFraction ||
      ENUMS[key]?.includes(value) === false
    ) {
      refuse(400, {
        [`$.${key}`]: ['The JSON value could not be converted.'],
        dto: ['The dto field is required.'],
      });
    }
    if (value?.length > LENGTHS[key]) refuse(500, '');
    bound[key] = value;
  }
  return bound;
}

function page(rows, { pageNumber = 1, pageSize = 10, searchTerm, sortBy }) {
  const found = rows.filter(({ name }) => name.toLowerCase().includes((searchTerm ?? '').toLowerCase()));
  if (sortBy !== 'id') found.sort((a, b) => a.name.localeCompare(b.name));
  return {
    items: found.slice((pageNumber - 1) * pageSize, pageNumber * pageSize),
    totalCount: found.length,
    pageNumber,
    pageSize,
  };
}

/** @param serve Puts a handler on loopback, and gives its address. */
export async function startKnk(serve = listen) {
  const [structures, doors, locations] = [new Map(), new Map(), new Map()];
  const session = { access: '', refresh: '', logins: 0, refreshes: 0 };
  /** What a test may change about the host, and the times of the logins and refreshes that count. */
  const host = { nodes: NODES, proxyHeaders: {}, hasCommands: true, attempts: [] };
  /** The plugin: the commands that it carried out, and the structures that it was told to load again. */
  const game = { isOnline: true, isSlow: false, refusal: null, commands: [], announced: [] };
  let lastId = 0;

  const found = (table, id) => table.get(Number(id)) ?? refuse(404, '');
  const doorsOf = (id) => [...doors.values()].filter((door) => door.gateStructureId === Number(id));
  const doorDto = ({ snapshots: _, openedSnapshots: __, ...door }) => ({
    ...door,
    ...Object.fromEntries(POINTS.map((key) => [key, locations.get(door[`${key}Id`]) ?? null])),
  });
  const structureDto = (structure) => ({
    ...structure,
    guardSpawnLocations: structure.guardSpawnLocationIds.map((id) => locations.get(id)),
    gateDoors: doorsOf(structure.id).map(doorDto),
  });

  function locate(inline, id) {
    if (!inline) {
      rule(!id || locations.has(id), 'No such location.');
      return id ?? null;
    }
    if (typeof inline !== 'object' || !inline.name || !inline.world)
      refuse(400, { '$.location': ['Name and world are required.'] });
    rule(!id || !inline.id || id === inline.id, 'The location ids disagree.');
    rule([inline.x, inline.y, inline.z].every(Number.isFinite), 'Coordinates are required.');
    const { yaw = 0, pitch = 0 } = inline;
    const row = { ...inline, yaw: single(yaw), pitch: single(pitch), id: inline.id ?? ++lastId };
    locations.set(row.id, row);
    return row.id;
  }

  function saveStructure(id, body) {
    const structure = bind(STRUCTURE, body);
    rule(structure.name.trim() && structure.name.toLowerCase() !== 'here', 'That name is not allowed.');
    rule(structure.districtId > 0 && structure.streetId > 0, 'A district and a street are required.');
    if (!PLACES.Districts.some((each) => each.id === structure.districtId) || structure.streetId > 120)
      refuse(500, '');
    const isTaken = (other) =>
      other.id !== id && other.wgRegionId === structure.wgRegionId && other.worldName === structure.worldName;
    rule(![...structures.values()].some(isTaken), 'That region is in use in this world.');
    const guardSpawnLocationIds =
      body.guardSpawnLocations?.map((each) => locate(each)) ?? body.guardSpawnLocationIds ?? [];
    structures.set(id, {
      ...Object.fromEntries(OVERRIDES.map((key) => [`${key}Override`, null])),
      ...structures.get(id),
      id,
      ...structure,
      name: structure.name.trim(),
      description: structure.description.trim(),
      createdAt: structure.createdAt.replace('Z', ''),
      guardSpawnLocationIds,
    });
    return structureDto(structures.get(id));
  }

  function saveDoor(id, gateStructureId, body) {
    const door = bind(DOOR, body);
    door.healthCurrent ??= door.healthMax;
    door.defaultPassThroughMethod ??= 'Default';
    rule(door.name.trim() && door.name.toLowerCase() !== 'here', 'That name is not allowed.');
    rule(
      !doorsOf(gateStructureId).some((other) => other.id !== id && other.name === door.name),
      'The name is in use.',
    );
    rule(
      door.animationDurationTicks > 0 && door.healthCurrent <= door.healthMax,
      'Duration or health is out of range.',
    );
    for (const key of POINTS) door[`${key}Id`] = locate(body[key], body[`${key}Id`]);
    doors.set(id, { snapshots: [], openedSnapshots: [], ...doors.get(id), ...door, id, gateStructureId });
    game.announced.push(gateStructureId);
    return doorDto(doors.get(id));
  }

  function outsideSiege(structureId) {
    if (found(structures, structureId).currentSiegeId)
      refuse(409, { code: 'BusinessRuleViolation', message: 'A siege uses this gate.' });
  }

  function command({ action, doorId }, id) {
    if (!host.hasCommands) refuse(404, { error: 'GateCommandsOff', message: 'Not found.' });
    const structure = structures.get(Number(id)) ?? refuse(404, { error: 'GateNotFound' });
    rule(['open', 'close', 'toggle', 'repair'].includes(action), 'Unknown action.');
    const targets = doorsOf(id).filter((door) => !doorId || door.id === doorId);
    if (doorId && targets.length === 0) refuse(400, { error: 'DoorNotOfGate' });
    if (structure.currentSiegeId) refuse(409, '');
    if (!game.isOnline) refuse(503, '');
    if (game.refusal) return { result: 'refused', message: game.refusal };
    for (const door of targets) {
      game.commands.push(`${action} ${door.name}`);
      const opens = action === 'toggle' ? door.openedState !== 'OPEN' : action === 'open';
      if (action === 'repair') Object.assign(door, { isDestroyed: false, healthCurrent: door.healthMax });
      else door.openedState = opens ? 'OPEN' : 'CLOSED';
    }
    return game.isSlow ? refuse(504, '') : { result: 'done' };
  }

  /** The plugin's own reports. They reach the database, and neither move nor announce anything. */
  const patch = (id, keys, body) =>
    void Object.assign(found(doors, id), bind(Object.fromEntries(keys.map((key) => [key, DOOR[key]])), body));
  const routes = {
    'POST (Districts|Streets)/search': (body, table) => page(PLACES[table], body),
    'POST GateStructures/search': (body) =>
      page(
        [...structures.values()].map(({ id, name }) => ({ id, name, doorCount: doorsOf(id).length })),
        body,
      ),
    'GET GateStructures': () => [...structures.values()].map(structureDto),
    'POST GateStructures': (body) => saveStructure(++lastId, body),
    'GET GateStructures/#': (_, id) => structureDto(found(structures, id)),
    'PUT GateStructures/#': (body, id) => void saveStructure(found(structures, id).id, body),
    'DELETE GateStructures/#': (_, id) => {
      outsideSiege(id);
      for (const door of doorsOf(id)) doors.delete(door.id);
      structures.delete(Number(id));
    },
    'GET GateStructures/#/doors': (_, id) => doorsOf(id).map(doorDto),
    'POST GateStructures/#/doors': (body, id) => saveDoor(++lastId, found(structures, id).id, body),
    'GET GateDoors/#': (_, id) => doorDto(found(doors, id)),
    'PUT GateDoors/#': (body, id) => {
      if (body.id !== found(doors, id).id || !structures.has(body.gateStructureId)) refuse(500, '');
      saveDoor(body.id, body.gateStructureId, body);
    },
    'DELETE GateDoors/#': (_, id) => void doors.delete(found(doors, id).id),
    'POST GateStructures/#/commands': command,
    'PATCH GateStructures/#/overrides': (body, id) => {
      for (const key of OVERRIDES.map((each) => `${each}Override`)) {
        if (key in body) found(structures, id)[key] = body[key];
        if (body[`clear${key[0].toUpperCase()}${key.slice(1)}`]) found(structures, id)[key] = null;
      }
    },
    'GET GateDoors/#/(snapshots|openedSnapshots)': (_, id, list) =>
      found(doors, id)[list].toSorted((a, b) => a.sortOrder - b.sortOrder),
    'DELETE GateDoors/#/(snapshots|openedSnapshots)': (_, id, list) => void (found(doors, id)[list] = []),
    'POST GateDoors/#/(snapshots|openedSnapshots)/bulk': (body, id, list) => {
      rule(
        Array.isArray(body) && body.length > 0 && body.every((row) => row.materialName),
        'Snapshots are required.',
      );
      found(doors, id)[list].push(
        ...body.map((row) => ({ id: ++lastId, gateDoorId: Number(id), ...bind(SNAPSHOT, row) })),
      );
    },
    'PUT GateDoors/#/state': (body, id) => patch(id, ['openedState', 'isDestroyed'], body),
    'PUT GateDoors/#/health': (body, id) => patch(id, ['healthCurrent'], body),
    'PUT GateDoors/#/operational-settings': (body, id) => patch(id, ['isActive', 'isInvincible'], body),
  };

  function call(request, body) {
    for (const [pattern, handle] of Object.entries(routes)) {
      const match = new RegExp(`^${pattern.replace('#', '(\\d+)')}$`).exec(request);
      if (match) return handle(body, ...match.slice(1));
    }
    refuse(404, '');
  }

  function authorize(request) {
    const demand = (node, extra) => {
      if (!host.nodes.includes(node))
        refuse(403, { error: 'Forbidden', message: 'Access denied.', ...extra });
    };
    if (/(commands|overrides)$/.test(request)) return demand('knk.gate.admin');
    if (/^GET|search$/.test(request)) return demand('knk.admin.world', { code: 'NoReadAccess' });
    demand('knk.admin.world');
    if (/^DELETE \w+\/\d+$/.test(request)) demand('knk.admin.delete');
    else if (/doors$|^PUT GateDoors\/\d+$/.test(request))
      demand('knk.admin.content', {
        code: 'NoWriteAccess',
        entityType: 'GateDoor',
        nodes: ['knk.admin.content'],
      });
  }

  function answer({ method, url, headers }, body, response) {
    const request = `${method} ${url.replace('/api/', '')}`;
    if (Object.entries(host.proxyHeaders).some(([name, value]) => headers[name.toLowerCase()] !== value))
      refuse(403, '<html>Forbidden</html>');
    if (request.startsWith('POST Auth/')) {
      host.attempts = [...host.attempts.filter((time) => time > Date.now() - 60_000), Date.now()];
      if (host.attempts.length > LOGINS_A_MINUTE)
        refuse(429, { error: 'TooManyRequests', message: 'Too many requests.' }, { 'retry-after': '60' });
      const isLogin = request === 'POST Auth/login';
      const isValid = isLogin
        ? body.login === ACCOUNT.login && body.password === ACCOUNT.password
        : headers.cookie === `refreshToken=${session.refresh}`;
      if (!isValid) refuse(401, { error: 'InvalidCredentials', message: 'Invalid login or password.' });
      session[isLogin ? 'logins' : 'refreshes']++;
      Object.assign(session, { access: `access-${++lastId}`, refresh: `refresh-${++lastId}` });
      response.setHeader('set-cookie', `refreshToken=${session.refresh}; path=/; httponly`);
      return { accessToken: session.access, refreshToken: null, expiresIn: 1800, user: { id: 1 } };
    }
    if (headers.authorization === `Bearer ${session.access}`) authorize(request);
    else if (headers['x-api-key'] !== ACCOUNT.apiKey || request.endsWith('/commands'))
      refuse(401, { error: 'Unauthorized', message: 'Sign in first.' });
    return call(request, body);
  }

  const url = await serve(async (request, response) => {
    const text = String(await readBody(request));
    try {
      const reply = answer(request, text && JSON.parse(text), response);
      const isCreated = request.method === 'POST' && /(Structures|doors)$/.test(request.url);
      response.writeHead(reply ? (isCreated ? 201 : 200) : 204).end(reply && JSON.stringify(reply));
    } catch ({ status = 500, body = '', headers }) {
      response.writeHead(status, headers).end(typeof body === 'string' ? body : JSON.stringify(body));
    }
  });
  return { url, structures, doors, locations, session, host, game, call };
}
