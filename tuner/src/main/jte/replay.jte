@import robotune.run.Replay
@import robotune.run.Run
@param Run run
@param Replay replay
@template.part.page(title = "Replay", subtitle = "Run " + run.name() + ", seed " + replay.seed() + ". Fought again, this battle ended with the score in the log.", body = @`
  <section id="replay">
    @template.part.player(replay = replay)
  </section>
`)
