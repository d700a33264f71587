// What the API's refusals mean, and what to do about each.
import { z } from 'zod';
import type { Method } from '../http.ts';
import type { ServerError } from '../server-error.ts';

const COMMAND_REFUSALS: Record<string, string> = {
  GateCommandsOff:
    'Gate commands are off on this server. Its admin turns them on with Map:GateCommands:Enabled.',
  GateNotFound: 'The server no longer has this gate.',
  DoorNotOfGate: 'The door no longer belongs to this structure.',
  401: 'Commands take a login with knk.gate.admin. The API key cannot give them.',
  403: 'Commands take a login with knk.gate.admin. The API key cannot give them.',
  404: 'This server is too old for gate commands.',
  409: 'A gate takes no commands while it is in a siege.',
  503: 'No game server is connected, so nothing moved.',
};

export function explain(
  { status, body, message }: ServerError,
  method: Method,
  path: string,
): string | undefined {
  if (path.endsWith('/commands')) {
    const said = JSON.stringify([body, message]);
    const code = /GateCommandsOff|GateNotFound|DoorNotOfGate/.exec(said)?.[0];
    return COMMAND_REFUSALS[code ?? String(status)];
  }
  if (status !== 403 || !body) return undefined;
  const nodes = z.array(z.string()).min(1).safeParse(body.nodes).data ?? nodesFor(method, path, body.code);
  return nodes && `Your account needs ${nodes.join(' and ')} for this.`;
}

/** A refused read always says so. Any other 403 to a GET may come from another API that is being tried. */
function nodesFor(method: Method, path: string, code: unknown): string[] | undefined {
  if (code === 'NoReadAccess') return ['knk.admin.world'];
  if (method === 'GET') return undefined;
  if (!/^Gate(Structures|Doors)(\/\d+(\/doors)?)?$/.test(path)) return ['knk.admin.world'];
  return ['knk.admin.world', method === 'DELETE' ? 'knk.admin.delete' : 'knk.admin.content'];
}
