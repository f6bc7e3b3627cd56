@import java.util.List
@import robotune.report.*
@param Summary summary
!{List<Setting> changed = summary.settings().stream().filter(Setting::changed).toList();}
!{List<Setting> others = summary.settings().stream().filter(setting -> !setting.changed()).toList();}
<h3>Genome ${summary.leader()} beside the start config</h3>
@if(!changed.isEmpty())
  @template.part.values(settings = changed)
@endif
@if(!others.isEmpty())
  <details>
    <summary>Unchanged, or unused by its strategies (${others.size()})</summary>
    @template.part.values(settings = others)
  </details>
@endif
<h3>Take it to Robocode</h3>
@template.part.command(command = Verdict.exportCommand(summary.run()))
