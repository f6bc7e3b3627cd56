@import java.util.List
@import java.util.stream.Stream
@import robotune.report.*
@import robotune.run.*
@param Summary summary
!{List<EffectRow> effects = summary.effects();}
!{Axis axis = Axis.around(Stream.concat(effects.stream().map(EffectRow::gain), Stream.of(new Interval(0, 0, 0))));}
<section id="effects">
  <h2>What mattered</h2>
  @if(!effects.isEmpty())
    <p>What the best config loses when one parameter is put back to its start value, measured in ${Words.count(effects.stream().mapToLong(EffectRow::rounds).sum())} rounds of paired battles. Parameters act together, so the gains need not add up.</p>
    <div class="card scroll">
      <table id="gains">
        <thead>
          <tr><th>Parameter</th><th class="wide">Change</th><th class="track"></th><th class="number">Gain</th><th class="wide"></th></tr>
        </thead>
        <tbody>
          @for(EffectRow effect : effects)
            <tr>
              <th><code>${effect.parameter()}</code></th>
              <td class="wide muted">${effect.start()} → ${effect.best()}</td>
              <td class="track"><div class="zero" style="--zero:${axis.percent(0)}"><i class="mark ${Verdict.tone(effect.gain())}" style="${axis.style(effect.gain())}"></i></div></td>
              <td class="number"><b class="${Verdict.tone(effect.gain())}">${Words.signed(effect.gain().mean())}</b> <small>${Words.margin(effect.gain())}</small></td>
              <td class="wide">@if(!effect.gain().excludesZero())<span class="tag">no measurable effect</span>@endif</td>
            </tr>
          @endfor
        </tbody>
      </table>
    </div>
    <p class="note">In ${summary.unit()}. A grey gain cannot be told from zero with these battles.</p>
  @endif
  @for(Setting setting : summary.settings())
    @if(!setting.edge().isEmpty())
      <p class="callout"><code>${setting.name()}</code> ended at ${setting.best()}, the ${setting.edge()} edge of its range (${setting.range()}). If the robot allows a wider range, it may score more.</p>
    @endif
  @endfor
  @if(!summary.takeovers().isEmpty())
    <h3>Which strategies took over</h3>
    <div class="grid pairs">
      @for(Takeovers.Takeover takeover : summary.takeovers())
        <figure class="card" data-chart="takeover">
          @template.part.data(data = takeover)
          <figcaption><code>${takeover.name()}</code> <span class="note">${takeover.story()}</span></figcaption>
          <div class="plot"></div>
          <div class="keys"></div>
        </figure>
      @endfor
    </div>
    <p class="note">Share of the population, by generation.</p>
  @endif
  <h3>Fitness against each parameter</h3>
  <p class="note keys"><span class="key early">early genomes</span> <span class="key best">late genomes</span> <span class="key line start">start value</span> <span class="key line best">best value</span></p>
  @template.part.scatters(summary = summary, used = true)
  @if(summary.settings().stream().anyMatch(setting -> !setting.used()))
    <details>
      <summary>Parameters of strategies that lost</summary>
      @template.part.scatters(summary = summary, used = false)
    </details>
  @endif
</section>
