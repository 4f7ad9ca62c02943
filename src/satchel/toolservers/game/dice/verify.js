// Recomputes a dice protocol in the player's own browser, as audit.py does. The format is in docs/reference/dice.md.
// SHA-256 is written out because a page on plain http has no crypto.subtle.
"use strict";

globalThis.verifyProtocol = (() => {
  const LIMITS = { dice: 100, sides: 1000, terms: 10, bonus: 1000, throws: 10 };
  const utf8 = (text) => new TextEncoder().encode(text);
  const hex = (bytes) => Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");
  const sum = (numbers) => numbers.reduce((a, b) => a + b, 0);

  // SHA-256 (FIPS 180-4) and HMAC (RFC 2104)

  const PRIMES = [];
  for (let n = 2; PRIMES.length < 64; n++) if (PRIMES.every((prime) => n % prime)) PRIMES.push(n);
  const fraction = (root) => ((root % 1) * 2 ** 32) >>> 0;
  const START = PRIMES.slice(0, 8).map((prime) => fraction(Math.sqrt(prime)));
  const ROUNDS = PRIMES.map((prime) => fraction(Math.cbrt(prime)));
  const rotate = (word, by) => (word >>> by) | (word << (32 - by));

  function sha256(bytes) {
    const padded = new Uint8Array(Math.ceil((bytes.length + 9) / 64) * 64);
    const view = new DataView(padded.buffer);
    padded.set(bytes);
    padded[bytes.length] = 0x80;
    view.setUint32(padded.length - 4, bytes.length * 8);
    const state = Uint32Array.from(START);
    const words = new Uint32Array(64);
    for (let block = 0; block < padded.length; block += 64) {
      for (let i = 0; i < 16; i++) words[i] = view.getUint32(block + 4 * i);
      for (let i = 16; i < 64; i++) {
        const [x, y] = [words[i - 15], words[i - 2]];
        const mixed = (rotate(x, 7) ^ rotate(x, 18) ^ (x >>> 3)) + (rotate(y, 17) ^ rotate(y, 19) ^ (y >>> 10));
        words[i] = words[i - 16] + words[i - 7] + mixed;
      }
      let [a, b, c, d, e, f, g, h] = state;
      for (let i = 0; i < 64; i++) {
        const first = h + (rotate(e, 6) ^ rotate(e, 11) ^ rotate(e, 25)) + ((e & f) ^ (~e & g)) + ROUNDS[i] + words[i];
        const second = (rotate(a, 2) ^ rotate(a, 13) ^ rotate(a, 22)) + ((a & b) ^ (a & c) ^ (b & c));
        [a, b, c, d, e, f, g, h] = [(first + second) | 0, a, b, c, (d + first) | 0, e, f, g];
      }
      [a, b, c, d, e, f, g, h].forEach((word, i) => (state[i] += word));
    }
    return Uint8Array.from({ length: 32 }, (_, i) => state[i >> 2] >>> (24 - 8 * (i % 4)));
  }

  // A seed is 64 characters, which is exactly one block, so the key needs no padding.
  function hmac(seed, message) {
    const key = (mask) => utf8(seed).map((byte) => byte ^ mask);
    return sha256([...key(0x5c), ...sha256([...key(0x36), ...utf8(message)])]);
  }

  // The dice

  const POOL = /([+-])([1-9]\d*)d([1-9]\d*)(!?)(?:k([hl])([1-9]\d*))?/gy;

  // Null for anything but the protocol's one spelling, within the limits.
  function parseDice(text) {
    const signed = text.startsWith("-") ? text : `+${text}`;
    const found = [...signed.matchAll(POOL)];
    const bonus = signed.slice(sum(found.map((match) => match[0].length)));
    const pools = found.map(([, sign, count, sides, exploding, end, keep]) => ({
      sign: sign === "-" ? -1 : 1, count: +count, sides: +sides, exploding, end, keep: +(keep ?? count),
    }));
    const sound = (pool) => pool.sides >= 2 && pool.sides <= LIMITS.sides && (!pool.end || pool.keep < pool.count);
    const fits = pools.length <= LIMITS.terms && sum(pools.map((pool) => pool.count)) <= LIMITS.dice;
    const soundBonus = /^([+-][1-9]\d*)?$/.test(bonus) && Math.abs(+bonus) <= LIMITS.bonus;
    return pools.length && pools.every(sound) && fits && soundBonus ? { pools, bonus: +bonus } : null;
  }

  function throwDice(dice, seed, number) {
    let draws = 0;
    function face(sides) {
      const draw = new DataView(hmac(seed, `${number}:${draws++}`).buffer).getUint32(0);
      return draw < 2 ** 32 - (2 ** 32 % sides) ? (draw % sides) + 1 : face(sides);
    }
    function die({ sides, exploding }) {
      const faces = [face(sides)];
      while (exploding && faces[faces.length - 1] === sides && faces.length < LIMITS.throws) faces.push(face(sides));
      return faces;
    }
    const result = { faces: [], kept: [], total: dice.bonus };
    for (const pool of dice.pools) {
      const thrown = Array.from({ length: pool.count }, () => die(pool));
      const order = (a, b) => (pool.end === "l" ? sum(a) - sum(b) : sum(b) - sum(a));
      const best = [...thrown].sort(order).slice(0, pool.keep);
      result.faces.push(...thrown);
      result.kept.push(...thrown.map((faces) => best.includes(faces)));
      result.total += pool.sign * sum(best.map(sum));
    }
    return result;
  }

  function followsFrom(seed, { dice, number, faces, kept, total, target, success }) {
    const parsed = parseDice(dice);
    if (!parsed || success !== (target === null ? null : total >= target)) return false;
    return JSON.stringify(throwDice(parsed, seed, number)) === JSON.stringify({ faces, kept, total });
  }

  // The file

  const whole = Number.isInteger;
  const string = (value) => typeof value === "string";
  const flag = (value) => typeof value === "boolean";
  const digest = (value) => string(value) && /^[0-9a-f]{64}$/.test(value);
  const listOf = (fits) => (value) => Array.isArray(value) && value.every(fits);
  const orNull = (fits) => (value) => value === null || fits(value);
  const OPENING = { format: string, version: whole, campaign: string, night: whole, commitment: digest };
  const ENDING = { seed: digest, rolls: whole, last: digest };
  const LINE = {
    number: whole, at: string, who: string, purpose: string, dice: string, target: orNull(whole),
    faces: listOf(listOf(whole)), kept: listOf(flag), total: whole, success: orNull(flag), hash: string,
  };
  const HIDDEN = { ...LINE, salt: digest };
  const SEALED = { number: whole, sealed: (value) => value === true, hash: digest };
  const WITHDRAWN = {
    number: whole, at: string, who: string, purpose: string, dice: string, target: orNull(whole),
    withdrawn: (by) => ["master", "player", "skipped", "lapsed"].includes(by), hash: string,
  };
  const ROLLS = { 1: [LINE], 2: [LINE, HIDDEN, SEALED, WITHDRAWN] }; // by version

  function json(line) {
    try {
      return JSON.parse(line) ?? {};
    } catch {
      return {};
    }
  }

  function read(shape, record = {}) {
    const names = Object.keys(shape);
    const fits = Object.keys(record).length === names.length && names.every((name) => shape[name](record[name]));
    return fits ? record : null;
  }

  function link(previous, record) {
    const names = Object.keys(record).filter((name) => name !== "hash");
    return hex(sha256(utf8(previous + JSON.stringify(record, names.sort()))));
  }

  return function verifyProtocol(text) {
    const [first = {}, ...rest] = text.split(/[\r\n]/).map((line) => line.trim()).filter(Boolean).map(json);
    const verdict = (fault, rolls = 0, at = null) => ({ ok: !fault, rolls, fault, at });
    if (first.format !== "satchel-dice") return verdict("unreadable");
    if (whole(first.version) && !ROLLS[first.version]) return verdict("version");
    if (!read(OPENING, first)) return verdict("unreadable");
    const ending = read(ENDING, rest[rest.length - 1]);
    const readRoll = (record) => (ROLLS[first.version].some((shape) => read(shape, record)) ? record : null);
    const lines = (ending ? rest.slice(0, -1) : rest).map(readRoll);
    const count = lines.length;
    if (ending && hex(sha256(utf8(ending.seed))) !== first.commitment) return verdict("commitment", count);
    let last = link("", first);
    for (const [place, line] of lines.entries()) {
      const number = place + 1;
      if (!line) return verdict("unreadable", count, number);
      if (line.number !== number) {
        const elsewhere = lines.some((other) => other?.number === number);
        return verdict(elsewhere || line.number < number ? "reordered" : "dropped", count, number);
      }
      if (line.sealed && ending) return verdict("changed", count, number); // the end must open every roll
      last = line.sealed ? line.hash : link(last, line);
      const follows = !ending || line.withdrawn || followsFrom(ending.seed, line);
      if (line.hash !== last || !follows) return verdict("changed", count, number);
    }
    if (!ending) return verdict("unrevealed", count);
    if (ending.rolls !== count) {
      return verdict(ending.rolls > count ? "dropped" : "added", count, Math.min(ending.rolls, count) + 1);
    }
    return verdict(ending.last === last ? null : "rewritten", count);
  };
})();
