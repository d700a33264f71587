// A structure's triggers and automatic close, by the rules and in the order of rehearsal/triggers.ts.
import { uniq } from 'es-toolkit';
import type { Gate } from '../gate/gate.ts';
import { WAYS, type Way } from '../gate/timing.ts';
import { isSensor, type Switch, type Trigger } from '../gate/triggers.ts';
import { clickOf, watchClicks } from './click-boxes.ts';
import { differs, increase, is, operate, set, storeWhether, when } from './commands.ts';
import { inDimension, inWorld, isLoaded, type PackGate } from './pack-gate.ts';
import { readPower } from './power.ts';
import { HEADINGS, ownScore, scratch, VERBS } from './scores.ts';
import { sense } from './sensors.ts';
import type { PackStructure } from './structure-functions.ts';

/** The values of `armed`. */
const ARMED: Readonly<Record<Trigger['works'], number>> = { gate: 1, structure: 2 };

interface Wire<T extends Trigger = Trigger> {
  readonly member: PackGate;
  readonly trigger: T;
}

/** The commands to run before the gates move in each tick. */
export function triggerCommands(structure: PackStructure): string[] {
  const { members } = structure;
  const wires = members.flatMap(wiresOf);
  const switches = wires.filter(
    (wire): wire is Wire<Switch> => 'pos' in wire.trigger && !isSensor(wire.trigger),
  );
  return [
    ...[...Map.groupBy(switches, switchName).values()].map((wired) => watchSwitch(structure, wired)),
    ...members.flatMap((member) => {
      const trigger = clickOf(member.gate);
      if (!trigger) return [];
      const wire = { member, trigger };
      return watchClicks(member, [decide(wire), ...fireAsDecided(structure, wire)]);
    }),
    ...wires.flatMap((wire) =>
      isSensor(wire.trigger) ? sense(wire.member, wire.trigger, stateOf(wire)) : [],
    ),
    ...members.flatMap((member) => [
      ...wiresOf(member)
        .filter(({ trigger }) => isSensor(trigger))
        .map((wire) =>
          when([is(stateOf(wire), 1), is(member.scores.open, 0)], fire(structure, wire, 'opening')),
        ),
      ...timers(structure, member),
    ]),
  ];
}

function wiresOf(member: PackGate): Wire[] {
  return (member.gate.triggers ?? []).map((trigger) => ({ member, trigger }));
}

function switchName({ member, trigger }: Wire<Switch>): string {
  return [trigger.kind, ...inWorld(member.gate, trigger.pos)].join('.');
}

/** 1 while a switch is on, or a player is there. Named by place, so that it keeps its meaning in a later export. */
function stateOf({ member, trigger }: Wire): string {
  const name =
    'pos' in trigger ? switchName({ member, trigger }) : `near.${member.gate.triggers!.indexOf(trigger)}`;
  return ownScore(member.gate, name);
}

/** All the gates on one switch decide before any is sent, or a button that two share would toggle them twice. */
function watchSwitch(structure: PackStructure, wired: readonly Wire<Switch>[]): string {
  const { folder } = structure;
  const [{ member, trigger }, wasOn] = [wired[0]!, stateOf(wired[0]!)];
  const [pos, isOn] = [inWorld(member.gate, trigger.pos), scratch('on')];
  const isButton = trigger.kind === 'button';
  const use = folder.share('switches', [
    ...wired.map((wire) => (isButton ? decide(wire) : operate(decisionOf(wire), '=', isOn))),
    ...wired.flatMap((wire) => fireAsDecided(structure, wire)),
  ]);
  // A switch that has never been read counts as off, so a lever that is off leaves an open gate open.
  const change = folder.share('switches', [
    increase(wasOn, 0),
    when(isButton ? is(isOn, 1) : differs(isOn, wasOn), use),
    ...uniq(wired.map(stateOf)).map((state) => operate(state, '=', isOn)),
  ]);
  const watch = folder.share('switches', [
    ...readPower(trigger.kind, pos, isOn),
    when(differs(isOn, wasOn), change),
  ]);
  return when([inDimension(member.gate), isLoaded(pos)], watch);
}

function decisionOf({ member }: Wire): string {
  return ownScore(member.gate, 'opens');
}

/** A button and a click toggle. */
function decide(wire: Wire): string {
  return storeWhether(decisionOf(wire), is(wire.member.scores.open, 0));
}

function fireAsDecided(structure: PackStructure, wire: Wire): string[] {
  return WAYS.map((way) => when(is(decisionOf(wire), HEADINGS[way]), fire(structure, wire, way)));
}

function fire(structure: PackStructure, { member, trigger }: Wire, way: Way): string {
  const send = (trigger.works === 'gate' ? member : structure).folder.call(VERBS[way]);
  if (way === 'closing' || !closesAfter(member.gate, trigger)) return send;
  const { armed, stays } = member.scores;
  return member.folder.share('triggers', [
    send,
    set(armed, ARMED[trigger.works]),
    set(stays, member.gate.autoCloseTicks ?? 0),
  ]);
}

/** What opens for a player closes behind them, even with no automatic close. */
function closesAfter({ autoCloseTicks }: Gate, trigger: Trigger): boolean {
  return autoCloseTicks !== undefined || isSensor(trigger);
}

/** It starts once all that was opened is open, and starts again whenever a lever or a player holds it. */
function timers(structure: PackStructure, member: PackGate): string[] {
  const { gate, folder, scores } = member;
  const isHeld = scratch('held');
  const closing = (gate.triggers ?? []).filter((trigger) => closesAfter(gate, trigger));
  return uniq(closing.map(({ works }) => works)).map((works) => {
    const opened = works === 'gate' ? { members: [member], folder } : structure;
    const holds = opened.members.flatMap((each) => [
      is(each.scores.wait, '0..'),
      ...wiresOf(each)
        .filter(({ trigger }) => trigger.kind !== 'button' && trigger.kind !== 'click')
        .map((wire) => is(stateOf(wire), 1)),
    ]);
    const timer = folder.define(`timer/${works}`, [
      set(isHeld, 0),
      ...holds.map((hold) => when(hold, set(isHeld, 1))),
      increase(scores.stays, -1),
      when(is(isHeld, 1), set(scores.stays, gate.autoCloseTicks ?? 0)),
      when(is(scores.stays, '..-1'), opened.folder.call('close')),
    ]);
    return when(is(scores.armed, ARMED[works]), timer);
  });
}
