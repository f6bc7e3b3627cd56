@import java.util.List
@import robotune.report.*
@param Summary summary
@param List<Setting> settings
<div class="grid">
  @for(Setting setting : settings)
    <figure class="card" data-chart="scatter">
      @template.part.data(data = ChartData.scatter(summary, setting))
      <figcaption><code>${setting.name()}</code></figcaption>
      <div class="plot"></div>
    </figure>
  @endfor
</div>
