@import java.util.List
@import robotune.report.*
@param Verdict verdict
!{List<String> melees = verdict.melees();}
@if(!melees.isEmpty())
  <h3>Standings</h3>
  <p class="note">Points are Robocode's total score, per battle. Your score against a robot is your share of your two robots' points.</p>
@endif
@for(String melee : melees)
  <details open="${melee.equals(melees.get(0))}">
    <summary>${melee}</summary>
    <div class="grid pairs">
      @if(verdict.hasChallenger())
        <div>@template.part.melee(standings = verdict.standings(melee, false), name = verdict.result().keptStart() ? verdict.challengerName() : "the best config")</div>
      @endif
      <div>@template.part.melee(standings = verdict.standings(melee, true), name = "the start config")</div>
    </div>
  </details>
@endfor
