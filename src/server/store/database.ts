import Database from 'better-sqlite3';
import { migrateDatabase, type DatabaseKind } from '../../core/base/database.ts';
import { GatewrightError, messageOf } from '../../core/base/errors.ts';

// AUTOINCREMENT never hands out a deleted row's id again, which clients may still hold.
const VERSION_1 = `
  CREATE TABLE Domains (
    Id INTEGER PRIMARY KEY AUTOINCREMENT,
    Name TEXT NOT NULL,
    Description TEXT NOT NULL DEFAULT ''
  ) STRICT;
  CREATE TABLE Districts (
    Id INTEGER PRIMARY KEY AUTOINCREMENT,
    Name TEXT NOT NULL,
    DomainId INTEGER REFERENCES Domains (Id)
  ) STRICT;
  CREATE TABLE Streets (
    Id INTEGER PRIMARY KEY AUTOINCREMENT,
    Name TEXT NOT NULL,
    DistrictId INTEGER REFERENCES Districts (Id)
  ) STRICT;
  CREATE TABLE Clans (
    Id INTEGER PRIMARY KEY AUTOINCREMENT,
    Name TEXT NOT NULL
  ) STRICT;
  CREATE TABLE Users (
    Id INTEGER PRIMARY KEY AUTOINCREMENT,
    Username TEXT NOT NULL COLLATE NOCASE UNIQUE,
    Experience INTEGER NOT NULL DEFAULT 0,
    ClanId INTEGER REFERENCES Clans (Id) ON DELETE SET NULL,
    EthicsLevel INTEGER NOT NULL DEFAULT 0,
    DonatorRank INTEGER NOT NULL DEFAULT 0,
    Permissions TEXT NOT NULL DEFAULT '[]'
  ) STRICT;
  CREATE TABLE NpcTemplates (
    Id INTEGER PRIMARY KEY AUTOINCREMENT,
    Name TEXT NOT NULL,
    NpcType TEXT NOT NULL DEFAULT 'MELEE',
    HealthMax REAL NOT NULL DEFAULT 20,
    Damage REAL NOT NULL DEFAULT 5,
    MoveSpeed REAL NOT NULL DEFAULT 0.25,
    EquipmentJson TEXT NOT NULL DEFAULT '',
    BehaviorType TEXT NOT NULL DEFAULT 'DEFENSIVE',
    AggroRange INTEGER NOT NULL DEFAULT 16,
    PatrolRadius INTEGER NOT NULL DEFAULT 10,
    LootTableJson TEXT NOT NULL DEFAULT ''
  ) STRICT;
  CREATE TABLE Sieges (
    Id INTEGER PRIMARY KEY AUTOINCREMENT,
    Name TEXT NOT NULL,
    DomainId INTEGER REFERENCES Domains (Id),
    State TEXT NOT NULL DEFAULT 'PREPARING'
  ) STRICT;
  CREATE TABLE MinecraftMaterialRef (
    Id INTEGER PRIMARY KEY AUTOINCREMENT,
    NamespaceKey TEXT NOT NULL UNIQUE,
    Category TEXT NOT NULL DEFAULT 'BLOCK'
  ) STRICT;
  CREATE TABLE MinecraftBlockRef (
    Id INTEGER PRIMARY KEY AUTOINCREMENT,
    NamespaceKey TEXT NOT NULL,
    BlockStateString TEXT NOT NULL DEFAULT '',
    UNIQUE (NamespaceKey, BlockStateString)
  ) STRICT;

  CREATE TABLE GateStructures (
    Id INTEGER PRIMARY KEY AUTOINCREMENT,
    Name TEXT NOT NULL,
    DomainId INTEGER NOT NULL REFERENCES Domains (Id),
    DistrictId INTEGER NOT NULL REFERENCES Districts (Id),
    StreetId INTEGER REFERENCES Streets (Id) ON DELETE SET NULL,
    IsActive INTEGER NOT NULL DEFAULT 0,
    IsOpened INTEGER NOT NULL DEFAULT 0,
    IsDestroyed INTEGER NOT NULL DEFAULT 0,
    IsInvincible INTEGER NOT NULL DEFAULT 1,
    CanRespawn INTEGER NOT NULL DEFAULT 1,
    HealthCurrent REAL NOT NULL DEFAULT 500,
    HealthMax REAL NOT NULL DEFAULT 500,
    RespawnRateSeconds INTEGER NOT NULL DEFAULT 300,
    FaceDirection TEXT NOT NULL DEFAULT 'north',
    GateType TEXT NOT NULL DEFAULT 'SLIDING',
    MotionType TEXT NOT NULL DEFAULT 'VERTICAL',
    GeometryDefinitionMode TEXT NOT NULL DEFAULT 'PLANE_GRID',
    AnimationDurationTicks INTEGER NOT NULL DEFAULT 60,
    AnimationTickRate INTEGER NOT NULL DEFAULT 1,
    AnchorPoint TEXT NOT NULL DEFAULT '',
    ReferencePoint1 TEXT NOT NULL DEFAULT '',
    ReferencePoint2 TEXT NOT NULL DEFAULT '',
    GeometryWidth INTEGER NOT NULL DEFAULT 0,
    GeometryHeight INTEGER NOT NULL DEFAULT 0,
    GeometryDepth INTEGER NOT NULL DEFAULT 0,
    SeedBlocks TEXT NOT NULL DEFAULT '',
    ScanMaxBlocks INTEGER NOT NULL DEFAULT 500,
    ScanMaxRadius INTEGER NOT NULL DEFAULT 20,
    ScanMaterialWhitelist TEXT NOT NULL DEFAULT '',
    ScanMaterialBlacklist TEXT NOT NULL DEFAULT '',
    ScanPlaneConstraint INTEGER NOT NULL DEFAULT 0,
    FallbackMaterialRefId INTEGER REFERENCES MinecraftMaterialRef (Id),
    TileEntityPolicy TEXT NOT NULL DEFAULT 'DECORATIVE_ONLY',
    RotationMaxAngleDegrees INTEGER NOT NULL DEFAULT 90,
    HingeAxis TEXT NOT NULL DEFAULT '',
    LeftDoorSeedBlock TEXT NOT NULL DEFAULT '',
    RightDoorSeedBlock TEXT NOT NULL DEFAULT '',
    MirrorRotation INTEGER NOT NULL DEFAULT 1,
    RegionClosedId TEXT NOT NULL DEFAULT '',
    RegionOpenedId TEXT NOT NULL DEFAULT '',
    AllowPassThrough INTEGER NOT NULL DEFAULT 0,
    PassThroughDurationSeconds INTEGER NOT NULL DEFAULT 4,
    PassThroughConditionsJson TEXT NOT NULL DEFAULT '',
    GuardSpawnLocationsJson TEXT NOT NULL DEFAULT '',
    GuardCount INTEGER NOT NULL DEFAULT 0,
    GuardNpcTemplateId INTEGER REFERENCES NpcTemplates (Id) ON DELETE SET NULL,
    ShowHealthDisplay INTEGER NOT NULL DEFAULT 1,
    HealthDisplayMode TEXT NOT NULL DEFAULT 'ALWAYS',
    HealthDisplayYOffset INTEGER NOT NULL DEFAULT 2,
    IsOverridable INTEGER NOT NULL DEFAULT 1,
    AnimateDuringSiege INTEGER NOT NULL DEFAULT 1,
    CurrentSiegeId INTEGER REFERENCES Sieges (Id) ON DELETE SET NULL,
    IsSiegeObjective INTEGER NOT NULL DEFAULT 0,
    SiegeOrder INTEGER NOT NULL DEFAULT 0,
    AllowContinuousDamage INTEGER NOT NULL DEFAULT 1,
    ContinuousDamageMultiplier REAL NOT NULL DEFAULT 1,
    ContinuousDamageDurationSeconds INTEGER NOT NULL DEFAULT 5,
    Gatewright TEXT,
    CreatedAt TEXT NOT NULL,
    UpdatedAt TEXT NOT NULL
  ) STRICT;
  CREATE INDEX idx_gate_domain ON GateStructures (DomainId) WHERE IsActive = 1;
  CREATE INDEX idx_gate_district ON GateStructures (DistrictId) WHERE IsActive = 1;
  CREATE INDEX idx_gate_type ON GateStructures (GateType) WHERE IsActive = 1;
  CREATE UNIQUE INDEX idx_gate_gatewright ON GateStructures (Gatewright ->> 'id');

  CREATE TABLE GateBlockSnapshots (
    Id INTEGER PRIMARY KEY AUTOINCREMENT,
    GateStructureId INTEGER NOT NULL REFERENCES GateStructures (Id) ON DELETE CASCADE,
    RelativeX INTEGER NOT NULL,
    RelativeY INTEGER NOT NULL,
    RelativeZ INTEGER NOT NULL,
    MinecraftBlockRefId INTEGER REFERENCES MinecraftBlockRef (Id) ON DELETE SET NULL,
    SortOrder INTEGER NOT NULL DEFAULT 0
  ) STRICT;
  CREATE INDEX idx_snapshot_gate ON GateBlockSnapshots (GateStructureId);
  CREATE INDEX idx_snapshot_sort ON GateBlockSnapshots (GateStructureId, SortOrder);

  INSERT INTO Domains (Id, Name) VALUES (1, 'Default domain');
  INSERT INTO Districts (Id, Name, DomainId) VALUES (1, 'Default district', 1);
  INSERT INTO Streets (Id, Name, DistrictId) VALUES (1, 'Default street', 1);
`;

const SERVER: DatabaseKind = {
  label: 'server database',
  applicationId: 0x47575356, // "GWSV"
  migrations: [VERSION_1],
};

export function openServerDatabase(path: string): Database.Database {
  let db: Database.Database;
  try {
    db = new Database(path);
  } catch (error) {
    throw new GatewrightError(`Cannot open the server database ${path}: ${messageOf(error)}.`);
  }
  migrateDatabase(db, SERVER);
  // SQLite's own lower() knows only ASCII.
  db.function('fold', { deterministic: true }, (text: string) => text.toLowerCase());
  return db;
}
