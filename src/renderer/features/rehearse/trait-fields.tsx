// What pass-through asks of a player.
import type { ReactNode } from 'react';
import type { Player } from '../../../core/rehearsal/scenario.ts';
import { NumberField, SelectField, TextField } from '../../ui/fields.tsx';
import { LARGEST_ID, OptionalNumberField, RANK_CHOICES, wordsOf } from './setting-fields.tsx';

interface TraitFieldsProps {
  readonly player: Player;
  readonly onChange: (change: Partial<Player>) => void;
}

export function TraitFields({ player, onChange }: TraitFieldsProps): ReactNode {
  return (
    <>
      <OptionalNumberField
        label="Clan id"
        placeholder="No clan"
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
      <TextField
        label="Permissions"
        placeholder="None"
        value={player.permissions.join(', ')}
        onChange={(text) => onChange({ permissions: wordsOf(text) })}
      />
    </>
  );
}
