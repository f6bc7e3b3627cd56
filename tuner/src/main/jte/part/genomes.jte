@import robotune.report.*
@import robotune.run.GenomeRow
@param RunSummary summary
<section id="genomes">
  <h2>Top genomes</h2>
  <p>The best, then the rest by fitness less twice its error. Click a heading to sort. <code>robotune export --genome ID</code> exports any of them.</p>
  <div class="card scroll">
    <table class="sortable">
      <thead>
        <tr>
          @for(String heading : java.util.List.of("Genome", "Fitness", "Error", "Rounds", "Last seen"))
            <th class="number"><button type="button">${heading}</button></th>
          @endfor
          @for(TunedValue setting : summary.settings())
            <th class="number"><button type="button">${setting.name()}</button></th>
          @endfor
        </tr>
      </thead>
      <tbody>
        @for(GenomeRow row : summary.top())
          <tr class="${row.id() == summary.leader() ? "leader" : null}">
            <th class="number">${row.id()}</th>
            <td class="number">${Words.fitness(row.fitness())}</td>
            <td class="number">${Words.fitness(row.error())}</td>
            <td class="number">${row.rounds()}</td>
            <td class="number">${Words.when(row)}</td>
            @for(TunedValue setting : summary.settings())
              <td class="number">${summary.shown(row, setting.name())}</td>
            @endfor
          </tr>
        @endfor
      </tbody>
    </table>
  </div>
</section>
