@import robotune.report.*
@param Summary summary
@param boolean used
<div class="grid">
  @for(Setting setting : summary.settings())
    @if(setting.used() == used)
      <figure class="card" data-chart="scatter">
        @template.part.data(data = ChartData.scatter(summary, setting))
        <figcaption><code>${setting.name()}</code></figcaption>
        <div class="plot"></div>
      </figure>
    @endif
  @endfor
</div>
