// Which kind of sound or particle a name is, going by its words. The first that fits counts.

const SOUNDS = {
  bell: /bell|chime|amethyst|note_block|levelup|experience/,
  horn: /horn|didgeridoo|roar/,
  boom: /explo|thunder|blast|sonic_boom|wither.break/,
  click: /click|button|lever|pressure_plate|tripwire|locked|dispenser/,
  chain: /chain|lantern/,
  ratchet: /crossbow.(loading|quick)|fishing_bobber.retrieve|spyglass/,
  piston: /piston/,
  clang: /anvil|iron|copper|metal|netherite|smithing|shield|vault/,
  creak: /(door|gate|chest|barrel)\.open|creak/,
  thud: /(door|gate|chest|barrel)\.close|wooden_door|big_fall|heavy|smash/,
  wood: /wood|bamboo|ladder|scaffolding|stem|shelf|sign/,
  grind: /grindstone|stonecutter|minecart|gravel|sand|shulker_box|scrape/,
  stone: /stone|deepslate|brick|basalt|tuff|calcite|netherrack|_ore/,
  water: /water|splash|swim|bubble|bucket|drip|rain/,
  fire: /fire|lava|blaze|flint|furnace|burn/,
  magic: /portal|beacon|enchant|conduit|respawn_anchor|spell|teleport|sculk/,
  voice: /(^|:)entity\./,
  rustle: /./,
};

const PARTICLES = {
  blast: /explosion|gust|sonic_boom|sweep/,
  soul: /soul/,
  flame: /flame/,
  embers: /lava/,
  smoke: /(?<!white_)smoke|ink|gas/,
  dust: /poof|cloud|dust|white_smoke|sneeze|spit/,
  bubbles: /bubble|current|underwater/,
  water: /water|splash|rain|fishing|dolphin|dripping|falling|landing/,
  sparks: /crit|spark|firework|scrape|wax|end_rod|totem|enchanted_hit|damage|glow|firefly/,
  flakes: /ash|snow|spore|mycelium|cobweb/,
  leaves: /leaves|composter|happy|slime|egg/,
  magic: /./,
};

export type SoundFamily = keyof typeof SOUNDS;
export type ParticleFamily = keyof typeof PARTICLES;

function firstFit<Family extends string>(families: Record<Family, RegExp>, id: string): Family {
  return (Object.keys(families) as Family[]).find((family) => families[family].test(id))!;
}

export function soundFamily(id: string): SoundFamily {
  return firstFit(SOUNDS, id);
}

export function particleFamily(id: string): ParticleFamily {
  return firstFit(PARTICLES, id);
}

const GATE_SOUNDS =
  /block\.(chain|anvil\.land|bell\.use|chest|grindstone|lever|piston|(iron|wooden)_(trap)?door|fence_gate|(stone|wood)\.place)|zombie\.\w+_door|crossbow\.loading|raid\.horn/;
const GATE_PARTICLES =
  /:(poof|cloud|smoke|large_smoke|campfire_cosy_smoke|crit|flame|lava|splash|explosion)$/;

/** Whether a designer of gates is likely to want it. */
export function isGateLike(id: string): boolean {
  return GATE_SOUNDS.test(id) || GATE_PARTICLES.test(id);
}
