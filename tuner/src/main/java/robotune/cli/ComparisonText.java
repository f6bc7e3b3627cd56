package robotune.cli;

import java.io.PrintWriter;
import java.nio.file.Path;
import java.util.Locale;
import robotune.battle.Estimate;
import robotune.battle.Measure;
import robotune.battle.Scenario;
import robotune.report.Table;
import robotune.report.Words;
import robotune.run.Interval;
import robotune.run.ResultRow;
import robotune.search.Comparison;
import robotune.search.PairedTally;

/** Prints what a comparison found, for each opponent and overall. */
final class ComparisonText {
  private ComparisonText() {}

  static void print(Comparison comparison, Scenario scenario, Path a, Path b, PrintWriter out) {
    PairedTally tally = comparison.tally();
    Measure measure = scenario.objective().measure();
    Table table = new Table("opponent", "A", "B", "A - B", "95% interval");
    for (int i = 0; i < scenario.matchups().size(); i++) {
      row(
          table,
          Words.opponent(scenario.matchups().get(i).label()),
          tally.first().of(i, measure),
          tally.second().of(i, measure),
          comparison.lead(i));
    }
    Interval lead = comparison.lead();
    row(table, ResultRow.ALL, tally.first().objective(), tally.second().objective(), lead);
    table.print(out);
    out.println();
    if (lead.excludesZero()) {
      out.printf(
          Locale.ROOT,
          "%s (%s) is better, by %.2f %s.%n",
          lead.mean() > 0 ? "A" : "B",
          lead.mean() > 0 ? a : b,
          Math.abs(lead.mean()),
          scenario.objective().unit());
    } else {
      out.println("No clear difference. More --battles would narrow the interval.");
    }
    out.println("Each fought the same " + comparison.battles() + " battles an opponent.");
  }

  private static void row(Table table, String label, Estimate a, Estimate b, Interval lead) {
    table.row(
        label,
        Words.fitness(a.mean()),
        Words.fitness(b.mean()),
        Words.signed(lead.mean()),
        Words.span(lead));
  }
}
