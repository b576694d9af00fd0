// Run in a play page, this plays a game for each seed with the page's own modules.
// It gives JSON of each game's log, and of how much each step offered.
([seeds, number]) => {
  const {
    game: { replay },
    rules,
    flow,
    log,
    pack: { pack },
    session: { session },
  } = modules;
  const version = pack.versions.find((each) => each.number === number);
  return JSON.stringify(
    seeds.map((seed) => {
      let state = seed * 7919 + 1;
      const random = () => (state = (state * 48271) % 2147483647) / 2147483647;
      const any = (list) => list[Math.floor(random() * list.length)];
      const moves = [{ do: "start", at: 0 }];
      const offered = new Map();
      for (;;) {
        const { game, played } = replay(pack, version, moves);
        const { turn, tracks, values } = game;
        const { step, phase } = turn;
        if (played < moves.length || phase === "stuck") throw Error(`stuck at ${step.id} in game ${seed}`);
        if (step.isEnding && phase === "done") {
          const sitting = { ...session.sitting, id: `seed-${seed}`, version: number, moves };
          return { log: log.logOf(sitting, game), offered: game.line.map((_, at) => offered.get(at)) };
        }
        const open = rules.openOptions(step, values);
        const valid = phase === "enter" ? rules.validEntries(tracks, step, values) : [];
        const entered = any(valid);
        const option = any(open);
        const interruption = any([...version.interruptions.keys()]);
        const seen = offered.get(game.line.length - 1);
        if (phase === "enter") offered.set(game.line.length - 1, { entries: valid.length });
        if (phase === "pick") offered.set(game.line.length - 1, { ...seen, options: open.length });
        const move =
          random() < 0.04 && flow.mayInterrupt(game, interruption)
            ? { do: "interrupt", interruption }
            : {
                judge: () => ({ do: "judge", holds: random() < 0.5 }),
                enter: () => ({
                  do: "enter",
                  values: Object.fromEntries(step.entries.map((at, n) => [tracks[at].id, entered[n]])),
                }),
                pick: () =>
                  option.timeout === "only" ? { do: "timeout" } : { do: "pick", option: option.id },
                roll: () => ({ do: "roll", rolled: 1 + Math.floor(random() * turn.roll.die) }),
                done: () => ({ do: "next" }),
              }[phase]();
        if (move.do === "interrupt" && phase !== "judge" && flow.mayInterrupt(game, interruption) === "before")
          offered.delete(game.line.length - 1);
        moves.push({ ...move, step: step.id, at: moves.length * 20_000 });
      }
    }),
  );
}
