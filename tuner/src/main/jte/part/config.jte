@import robotune.report.*
@param RunSummary summary
@if(summary.keptStart())
  <h3>Nothing changes</h3>
  <p>More battles may find a gain, or prove a small one. To search for longer:</p>
  @template.part.command(command = Verdict.extendCommand(summary.run()))
@elseif(!summary.changes().isEmpty())
  !{FoldedList<TunedValue> settings = FoldedList.of(summary.settings(), Math.min(8, summary.changes().size()));}
  <h3>Genome ${summary.leader()} changes ${summary.changes().size()} of ${Words.counted(summary.settings().size(), "parameter")}</h3>
  @template.part.values(settings = settings.shown(), name = summary.leaderName())
  @if(!settings.rest().isEmpty())
    <details>
      <summary>${settings.rest().size()} more, changed or not</summary>
      @template.part.values(settings = settings.rest(), name = summary.leaderName())
    </details>
  @endif
  <h3>Take it to Robocode</h3>
  @template.part.command(command = summary.exportCommand())
@endif
