// A server's clans, users and sieges, for the panels that offer them.
import { GatewrightError } from '../../core/base/errors.ts';
import type { CommunityClient } from '../servers/client.ts';
import { connect, type Endpoint, type Task } from './connect.ts';

export async function communityOf(endpoint: Endpoint, task: Task = {}): Promise<CommunityClient> {
  const { community, dialect } = await connect(endpoint, task);
  if (!community) throw new GatewrightError(`${dialect.label} does not list its clans, users or sieges.`);
  return community;
}
