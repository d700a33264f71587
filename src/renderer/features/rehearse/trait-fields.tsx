// What pass-through asks of a player.
import type { ReactNode } from 'react';
import type { Player } from '../../../core/rehearsal/scenario.ts';
import { NumberField, SelectField } from '../../ui/fields.tsx';
import { ClanField, PermissionsField } from './community-fields.tsx';
import { LARGEST_ID, RANK_CHOICES } from './setting-fields.tsx';
import { useCommunity } from './use-community.ts';

interface TraitFieldsProps {
  readonly player: Player;
  readonly onChange: (change: Partial<Player>) => void;
}

export function TraitFields({ player, onChange }: TraitFieldsProps): ReactNode {
  const community = useCommunity();
  return (
    <>
      <ClanField
        label={community.clans.length > 0 ? 'Clan' : 'Clan id'}
        none="None"
        community={community}
        value={player.clanId ?? undefined}
        onChange={(id) => onChange({ clanId: id ?? null })}
      />
      <SelectField
        label="Donator rank"
        value={String(player.donatorRank)}
        choices={RANK_CHOICES}
        onChange={(rank) => onChange({ donatorRank: Number(rank) })}
      />
      <NumberField
        label="Experience"
        value={player.experience}
        min={0}
        max={LARGEST_ID}
        onChange={(experience) => onChange({ experience })}
      />
      <NumberField
        label="Ethics level"
        value={player.ethicsLevel}
        min={0}
        max={5}
        onChange={(ethicsLevel) => onChange({ ethicsLevel })}
      />
      <NumberField
        label="User id"
        value={player.id}
        min={0}
        max={LARGEST_ID}
        onChange={(id) => onChange({ id })}
      />
      <PermissionsField
        label="Permissions"
        community={community}
        value={player.permissions}
        onChange={(permissions) => onChange({ permissions })}
      />
    </>
  );
}
