@import robotune.report.*
@param RunSummary summary
!{FoldedList<TunedValue> settings = FoldedList.of(summary.settings(), Math.min(8, summary.changes().size()));}
<h3>Genome ${summary.leader()} changes ${summary.changes().size()} of ${summary.settings().size()} parameters</h3>
@if(!settings.shown().isEmpty())
  @template.part.values(settings = settings.shown())
@endif
@if(!settings.rest().isEmpty())
  <details>
    <summary>${settings.rest().size()} more, changed or not</summary>
    @template.part.values(settings = settings.rest())
  </details>
@endif
<h3>Take it to Robocode</h3>
@template.part.command(command = Verdict.exportCommand(summary.run()))
