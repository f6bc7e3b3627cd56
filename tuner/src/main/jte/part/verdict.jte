@import java.util.stream.Stream
@import robotune.report.*
@import robotune.run.*
@param Verdict verdict
!{ResultRow all = verdict.result().all();}
!{IntervalAxis axis = IntervalAxis.aroundMeans(verdict.rows().stream().flatMap(row -> Stream.of(row.start().objective(), row.best().objective())));}
<h2 class="headline">${verdict.headline()}</h2>
<p>${verdict.evidence()}</p>
<div class="figures">
  <div class="card start">
    <span class="key">Start</span>
    <strong>${Words.score(all.start().objective().mean())}</strong>
    <span class="note">${Words.margin(all.start().objective())} ${verdict.unit()}</span>
  </div>
  <div class="card best">
    <span class="key">Best</span>
    <strong>${Words.score(all.best().objective().mean())}</strong>
    <span class="note">${Words.margin(all.best().objective())} ${verdict.unit()}</span>
  </div>
  <div class="card">
    <span>Difference</span>
    <strong class="${Verdict.tone(all.difference())}">${Words.signed(all.difference().mean())}</strong>
    <span class="note">${Words.span(all.difference())}</span>
  </div>
</div>
<div class="card scroll">
  <table id="opponents">
    <thead>
      <tr>
        <th>Opponent</th>
        <th class="number"><span class="key start">Start</span></th>
        <th class="number"><span class="key best">Best</span></th>
        <th class="track wide"><span class="ends"><span>${Words.plain(axis.min())}</span><span>${Words.plain(axis.max())}</span></span></th>
        <th class="number">Difference</th>
        <th class="number wide">Rounds won</th>
      </tr>
    </thead>
    <tbody>
      @for(ResultRow row : verdict.rows())
        <tr class="${row.equals(all) ? "total" : null}">
          <th>${Verdict.label(row)}</th>
          <td class="number">${Words.score(row.start().objective().mean())} <small>${Words.margin(row.start().objective())}</small></td>
          <td class="number">${Words.score(row.best().objective().mean())} <small>${Words.margin(row.best().objective())}</small></td>
          <td class="track wide"><div><i class="mark start" style="${axis.style(row.start().objective())}"></i><i class="mark best" style="${axis.style(row.best().objective())}"></i></div></td>
          <td class="number"><b class="${Verdict.tone(row.difference())}">${Words.signed(row.difference().mean())}</b> <small>${Words.margin(row.difference())}</small></td>
          <td class="number wide">${Words.score(row.best().winPercent())}%</td>
        </tr>
      @endfor
    </tbody>
  </table>
</div>
<p class="note">Intervals are 95%. Both configs fought the same ${Words.count(all.battles())} battles.</p>
