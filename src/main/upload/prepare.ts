// A gate as it would go to one server: with its places found, and its blocks in the server's version.
import type { Gate } from '../../core/gate/gate.ts';
import type { Design, Destination, RemoteGate } from '../../core/servers/dialect.ts';
import { findPlace, type PlaceKind } from '../../core/servers/places.ts';
import { dataVersionOf, serverWorldOf } from '../../core/servers/profile.ts';
import { gateInVersion } from '../../core/servers/sync/game-version.ts';
import type { MissingValue, PlanFinding } from '../../core/servers/sync/plan.ts';
import type { RowEdit } from '../../core/servers/sync/request.ts';
import type { Survey } from './survey.ts';

export interface Prepared {
  /** As the server spells it. */
  readonly gate: Gate;
  readonly destination: Destination;
  readonly design: Design;
  readonly missing: ReadonlyMap<MissingValue, string>;
  readonly findings: readonly PlanFinding[];
}

/** @param remote The server's gate, whose places stand where neither the edit nor the gate names any. */
export function prepare(
  survey: Survey,
  edited: Gate,
  edit: RowEdit,
  remote: RemoteGate | undefined,
): Prepared {
  const { profile, places } = survey;
  const { dialect } = survey.client;
  const missing = new Map<MissingValue, string>();
  const destination: { -readonly [Key in keyof Destination]: Destination[Key] } = {};
  const settle = (
    key: Exclude<keyof Destination, 'world'>,
    value: MissingValue,
    found: ReturnType<typeof findPlace>,
  ): void => {
    if (typeof found === 'number') destination[key] = found;
    else missing.set(value, found.problem);
  };

  for (const kind of dialect.placeKinds) {
    const isRequired = dialect.requires.includes(kind);
    const choice = placeChoice(edited, edit, kind);

    if (choice) settle(kind, kind, findPlace(places[kind], kind, choice, remote?.design[`${kind}Id`]));
    else if (isRequired && !remote) {
      const existing = places[kind].filter(({ isNew }) => !isNew);
      settle(kind, kind, existing.length === 1 ? existing[0]!.id : { problem: `Choose a ${kind}.` });
    }
  }
  const template = edited.settings.guardNpcTemplate;
  if (template && dialect.hasNpcTemplates) {
    settle(
      'npcTemplate',
      'guardNpcTemplate',
      findPlace(places.npcTemplate, 'NPC template', template, remote?.design.guardNpcTemplateId),
    );
  }
  destination.world = worldOf(survey, edited, edit, remote);
  if (!destination.world && dialect.requires.includes('worldName')) {
    missing.set(
      'worldName',
      `Give the server's name for the world "${edited.source.world}" (${edited.source.dimension}).`,
    );
  }

  const dataVersion = dialect.takesGameVersion ? dataVersionOf(profile.gameVersion) : undefined;
  const { gate, findings } = dataVersion
    ? gateInVersion(edited, dataVersion)
    : { gate: edited, findings: [] };
  return { gate, destination, design: dialect.design(gate, destination), missing, findings };
}

/** An id or a name, which is empty where nothing is chosen. */
export function placeChoice({ place }: Gate, edit: RowEdit, kind: PlaceKind): number | string {
  return edit[kind] ?? place[kind].trim();
}

export function worldOf(
  { profile }: Survey,
  { id, source }: Gate,
  edit: RowEdit,
  remote?: RemoteGate,
): string | undefined {
  const present = remote?.world ?? undefined;
  // A downloaded gate bears its server's own name for the world, which a save may happen to share.
  const isFromThere = source.kind === 'server' && source.world === present;
  return (
    edit.worldName ??
    (isFromThere ? present : serverWorldOf(profile, source)) ??
    (remote?.tag === id ? present : undefined)
  );
}
