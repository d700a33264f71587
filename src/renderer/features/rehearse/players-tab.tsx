import { Trash2, Users } from 'lucide-react';
import type { ReactNode } from 'react';
import { explain } from '../../../core/rehearsal/conditions-text.ts';
import { changePlayer, removePlayer } from '../../../core/rehearsal/edit-scenario.ts';
import { verdictFor } from '../../../core/rehearsal/pass-through.ts';
import { TEAMS, type Player } from '../../../core/rehearsal/scenario.ts';
import { WEAPON_NAMES, WEAPONS } from '../../../core/rehearsal/weapons.ts';
import { CommandButton } from '../../panels/command-button.tsx';
import { Button } from '../../ui/button.tsx';
import { choicesOf } from '../../ui/choices.tsx';
import { SelectField, TextField } from '../../ui/fields.tsx';
import { Badge, EmptyState, Section } from '../../ui/layout.tsx';
import { REHEARSAL_COMMANDS } from './rehearsal-commands.ts';
import { changeScenario, useOpenEntry, useScenario, useStage } from './scenario-state.ts';
import { Script } from './script.tsx';
import { TraitFields } from './trait-fields.tsx';

const WEAPON_CHOICES = WEAPON_NAMES.map((value) => ({ value, label: WEAPONS[value].label }));

export function PlayersTab(): ReactNode {
  const { players, actions } = useScenario();
  const selected = useStage((stage) => stage.selected);
  const player = players.find(({ name }) => name === selected);
  return (
    <>
      {players.length === 0 ? (
        <EmptyState
          icon={Users}
          title="Nobody is here yet"
          text="Add a player, then walk them to the gate, hit it or set it alight."
        >
          <CommandButton command={REHEARSAL_COMMANDS.addPlayer} look="primary">
            Add a player
          </CommandButton>
        </EmptyState>
      ) : (
        <div className="stack cast">
          <ul aria-label="Players">
            {players.map((each) => (
              <PlayerRow key={each.name} player={each} isSelected={each === player} />
            ))}
          </ul>
          <Orders />
        </div>
      )}
      {player && <PlayerFields key={player.name} player={player} />}
      {actions.length > 0 && <Script />}
    </>
  );
}

function PlayerRow({
  player,
  isSelected,
}: {
  readonly player: Player;
  readonly isSelected: boolean;
}): ReactNode {
  const entry = useOpenEntry();
  const { name, team } = player;
  const verdict = verdictFor({ entry, gate: entry.gate, isDestroyed: false, isInSiege: false }, player);
  return (
    <li className="row">
      <button
        type="button"
        className="list-button"
        aria-current={isSelected}
        onClick={() => useStage.setState({ selected: name })}
      >
        <span className="team-dot" data-team={team} title={team} />
        <span className="grow clip">{name}</span>
        {entry.gate.settings.allowPassThrough && (
          <span title={explain(verdict)}>
            <Badge tone={verdict.authorized ? 'success' : undefined}>
              {verdict.authorized ? 'Allowed' : 'Refused'}
            </Badge>
          </span>
        )}
      </button>
      <Button
        icon={Trash2}
        label={`Remove ${name}`}
        onPress={() => changeScenario('Remove a player', (scenario) => removePlayer(scenario, name))}
      />
    </li>
  );
}

function Orders(): ReactNode {
  const { walkThrough, hitOnce, attack, setAlight, stopPlayer, addPlayer } = REHEARSAL_COMMANDS;
  return (
    <div className="orders">
      <CommandButton command={walkThrough}>Walk in</CommandButton>
      <CommandButton command={hitOnce}>Hit</CommandButton>
      <CommandButton command={setAlight}>Ignite</CommandButton>
      <CommandButton command={attack}>Attack</CommandButton>
      <CommandButton command={stopPlayer}>Stop</CommandButton>
      <CommandButton command={addPlayer}>Add</CommandButton>
    </div>
  );
}

function PlayerFields({ player }: { readonly player: Player }): ReactNode {
  const change = (fields: Partial<Player>): void => {
    changeScenario('Change a player', (scenario) => changePlayer(scenario, player.name, fields));
    if (fields.name) useStage.setState({ selected: fields.name });
  };
  return (
    <Section title={player.name}>
      <TextField label="Name" value={player.name} onChange={(name) => change({ name })} />
      <SelectField
        label="Team"
        value={player.team}
        choices={choicesOf(TEAMS)}
        onChange={(team) => change({ team })}
      />
      <SelectField
        label="Weapon"
        value={player.weapon}
        choices={WEAPON_CHOICES}
        onChange={(weapon) => change({ weapon })}
      />
      <TraitFields player={player} onChange={change} />
    </Section>
  );
}
